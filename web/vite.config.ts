import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig, type Plugin } from "vite";
import { oldestBrowsers } from "./browsers.ts";
import { installable } from "./installable.ts";
import { notificationWords } from "./service-worker/words.ts";

/** Without Rust's WebAssembly target there is no engine, and the server runs every game. */
const optionalEngine: Plugin = {
  name: "optional-engine",
  load(id) {
    const isMissing = id.endsWith("/engine/addresses.ts") && !existsSync("wasm");
    return isMissing ? "export const ADDRESSES = undefined;" : undefined;
  },
};

/** The next level would add seconds to every build. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/** The server sends these as they are, so that a visit costs it no compressing. */
const compressedCopies: Plugin = {
  name: "compressed-copies",
  apply: "build",
  closeBundle: {
    order: "post",
    sequential: true,
    handler() {
      const { outDir, write } = this.environment.config.build;
      for (const name of write ? readdirSync(outDir, { recursive: true, encoding: "utf8" }) : []) {
        if (!/\.(css|ftl|js|json|svg|wasm)$/.test(name)) continue;
        const file = join(outDir, name);
        const bytes = readFileSync(file);
        writeFileSync(`${file}.gzip`, gzipSync(bytes, { level: 9 }));
        writeFileSync(`${file}.br`, brotliCompressSync(bytes, BROTLI));
      }
    },
  },
};

export default defineConfig({
  base: "./",
  define: { NOTIFICATION_WORDS: notificationWords() },
  plugins: [
    svelte({ configFile: false }),
    oldestBrowsers,
    optionalEngine,
    ...installable,
    compressedCopies,
  ],
  // The content security policy forbids data: addresses.
  build: { assetsInlineLimit: 0 },
  // `npm run dev` plays against a `thinnai serve` on its default address.
  server: { proxy: { "/ws": { target: "ws://127.0.0.1:8425", ws: true } } },
});
