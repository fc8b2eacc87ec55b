/** What passes between the page and its Workers, beside the protocol's own messages as text. */

import type { Spot } from "../generated/protocol";

/** A Worker's first message. */
export interface WorkerInit {
  role: "platform" | "search";
  module: WebAssembly.Module;
}

export type StorageTrouble = "refused" | "full" | "overtaken";

/** `sync` asks for a pass with the server, and says whether that is to include a listing. */
export type ToPlatform = string | { sync: boolean } | { withhold: Spot };

/**
 * The platform Worker reports the state of storage as soon as it runs, and whenever that changes. It
 * sends a port to ask the page for a search Worker, since before Safari 16.4 a Worker cannot start
 * another. The server's answer to `ask` goes back through `replyPort`.
 */
export type FromPlatform =
  | string
  | { storage: StorageTrouble | undefined }
  | { searchPort: MessagePort }
  | { played: true }
  | { ask: string; replyPort: MessagePort }
  | { synced: string };

/** Rust calls these methods, and `crates/wasm/src/js.rs` declares what each must do. */
export interface Page {
  played(): void;
  moved(table: string, at: string): void;
  askServer(request: string): Promise<string | undefined>;
}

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
