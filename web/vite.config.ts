import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig, mergeConfig } from "vite";
import { oldestBrowsers } from "./browsers.ts";
import { installable, PRECACHE } from "./installable.ts";
import { notificationWords } from "./service-worker/words.ts";

/** What the served app and the offline site share. */
export const page = defineConfig({
  base: "./",
  plugins: [svelte({ configFile: false }), oldestBrowsers],
  // The content security policy forbids data: addresses.
  build: { assetsInlineLimit: 0 },
});

export default mergeConfig(
  page,
  defineConfig({
    define: { NOTIFICATION_WORDS: notificationWords() },
    plugins: installable({
      strategies: "injectManifest",
      srcDir: "service-worker",
      filename: "sw.ts",
      injectManifest: { ...PRECACHE, rollupFormat: "iife" },
    }),
    // `npm run dev` plays against a `thinnai serve` on its default address.
    server: { proxy: { "/ws": { target: "ws://127.0.0.1:8425", ws: true } } },
  }),
);
