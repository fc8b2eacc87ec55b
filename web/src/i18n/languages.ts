/** Each language's name in itself. Its messages are in the `.ftl` file named for its code. */
export const LANGUAGES = { en: "English", ta: "தமிழ்", hi: "हिन्दी" };

export type Language = keyof typeof LANGUAGES;

export const isLanguage = (code: unknown): code is Language =>
  typeof code === "string" && Object.hasOwn(LANGUAGES, code);

/** The first of a browser's preferred languages that is spoken here. */
export function guessLanguage(preferred: readonly string[]): Language {
  return preferred.map((tag) => tag.toLowerCase().split("-")[0]).find(isLanguage) ?? "en";
}
