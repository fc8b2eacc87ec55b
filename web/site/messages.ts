/** What passes between the page and its Workers, beside the protocol's own messages as text. */

/** A Worker's first message. */
export interface WorkerInit {
  role: "platform" | "search";
  module: WebAssembly.Module;
}

export type StorageTrouble = "refused" | "full" | "overtaken";

/**
 * The platform Worker reports the state of storage as soon as it runs, and whenever that changes. It
 * sends a port to ask the page for a search Worker, since before Safari 16.4 a Worker cannot start
 * another.
 */
export type FromPlatform =
  string | { storage: StorageTrouble | undefined } | { searchPort: MessagePort };

export interface SearchTask {
  kind: "think" | "search";
  json: string;
  /** The most bytes that the search may use. */
  memory: number;
  /** When the search must stop, in milliseconds since 1970. */
  deadline: number;
}

/** The page ends the Worker on `end`, and passes a task on to it. */
export type ToSearch = SearchTask | "end";

export type FromSearch = string | { result: string | undefined } | { failure: string };
