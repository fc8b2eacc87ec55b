import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { oldestBrowsers } from "./browsers.ts";

export default defineConfig({
  base: "./",
  plugins: [svelte({ configFile: false }), oldestBrowsers],
  // The content security policy forbids data: addresses.
  build: { assetsInlineLimit: 0 },
  // `npm run dev` plays against a `thinnai serve` on its default address.
  server: { proxy: { "/ws": { target: "ws://127.0.0.1:8425", ws: true } } },
});
