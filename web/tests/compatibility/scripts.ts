/**
 * Finds what scripts and markup ask of the browser. The build rewrites new syntax, but can do nothing
 * about a method that is not there. Types tell an array's `with` from anyone else's.
 */

import { createRequire } from "node:module";
import { relative, resolve } from "node:path";
import ts from "typescript";
import { isTooNew, lookUp } from "./support";

// Imported through Vite, it draws a warning about a source map that it lacks.
const { svelte2tsx } = createRequire(import.meta.url)("svelte2tsx");

const SVELTE_TYPES = "node_modules/svelte2tsx/svelte-shims-v4.d.ts";
const PATTERNS = {
  lookbehind_assertion: /\(\?<[=!]/,
  modifier: /\(\?[ims-]+:/,
};

function programOf(sources) {
  const texts = new Map(
    Object.entries(sources).map(([file, text]) =>
      file.endsWith(".svelte")
        ? [resolve(`${file}.tsx`), svelte2tsx(text, { filename: file, isTsFile: true }).code]
        : [resolve(file), text],
    ),
  );
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => texts.get(resolve(file)) ?? ts.sys.readFile(file);
  const program = ts.createProgram([...texts.keys(), SVELTE_TYPES], options, host);
  return { program, files: [...texts.keys()].map((file) => program.getSourceFile(file)) };
}

/** MDN files a member under the class that has it, where TypeScript may use a mixin or a variant. */
const asInMdn = (type) =>
  type
    .replace(/^Readonly|Constructor$|Object$(?<=.Object)/g, "")
    .replace(/^(Big)?(Uint|Int|Float)\d+(Clamped)?Array$/, "TypedArray");

const lineage = (type) => [type, ...(type.getBaseTypes() ?? []).flatMap(lineage)];

function builtInNamed(node, program) {
  const checker = program.getTypeChecker();
  const declaration = checker
    .getSymbolAtLocation(node)
    ?.declarations?.find((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
  if (!declaration || ts.isPartOfTypeNode(node)) return undefined;
  const isMember = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
  const holder = isMember && node.parent.expression;
  const owners = holder
    ? [
        holder.getText(),
        declaration.parent.name?.text,
        ...lineage(checker.getTypeAtLocation(holder).getNonNullableType()).map(
          (type) => type.symbol?.name,
        ),
      ].flatMap((owner) => (owner ? [`${asInMdn(owner)}.`] : []))
    : ["", "Window."];
  const names = owners.flatMap((owner) => [
    `javascript.builtins.${owner}${node.text}`,
    `api.${owner}${node.text}`,
    `api.${owner}${node.text}_static`,
    `webassembly.api.${owner.replace("WebAssembly.", "")}${node.text}`,
  ]);
  return names.find(lookUp);
}

function featuresOf(node, program) {
  if (ts.isIdentifier(node)) return [builtInNamed(node, program) ?? []].flat();
  if (ts.isRegularExpressionLiteral(node)) {
    const used = Object.keys(PATTERNS).filter((name) => PATTERNS[name].test(node.text));
    return [
      ...used.map((name) => `javascript.regular_expressions.${name}`),
      ...(/\/\w*v\w*$/.test(node.text) ? ["javascript.builtins.RegExp.unicodeSets"] : []),
    ];
  }
  // This is what becomes of an element in a component.
  if (ts.isCallExpression(node) && node.expression.getText() === "svelteHTML.createElement") {
    const element = `html.elements.${node.arguments[0].text}`;
    const attributes = node.arguments.at(-1).properties.map(({ name }) => name?.text);
    const named = (name) => [`${element}.${name}`, `html.global_attributes.${name}`];
    return [element, ...attributes.flatMap(named)];
  }
  return [];
}

/** Takes each file's text by its path, and gives a `[feature, file]` for each thing that is too new. */
export function tooNewInScripts(sources) {
  const { program, files } = programOf(sources);
  return files.flatMap((file) => {
    const used = new Set();
    const visit = (node) => {
      for (const feature of featuresOf(node, program)) used.add(feature);
      ts.forEachChild(node, visit);
    };
    visit(file);
    const path = relative(".", file.fileName).replace(/\.tsx$/, "");
    return [...used].filter(isTooNew).map((feature) => [feature, path]);
  });
}
