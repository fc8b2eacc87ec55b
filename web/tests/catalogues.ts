import { readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";

export const resourceOf = (language) => new FluentResource(sourceOf(language));
export const sourceOf = (language) =>
  readFileSync(new URL(`../src/i18n/${language}.ftl`, import.meta.url), "utf8");

/** The page's `t`, for tests that find things by their words in any language. */
export function wordsIn(language) {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(resourceOf(language));
  return (key, args) => bundle.formatPattern(bundle.getMessage(key).value, args);
}
