/** Builds the offline site: the same app from another entry point, with what makes it installable. */

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type HtmlTagDescriptor, mergeConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import served from "../vite.config.ts";

/** A file host does not send our content security policy, so the page carries it. Workers inherit it. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  ...["style", "img", "font", "connect", "manifest"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
const RED = "#8c1c1c";
const ICONS = [
  { src: "icon-192.png", sizes: "192x192", purpose: "any" },
  { src: "icon-512.png", sizes: "512x512", purpose: "any" },
  { src: "icon-full.png", sizes: "512x512", purpose: "maskable" },
];
/** Offline, the site needs these files and the assets. The larger icons are only for installing it. */
const KEPT = ["index.html", "files.json", "icon.svg", "icon-192.png"];

const HEAD: HtmlTagDescriptor[] = [
  { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  { tag: "meta", attrs: { name: "referrer", content: "no-referrer" } },
  { tag: "meta", attrs: { name: "theme-color", content: RED } },
  { tag: "link", attrs: { rel: "apple-touch-icon", href: "./icon-full.png" } },
];

let outDir = "";

const page: Plugin = {
  name: "site-page",
  configResolved(config) {
    outDir = config.build.outDir;
  },
  transformIndexHtml: {
    order: "pre",
    handler: (html) => ({ html: html.replace("./src/main.ts", "./site/main.ts"), tags: HEAD }),
  },
  generateBundle() {
    for (const { src } of ICONS) {
      const source = readFileSync(join(import.meta.dirname, "icons", src));
      this.emitFile({ type: "asset", fileName: src, source });
    }
  },
  // The page checks that it has every file in this list before it says that it is ready.
  writeBundle(_options, bundle) {
    const assets = Object.keys(bundle).filter((file) => file.startsWith("assets/"));
    writeFileSync(join(outDir, "files.json"), JSON.stringify([...KEPT, ...assets]));
  },
};

/** Hashes a file, so that one from a half-finished upload or a stale cache fails the installation. */
const integrityOf = (file: string): string =>
  `sha256-${createHash("sha256")
    .update(readFileSync(join(outDir, file)))
    .digest("base64")}`;

const installable = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: "Thinnai",
    short_name: "Thinnai",
    description: "Pallanguzhi · பல்லாங்குழி · Pachisi · पचीसी",
    theme_color: RED,
    background_color: "#f3e5cb",
    icons: ICONS.map((icon) => ({ ...icon, type: "image/png" })),
  },
  workbox: {
    globPatterns: [...KEPT, "assets/*"],
    // The WebAssembly is over the default of 2 MiB before compression.
    maximumFileSizeToCacheInBytes: 4 * 1024 * 1024,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    // Other sites' pages may live below the same path, so ours must not be served in their place.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    manifestTransforms: [
      (files) => ({
        manifest: files.map((file) => ({ ...file, integrity: integrityOf(file.url) })),
      }),
    ],
  },
});

export default mergeConfig(
  served,
  defineConfig({
    define: { "import.meta.env.VITE_OFFLINE": '"yes"' },
    plugins: [page, installable],
  }),
);
