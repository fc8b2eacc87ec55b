import type { Emblem } from "../generated/protocol";

/** A drawing that fills a circle of radius 50: its ground, then each shape with its fill. */
export interface Drawing {
  ground: string;
  shapes: [path: string, fill: string][];
}

const [IVORY, GOLD, RED, LEAF, LINE] = ["#fff3d9", "#ffd166", "#d8352a", "#58b347", "none"];

/** Those who have not chosen get these in order, so the first few are the least alike. */
export const DRAWINGS: Record<Emblem, Drawing> = {
  lotus: {
    ground: "#1f6f78",
    shapes: [
      ["M0 24C-18 28-34 18-38 2-22 0-8 8 0 24ZM0 24C18 28 34 18 38 2 22 0 8 8 0 24Z", "#f08aa5"],
      ["M0 24C-20 16-28-2-25-20-10-14 0 2 0 24ZM0 24C20 16 28-2 25-20 10-14 0 2 0 24Z", "#f7b3c4"],
      ["M0 24C-16 8-14-16 0-33 14-16 16 8 0 24Z", "#ffe3ea"],
    ],
  },
  mango: {
    ground: "#f6e8c6",
    shapes: [
      ["M2-22C24-26 34-4 26 16 19 33-2 38-20 31-26 28-20 22-21 12-24-6-16-19 2-22Z", "#ffb62e"],
      ["M3-23C-6-38-24-36-33-26-22-18-8-18 3-23Z", LEAF],
      ["M3-22 8-34M17-8Q21 2 16 13", LINE],
    ],
  },
  fish: {
    ground: "#27406e",
    shapes: [
      ["M-16 0-37-17Q-31 0-37 17ZM-6-16Q2-32 16-17ZM-2 17Q4 29 13 17Z", "#ff9b3d"],
      ["M-22 0C-8-25 26-24 38 0 26 24-8 25-22 0Z", GOLD],
      ["M16-14Q9 0 16 14M4-11Q-3-5 4 0-3 5 4 11M-7-6Q-12 0-7 6M25-5v2", LINE],
    ],
  },
  lamp: {
    ground: "#5a2a72",
    shapes: [
      ["M0-38C13-22 16-14 12-6 8 3-8 3-12-6-16-14-10-24 0-38Z", GOLD],
      ["M0-19C7-10 5-2 0-2S-7-10 0-19Z", RED],
      ["M-35 4Q0 12 35 4C31 24 16 32 0 32S-31 24-35 4Z", "#e08a4a"],
      ["M-19 17h0M-7 21h0M7 21h0M19 17h0", LINE],
    ],
  },
  kite: {
    ground: "#8fd0ff",
    shapes: [
      ["M0 22 12 37H-12Z", GOLD],
      ["M0-38-32-6 0 26Z", RED],
      ["M0-38 32-6 0 26Z", IVORY],
      ["M-32-6Q0-30 32-6", LINE],
    ],
  },
  moon: {
    ground: "#171a3d",
    shapes: [
      ["M2-33A33 33 0 1 0 31 13 26 26 0 0 1 2-33Z", IVORY],
      ["M18-24 22-14 32-10 22-6 18 4 14-6 4-10 14-14Z", GOLD],
    ],
  },
  drum: {
    ground: "#2f7a3f",
    shapes: [
      ["M-31-15Q0-33 28-15V15Q0 33-31 15Z", RED],
      ["M-31-15-18 21-8-23 3 24 13-21 24 17", LINE],
      ["M28-16A8 16 0 1 0 28 16 8 16 0 1 0 28-16ZM-31-16Q-40 0-31 16Z", IVORY],
    ],
  },
  feather: {
    ground: "#f2cd63",
    shapes: [
      ["M0-39C28-22 30 10 0 28-30 10-28-22 0-39Z", "#2f9a5a"],
      ["M0-23C16-12 16 6 0 14-16 6-16-12 0-23Z", "#45c4ff"],
      ["M0-10C9-6 8 5 0 7-8 5-9-6 0-10Z", "#27306e"],
      ["M0 14V40", LINE],
    ],
  },
};

export const EMBLEMS = Object.keys(DRAWINGS) as Emblem[];
