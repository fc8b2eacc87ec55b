import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";

export const resourceOf = (language) => new FluentResource(sourceOf(language));

/** All of a language's files, as one. */
export function sourceOf(language) {
  const source = new URL("../src/", import.meta.url);
  const files = readdirSync(source, { recursive: true }).filter((file) =>
    file.endsWith(`${language}.ftl`),
  );
  return files.map((file) => readFileSync(new URL(file, source), "utf8")).join("\n");
}

/** The page's `t`, for tests that find things by their words in any language. */
export function wordsIn(language) {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(resourceOf(language));
  return (key, args) => bundle.formatPattern(bundle.getMessage(key).value, args);
}
