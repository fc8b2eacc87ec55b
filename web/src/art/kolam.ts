/**
 * A sikku kolam: one line looping round a pattern of dots. Between neighbouring dots it crosses
 * itself; on an open side it turns. Dots are two units apart, centred on the origin.
 */
export interface Kolam {
  line: string;
  /** The line in parts, one round each dot, with how far that dot is from the middle. */
  loops: { line: string; out: number }[];
  dots: string;
  width: number;
  height: number;
}

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** Each row of the pattern marks its dots with `o`. */
export function kolam(pattern: readonly string[]): Kolam {
  const width = 2 * Math.max(...pattern.map((row) => row.length));
  const height = 2 * pattern.length;
  const hasDot = (column: number, row: number): boolean => pattern[row]?.[column] === "o";
  const loops: Kolam["loops"] = [];
  let dots = "";
  pattern.forEach((marks, row) => {
    for (let column = 0; column < marks.length; column++) {
      if (!hasDot(column, row)) continue;
      const x = 2 * column + 1 - width / 2;
      const y = 2 * row + 1 - height / 2;
      dots += `M${x} ${y}h0`;
      let line = `M${x + 0.5} ${y - 0.5}`;
      for (const [dx, dy] of SIDES) {
        const end = `${x + (dx - dy) / 2} ${y + (dy + dx) / 2}`;
        const crosses = hasDot(column + dx, row + dy);
        line += crosses ? `L${x + dx} ${y + dy}L${end}` : `A.707 .707 0 0 1 ${end}`;
      }
      loops.push({ line, out: Math.abs(x) + Math.abs(y) });
    }
  });
  return { line: loops.map(({ line }) => line).join(""), loops, dots, width, height };
}

export const KNOT = kolam([" o ", "ooo", " o "]);
export const LOTUS = kolam(["  o  ", " ooo ", "ooooo", " ooo ", "  o  "]);
export const BORDER = kolam(["     o     ", "ooooooooooo", "     o     "]);
export const FESTIVE = kolam([
  "   o   ooo   o   ",
  "  ooo ooooo ooo  ",
  " ooooooo ooooooo ",
  "ooooooo   ooooooo",
  " ooooooo ooooooo ",
  "  ooo ooooo ooo  ",
  "   o   ooo   o   ",
]);
