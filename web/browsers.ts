/** The oldest browsers that the page works in, and what the build does for them. */

import { readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Declaration } from "postcss";
import type { HtmlTagDescriptor, Plugin } from "vite";
import { LANGUAGES } from "./src/i18n/languages.ts";

/** The first with container queries and `:has()`. */
export const OLDEST = { safari: "16.0", chrome: "105", firefox: "121" };

const DYNAMIC_HEIGHT = /(-?[\d.]+)dvh\b/g;

/**
 * Has `dvh` go through a variable, which `styles/base.css` sets where the unit is known. Repeating
 * the declaration with `vh` would not do: one that holds a variable is never dropped as invalid.
 */
const dynamicHeights = {
  postcssPlugin: "dynamic-heights",
  Declaration(declaration: Declaration): void {
    if (declaration.prop === "--dvh") return;
    declaration.value = declaration.value.replace(DYNAMIC_HEIGHT, "calc($1 * var(--dvh, 1vh))");
  },
};

function noticeIn(lang: string): HtmlTagDescriptor {
  const bundle = new FluentBundle(lang, { useIsolating: false });
  const source = readFileSync(new URL(`src/i18n/${lang}.ftl`, import.meta.url), "utf8");
  bundle.addResource(new FluentResource(source));
  const pattern = bundle.getMessage("old-browser")?.value;
  if (!pattern) throw new Error(`${lang}.ftl has no message called old-browser`);
  return { tag: "p", attrs: { lang }, children: bundle.formatPattern(pattern, OLDEST) };
}

export const oldestBrowsers: Plugin = {
  name: "oldest-browsers",
  config: () => ({
    build: { target: Object.entries(OLDEST).map(([name, version]) => name + version) },
    css: { postcss: { plugins: [dynamicHeights] } },
  }),
  // The notice is in the page itself, in every language, since none of our script may run there.
  transformIndexHtml: () => [
    {
      tag: "div",
      attrs: { id: "old-browser", hidden: true },
      children: Object.keys(LANGUAGES).map(noticeIn),
      injectTo: "body",
    },
  ],
};
