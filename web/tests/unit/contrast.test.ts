import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

// axe cannot judge text on a gradient, so the palette is checked pair by pair.
const css = readFileSync(new URL("../../src/styles/theme.css", import.meta.url), "utf8");

function luminance(name, theme) {
  const value = css.match(new RegExp(`--${name}: (.*);`))?.[1] ?? name;
  const colours = value.match(/#\w{6}/g);
  const [r, g, b] = (colours[theme] ?? colours[0]).match(/\w\w/g).map((hex) => {
    const level = Number.parseInt(hex, 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

const SURFACES = ["page", "glow", "panel", "lit"];
const PAIRS = [
  ...["ink", "soft", "accent"].flatMap((text) => SURFACES.map((surface) => [text, surface, 4.5])),
  ...["edge", "focus"].flatMap((line) => SURFACES.map((surface) => [line, surface, 3])),
  ["on-accent", "accent", 4.5],
  ["lacquer", "gold", 4.5],
  // The lightest teak, and the lightest of the cowries' mat.
  ["ivory", "#96541f", 4.5],
  ["gold", "#96541f", 3],
  ["ivory", "#2f4a7c", 4.5],
  // The floor's own ink, soft ink and accent, where it is lightest.
  ["ivory", "floor-lit", 4.5],
  ["#f6dfbb", "floor-lit", 4.5],
  ["gold", "floor-lit", 3],
];

test.each([
  ["light", 0],
  ["dark", 1],
])("the %s palette meets WCAG AA", (_, theme) => {
  const weak = PAIRS.filter(([front, back, least]) => {
    const [darker, lighter] = [luminance(front, theme), luminance(back, theme)].sort(
      (a, b) => a - b,
    );
    return !((lighter + 0.05) / (darker + 0.05) >= least);
  });
  expect(weak).toEqual([]);
});
