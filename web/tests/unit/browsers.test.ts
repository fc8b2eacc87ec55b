/** The linter that holds the page to the oldest browsers in browsers.ts. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import binaryen from "binaryen";
import { build } from "vite";
import { expect, test, vi } from "vitest";
import { tooNewInScripts } from "../compatibility/scripts";
import { tooNewInStyles } from "../compatibility/styles";
import { isTooNew, lookUp } from "../compatibility/support";

vi.setConfig({ testTimeout: 300_000 });

/** What the page may use all the same, and why. */
const EXCUSED = {
  "api.Navigator.share": "the page looks for it first, and otherwise offers to copy the link",
  "api.Navigator.vibrate": "the page looks for it first, and otherwise offers no vibration",
  "api.Navigator.userActivation": "it is asked only of a browser that can vibrate",
  "api.UserActivation": "likewise",
  "api.Navigator.wakeLock": "the page looks for it first, and otherwise lets the screen sleep",
  "api.WakeLock": "likewise",
  "api.Notification": "the page looks for push first, and otherwise says why there is none",
  "api.Push": "likewise",
  "api.ServiceWorkerRegistration.pushManager": "likewise",
  "api.ServiceWorkerRegistration.getNotifications":
    "it is asked only of a browser that has subscribed",
  "javascript.builtins.Intl.Segmenter": "the page looks for it first, and otherwise cuts no name",
  "html.global_attributes.autocapitalize": "only phones have it, or need it",
  "css.properties.cursor": "a phone has no cursor",
  "css.properties.resize": "a phone has no handle to drag",
  "css.properties.scrollbar": "the usual scroll bar will do",
};

const unexcused = (found) =>
  found.filter(([feature]) => !Object.keys(EXCUSED).some((start) => feature.startsWith(start)));
const named = (found) => found.map(([feature]) => feature);

test("the scripts and markup use nothing that the oldest browsers lack", () => {
  const files = readdirSync("src", { recursive: true })
    .map((file) => join("src", file))
    .filter((file) => /\.(ts|svelte)$/.test(file));
  const sources = [...files, "wasm/thinnai.js"].map((file) => [
    file.replace(/\.js$/, "-glue.ts"),
    readFileSync(file, "utf8"),
  ]);
  expect(unexcused(tooNewInScripts(Object.fromEntries(sources)))).toEqual([]);
});

test("the built styles use nothing that the oldest browsers lack", async () => {
  const { output } = await build({
    logLevel: "error",
    build: { write: false, rolldownOptions: { input: "src/main.ts" } },
  });
  const sheet = output
    .flatMap(({ fileName, source }) => (fileName.endsWith(".css") ? source : []))
    .join("\n");
  expect(sheet).toContain("@media");
  expect(unexcused(tooNewInStyles(sheet))).toEqual([]);
});

test("the WebAssembly uses nothing that the oldest browsers lack", () => {
  const { Features } = binaryen;
  const allowed = Object.entries({
    "mutable-globals": Features.MutableGlobals,
    "non-trapping-float-to-int-conversions": Features.NontrappingFPToInt,
    "bulk-memory-operations": Features.BulkMemory | Features.BulkMemoryOpt,
    "sign-extension-operations": Features.SignExt,
    "reference-types": Features.ReferenceTypes | Features.CallIndirectOverlong,
    "multi-value": Features.Multivalue,
    "fixed-width-SIMD": Features.SIMD128,
  }).filter(([name]) => lookUp(`webassembly.${name}`) && !isTooNew(`webassembly.${name}`));
  const module = binaryen.readBinary(readFileSync("wasm/thinnai_bg.wasm"));
  module.setFeatures(allowed.reduce((all, [, feature]) => all | feature, Features.MVP));
  expect(module.validate()).toBeTruthy();
});

test("the linter finds new methods by their types, in scripts and in markup", () => {
  const found = tooNewInScripts({
    "a.ts": `export const uses = (list: readonly number[], own: { with(): void }, at: HTMLElement) =>
      [list.toSorted(), list.at(-1), own.with(), at.checkVisibility(), URL.canParse(""), /(?<=a)b/];`,
    "B.svelte": `<script lang="ts">const rows = $state([[1]]);</script>
      {#each rows.toReversed() as row}<p popover>{row.with(0, 2)}</p>{/each}`,
  });
  expect(named(found).sort()).toEqual([
    "api.Element.checkVisibility",
    "api.URL.canParse_static",
    "html.global_attributes.popover",
    "javascript.builtins.Array.toReversed",
    "javascript.builtins.Array.toSorted",
    "javascript.builtins.Array.with",
    "javascript.regular_expressions.lookbehind_assertion",
  ]);
});

test.each([
  ["@media (width>=44rem){a{top:0}}", "css.at-rules.media.range_syntax"],
  ["a{height:100dvh}", "css.types.length.viewport_percentage_units_dynamic"],
  ["a{text-decoration:underline 3px red}", "css.properties.text-decoration.includes_thickness"],
  ["circle{filter:drop-shadow(0 0 2px red)}", "css.properties.filter.svg_elements"],
  ["a{color:color-mix(in srgb,red,blue)}", "css.types.color.color-mix"],
  ["a{text-wrap:balance}", "css.properties.text-wrap"],
  ["a{grid-template-rows:subgrid}", "css.properties.grid-template-rows.subgrid"],
  ["a:user-invalid{top:0}", "css.selectors.user-invalid"],
  ["a{b{top:0}}", "css.selectors.nesting"],
  ["@starting-style{a{top:0}}", "css.at-rules.starting-style"],
])("the linter finds %s", (sheet, feature) => {
  expect(named(tooNewInStyles(sheet))).toContain(feature);
});
