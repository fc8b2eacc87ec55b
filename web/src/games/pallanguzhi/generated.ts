// Generated from the Rust source by `cargo xtask generate`. Do not edit.
export const PRESETS: Record<string, Record<string, [string, ...string[]]>> = {
  standard: { shells: ["6", "5", "7"], capture: ["any-row", "own-row"] },
  traditional: {
    shells: ["6", "5", "7"],
    pasu: ["owner", "sower", "none"],
    opposite: ["no", "yes"],
    rounds: ["99", "1", "3"],
  },
};
