import type { Colour } from "../../../generated/protocol";

/** The thread in which each colour's own column and yard are worked. */
export const THREADS: Record<Colour, string> = {
  Y: "#f2cd63",
  R: "#dd8f7c",
  B: "#a19a96",
  G: "#9cc394",
};

/** The same at full strength, for a colour's trail. */
export const TRAILS: Record<Colour, string> = {
  Y: "#e0a400",
  R: "#c81e1e",
  B: "#17141a",
  G: "#1c8a47",
};

/** The open moves are told apart by these, none of which is a player's colour. */
export const CHALKS = ["#45c4ff", "#ff7ac3", "#ff9b3d", "#b79cff"];
