/** The build gives the service worker the few messages that it needs, in every language. */

import { readdirSync, readFileSync } from "node:fs";
import { GAME_KINDS } from "../src/generated/protocol.ts";
import { LANGUAGES } from "../src/i18n/languages.ts";

const SOURCE = new URL("../src/", import.meta.url);
const NEEDED = new RegExp(`^(thinnai|game-(${GAME_KINDS.join("|")})|push-[\\w-]+) =.*$`, "gm");

function wordsIn(language: string): string {
  const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).sort();
  return files
    .filter((file) => file.endsWith(`${language}.ftl`))
    .flatMap((file) => readFileSync(new URL(file, SOURCE), "utf8").match(NEEDED) ?? [])
    .join("\n");
}

export const notificationWords = (): Record<string, string> =>
  Object.fromEntries(Object.keys(LANGUAGES).map((language) => [language, wordsIn(language)]));
