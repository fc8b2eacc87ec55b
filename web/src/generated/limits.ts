// Generated from the Rust source by `cargo xtask generate`. Do not edit.

/** In code points. */
export const LONGEST_NAME = 48;
export const MOST_ROUNDS = 15;
export const MOST_IN_ROUND_ROBIN = 24;
/** How the id of a table that is played on a device begins. */
export const ON_DEVICE = "own-";
