/** What makes a build installable, and able to open with no connection. */

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { HtmlTagDescriptor, Plugin } from "vite";
import { VitePWA, type VitePWAOptions } from "vite-plugin-pwa";

const RED = "#8c1c1c";
const ICONS = [
  { src: "icon-192.png", sizes: "192x192", purpose: "any" },
  { src: "icon-512.png", sizes: "512x512", purpose: "any" },
  { src: "icon-full.png", sizes: "512x512", purpose: "maskable" },
];
/** Offline, the page needs these files and the assets. The larger icons are only for installing it. */
const KEPT = ["index.html", "files.json", "icon.svg", "icon-192.png", "badge.png"];

const HEAD: HtmlTagDescriptor[] = [
  { tag: "meta", attrs: { name: "theme-color", content: RED } },
  { tag: "link", attrs: { rel: "apple-touch-icon", href: "./icon-full.png" } },
];

let outDir = "";

const page: Plugin = {
  name: "installable-page",
  configResolved(config) {
    outDir = config.build.outDir;
  },
  transformIndexHtml: () => HEAD,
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

/** Which files the service worker keeps. */
const PRECACHE: VitePWAOptions["injectManifest"] = {
  globPatterns: [...KEPT, "assets/*"],
  rollupFormat: "iife",
  // The engine is over the default of 2 MiB before compression.
  maximumFileSizeToCacheInBytes: 8 * 1024 * 1024,
  // A revision is the same hash, so `thinnai site` has one thing to replace when it alters the page.
  manifestTransforms: [
    (files) => ({
      manifest: files.map((file) => {
        const integrity = integrityOf(file.url);
        return { ...file, integrity, revision: file.revision && integrity };
      }),
    }),
  ],
};

export const installable: Plugin[] = [
  page,
  ...VitePWA({
    strategies: "injectManifest",
    srcDir: "service-worker",
    filename: "sw.ts",
    injectManifest: PRECACHE,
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
  }),
];
