/** Builds the offline site: the same app from another entry point. */

import { defineConfig, type HtmlTagDescriptor, mergeConfig, type Plugin } from "vite";
import { installable, PRECACHE } from "../installable.ts";
import { page } from "../vite.config.ts";

/** A file host does not send our content security policy, so the page carries it. Workers inherit it. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "img-src 'self' blob:",
  ...["style", "font", "connect", "manifest"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const HEAD: HtmlTagDescriptor[] = [
  { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  { tag: "meta", attrs: { name: "referrer", content: "no-referrer" } },
];

const entry: Plugin = {
  name: "site-entry",
  transformIndexHtml: {
    order: "pre",
    handler: (html) => ({ html: html.replace("./src/main.ts", "./site/main.ts"), tags: HEAD }),
  },
};

const workbox = {
  ...PRECACHE,
  clientsClaim: true,
  inlineWorkboxRuntime: true,
  // Other sites' pages may live below the same path, so ours must not be served in their place.
  navigateFallback: null,
  ignoreURLParametersMatching: [/./],
};

export default mergeConfig(
  page,
  defineConfig({
    define: { "import.meta.env.VITE_OFFLINE": '"yes"' },
    plugins: [entry, ...installable({ workbox })],
  }),
);
