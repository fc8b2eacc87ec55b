import { expect, test } from "vitest";
import protocol from "../../src/generated/protocol.ts?raw";
import { guessLanguage, LANGUAGES } from "../../src/i18n/languages";
import { resourceOf, sourceOf } from "../catalogues";

const sources = Object.values(
  import.meta.glob("../../{src,site}/**/*.{ts,svelte}", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
);
const keys = resourceOf("en").body.map(({ id }) => id);

/** The codes or names that a generated type allows. */
function members(type) {
  const declaration = protocol.match(new RegExp(`^export type ${type} = (.*);$`, "m"))[1];
  const pattern = declaration.startsWith("{") ? /"code": "([\w-]+)"/g : /"([\w-]+)"/g;
  return [...declaration.matchAll(pattern)].map(([, member]) => member);
}

test("every message named in the source exists", () => {
  const named = sources.flatMap((source) =>
    [...source.matchAll(/\bt\(\s*"([\w-]+)"/g)].map(([, key]) => key),
  );
  expect(named.length).toBeGreaterThan(50);
  expect(named.filter((key) => !keys.includes(key))).toEqual([]);
});

test.each([
  ["refusal", "Refusal"],
  ["illegal", "PallanguzhiActionError"],
  ["illegal", "PachisiActionError"],
  ["position", "PallanguzhiPositionError"],
  ["position", "PachisiPositionError"],
  ["captured", "CaptureReason"],
  ["note-awarded", "Award"],
  ["turn-end", "TurnEnd"],
  ["round-end", "RoundEnd"],
  ["game-end", "GameEnd"],
  ["again", "Earned"],
  ["record", "RecordProblem"],
  ["reaction", "Reaction"],
  ["grade", "Grade"],
  ["emblem", "Emblem"],
  ["motive", "Motive"],
  ["push", "Cause"],
  ["autoplay", "Autoplay"],
])("every %s that the service can send as a %s has its words", (family, type) => {
  // These only wrap a reason, which has words of its own.
  const codes = members(type).filter(
    (code) => !["illegal", "bad-position", "bad-record"].includes(code),
  );
  expect(codes.length).toBeGreaterThan(1);
  expect(codes.filter((code) => !keys.includes(`${family}-${code}`))).toEqual([]);
});

/** Each message that parses, with the arguments that it uses. */
function argumentsOf(language) {
  const used = (message) => JSON.stringify(message).matchAll(/"type":"var","name":"(\w+)"/g);
  const names = (message) => [...new Set([...used(message)].map(([, name]) => name))].sort();
  return resourceOf(language)
    .body.map((message) => [message.id, names(message)])
    .sort();
}

test.each(Object.keys(LANGUAGES))(
  "%s has every message once, with the same arguments",
  (language) => {
    expect(argumentsOf(language)).toEqual(argumentsOf("en"));
    // Fluent drops a message that it cannot parse without a word.
    expect(sourceOf(language).match(/^[\w-]+ =/gm)).toHaveLength(new Set(keys).size);
  },
);

test("the language is guessed from the first preference that is spoken here", () => {
  expect(guessLanguage(["te-IN", "TA-lk", "en"])).toBe("ta");
  expect(guessLanguage(["en-GB", "hi"])).toBe("en");
  expect(guessLanguage(["constructor"])).toBe("en");
});

const generated = Object.values(
  import.meta.glob("../../src/games/*/generated.ts", { eager: true }),
);

test("every rule option that the rules declare has its words", () => {
  const options = generated.flatMap(({ PRESETS }) =>
    Object.values(PRESETS).flatMap(Object.entries),
  );
  expect(options.length).toBeGreaterThan(5);
  const hasWords = (name, value) =>
    [value, "number"].some((ending) => keys.includes(`option-${name}-${ending}`));
  const unworded = options.flatMap(([name, values]) => [
    ...(keys.includes(`option-${name}`) ? [] : [name]),
    ...values.filter((value) => value && !hasWords(name, value)),
  ]);
  expect(unworded).toEqual([]);
});

test("every named way, and every question about a family's way, has its words", () => {
  const ways = generated.flatMap(({ WAYS }) => Object.keys(WAYS));
  const questions = Object.values(
    import.meta.glob("../../src/games/*/lessons/questions.json", {
      eager: true,
      import: "default",
    }),
  ).flat();
  const wanted = [
    ...ways.flatMap((id) => [`way-${id}`, `way-${id}-about`, `way-${id}-source`]),
    ...questions.flatMap(({ id, choices }) => [
      `ask-${id}`,
      ...choices.map((choice) => `ask-${id}-${choice.id}`),
    ]),
  ];
  expect(wanted.length).toBeGreaterThan(80);
  expect(wanted.filter((key) => !keys.includes(key))).toEqual([]);
});
