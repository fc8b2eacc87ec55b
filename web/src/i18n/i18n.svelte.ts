import { FluentBundle, FluentResource } from "@fluent/bundle";
import english from "./en.ftl?raw";
import type { Language } from "./languages";

export type Arguments = Record<string, string | number>;

/** Words not yet put in a language, so that they follow a change of language. */
export type Phrase = () => string;

/** How long anyone is kept waiting for a language's messages. */
const PATIENCE_MS = 3000;

/** Addresses rather than imports, because a browser never retries an import that has failed. */
const CATALOGUES = import.meta.glob<string>(["./*.ftl", "!./en.ftl"], {
  query: "?url",
  import: "default",
  eager: true,
});

function compile(language: Language, source: string): FluentBundle {
  // The browser's own form of the language, if it has one, decides how dates are written.
  const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;
  // Every language here runs left to right, so placeholders need no isolating marks.
  const bundle = new FluentBundle(locale, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  return bundle;
}

async function load(language: Language): Promise<string> {
  const address = CATALOGUES[`./${language}.ftl`];
  if (address === undefined) return english;
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

let spoken: { language: Language; bundle: FluentBundle } = $state.raw({
  language: "en",
  bundle: compile("en", english),
});
let wanted: Language = "en";

/** The language that the page is in. */
export const language = (): Language => spoken.language;

/**
 * Changes the page's language. It resolves to false if the messages cannot be fetched, or are slow
 * to come; the page then changes whenever they do.
 */
export function speak(language: Language): Promise<boolean> {
  const late = new Promise<boolean>((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  return Promise.race([adopt(language), late]);
}

async function adopt(language: Language): Promise<boolean> {
  wanted = language;
  const source = await load(language).catch(() => undefined);
  if (source !== undefined && wanted === language) {
    spoken = { language, bundle: compile(language, source) };
    document.documentElement.lang = language;
  }
  return source !== undefined;
}

export const hasMessage = (key: string): boolean => spoken.bundle.hasMessage(key);

/** A message of the catalogue. A fault is logged as an error, which fails any browser test. */
export function t(key: string, args?: Arguments): string {
  const pattern = spoken.bundle.getMessage(key)?.value;
  const faults = pattern ? [] : [new Error("there is no such message")];
  const text = pattern ? spoken.bundle.formatPattern(pattern, args, faults) : key;
  for (const fault of faults) console.error(`${key}: ${fault.message}`);
  return text;
}
