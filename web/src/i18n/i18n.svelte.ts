import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Language } from "./languages";

export type Arguments = Record<string, string | number>;

/** Words not yet put in a language, so that they follow a change of language. */
export type Phrase = () => string;

/** How long anyone is kept waiting for a language's messages. */
const PATIENCE_MS = 3000;

/** A language's messages are spread over several files, one of them in each game's folder. */
export interface Catalogues {
  /** The text of each English file that has come so far. */
  english: string[];
  /** The address of every other file, by its path. */
  addresses: Record<string, string>;
}

function compile(language: Language, sources: string[]): FluentBundle {
  // The browser's own form of the language, if it has one, decides how dates are written.
  const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;
  // Every language here runs left to right, so placeholders need no isolating marks.
  const bundle = new FluentBundle(locale, { useIsolating: false });
  for (const source of sources) bundle.addResource(new FluentResource(source));
  return bundle;
}

async function fetchText(address: string): Promise<string> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

async function load(language: Language): Promise<string[]> {
  const files = Object.entries(catalogues.addresses).filter(([path]) =>
    path.endsWith(`/${language}.ftl`),
  );
  return language === "en"
    ? catalogues.english
    : Promise.all(files.map(([, address]) => fetchText(address)));
}

let catalogues: Catalogues = { english: [], addresses: {} };
let spoken: { language: Language; bundle: FluentBundle } = $state.raw({
  language: "en",
  bundle: new FluentBundle("en"),
});
let wanted: Language = "en";

/** The page is in English from here until `speak` changes it. */
export function useCatalogues(given: Catalogues): void {
  catalogues = given;
  spoken = { language: "en", bundle: compile("en", given.english) };
}

/** Takes English words that have come with later code. Every other language is fetched whole. */
export function addEnglish(source: string): void {
  if (catalogues.english.includes(source)) return;
  catalogues.english.push(source);
  if (spoken.language === "en") spoken.bundle.addResource(new FluentResource(source));
}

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
  const sources = await load(language).catch(() => undefined);
  if (sources !== undefined && wanted === language) {
    spoken = { language, bundle: compile(language, sources) };
    document.documentElement.lang = language;
  }
  return sources !== undefined;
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
