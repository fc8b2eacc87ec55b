/** What passes between the page and its Workers, beside the protocol's own messages as text. */

/** A Worker's first message. */
export interface Birth {
  role: "host" | "thinker";
  module: WebAssembly.Module;
}

export type StorageTrouble = "refused" | "full" | "overtaken";

/**
 * The host says how storage is as soon as it runs, and whenever that changes. It asks the page for
 * each thinker, since before Safari 16.4 a Worker cannot start another.
 */
export type FromHost = string | { storage: StorageTrouble | undefined } | { thinker: MessagePort };

export interface Task {
  kind: "think" | "search";
  json: string;
  /** In bytes. */
  memory: number;
  /** In milliseconds since 1970. */
  deadline: number;
}

/** The page acts on `end`, and passes the rest on. */
export type ToThinker = Task | "end";

export type FromThinker = string | { result: string | undefined } | { failure: string };
