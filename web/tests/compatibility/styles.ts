/** Finds what a style sheet asks of the browser. Give it the built one, which the minifier has rewritten. */

import postcss from "postcss";
import { isTooNew } from "./support";

/** What MDN does not list under the word that is written. */
const IN_DECLARATIONS = {
  "css.types.length.viewport_percentage_units_dynamic": /\d[dsl]v(h|w|i|b|min|max)\b/,
  "css.types.length.lh": /\dr?lh\b/,
  "css.types.color.rgb.relative_syntax": /\(from /,
  "css.properties.text-decoration.includes_thickness": /^text-decoration:.*\d/,
  "css.properties.text-decoration.includes_color-and-style": /^text-decoration:\S+ /,
  "css.properties.filter.svg_elements": /^filter:.*drop-shadow/,
};

const FUNCTIONS = ["", ".color", ".image", ".gradient", ".basic-shape", ".easing-function"];

const all = (text, pattern) => [...text.matchAll(pattern)].map(([, word]) => word);

function inDeclaration({ prop, value, parent }) {
  const prefixed = parent.some((other) => other.prop === `-webkit-${prop}`);
  const property = `css.properties.${prop}`;
  return [
    ...(prefixed || prop.startsWith("-") ? [] : [property]),
    ...all(value, /([a-z][\w-]*)/g).flatMap((word) => (prefixed ? [] : `${property}.${word}`)),
    ...all(value, /([\w-]+)\(/g).flatMap((name) =>
      FUNCTIONS.map((kind) => `css.types${kind}.${name}`),
    ),
    ...Object.keys(IN_DECLARATIONS).filter((name) =>
      IN_DECLARATIONS[name].test(`${prop}:${value}`),
    ),
  ];
}

const inRule = ({ selector, parent }) => [
  ...all(selector, /:([a-z][\w-]*)/g).map((name) => `css.selectors.${name}`),
  ...(parent.type === "rule" ? ["css.selectors.nesting"] : []),
];

const inAtRule = ({ name, params }) => [
  `css.at-rules.${name}`,
  ...all(params, /\(([\w-]+)/g).map((feature) => `css.at-rules.${name}.${feature}`),
  ...(name === "media" && /[<>]/.test(params) ? ["css.at-rules.media.range_syntax"] : []),
];

/** Gives a `[feature, place]` for each thing that is too new, unless `@supports` guards it. */
export function tooNewInStyles(sheet) {
  const root = postcss.parse(sheet);
  root.walkAtRules("supports", (guard) => void guard.remove());
  const found = [];
  root.walk((node) => {
    const used = { decl: inDeclaration, rule: inRule, atrule: inAtRule }[node.type]?.(node) ?? [];
    const place = node.selector ?? node.params ?? node.parent.selector;
    found.push(...used.filter(isTooNew).map((feature) => [feature, place]));
  });
  return found;
}
