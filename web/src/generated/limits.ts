// Generated from the Rust source by `cargo xtask generate`. Do not edit.

/** In code points. */
export const LONGEST_NAME = 48;
