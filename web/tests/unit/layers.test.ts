import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { expect, test } from "vitest";
import { GAME_KINDS } from "../../src/generated/protocol";

/** From the top. A file directly in `src` is above them all. */
const LAYERS = [
  "screens",
  "study",
  "sharing",
  "lists",
  "profile",
  "setup",
  "net",
  "engine",
  "games",
  "board",
  "ui",
  "art",
  "browser",
  "i18n",
  "generated",
];

const files = readdirSync("src", { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.\w+$/.test(file));
const read = (file) => readFileSync(`src/${file}`, "utf8");
const layerOf = (file) => LAYERS.indexOf(file.split("/")[0]);
const screenOf = (file) => file.match(/^screens\/(\w+)/)?.[1];
const imports = files.flatMap((file) =>
  [...read(file).matchAll(/(?:from |import\()"(\.[^"]*)"/g)].map(([, path]) => [
    file,
    join(dirname(file), path),
  ]),
);

test("no folder imports one above it", () => {
  expect(imports.length).toBeGreaterThan(500);
  const within = imports.filter(([, to]) => !to.startsWith("../wasm/"));
  expect(within.filter(([from, to]) => layerOf(to) < layerOf(from))).toEqual([]);
  const unplaced = files.filter((file) => file.includes("/") && layerOf(file) < 0);
  expect(unplaced.filter((file) => !file.endsWith(".css"))).toEqual([]);
});

test("no game imports another, or the list of games", () => {
  const gameOf = (file) => file.match(/^games(?!\/module)(\/\w+)?/)?.[0];
  const crossing = ([from, to]) =>
    /^games\/\w+\//.test(from) && gameOf(to) && gameOf(from) !== gameOf(to);
  expect(imports.filter(crossing)).toEqual([]);
});

test("no screen imports another", () => {
  const crossing = ([from, to]) =>
    screenOf(from) && screenOf(to) && screenOf(from) !== screenOf(to);
  expect(imports.filter(crossing)).toEqual([]);
});

test("outside its own folder, a game is named only in the list of games and the message types", () => {
  const named = new RegExp(GAME_KINDS.join("|"), "i");
  const naming = files.filter((file) => !named.test(file) && named.test(read(file)));
  expect(naming.sort()).toEqual(["games/index.ts", "generated/protocol.ts"]);
});
