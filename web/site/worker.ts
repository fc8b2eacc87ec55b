/** The script of every Worker. Its first message says whether it runs the service or searches. */

import { Connection, initSync, search, think } from "../wasm/thinnai";
import type { FromPlatform, FromSearch, SearchTask, WorkerInit } from "./messages";
import { NotebookStore } from "./notebook";
import { SearchPool } from "./search-pool";
import { LogStore } from "./store";

const SAVE_AGAIN_MS = 5000;

const post = (message: FromPlatform | FromSearch): void => postMessage(message);

function askForSearchWorker(): MessagePort {
  const { port1, port2 } = new MessageChannel();
  postMessage({ searchPort: port2 } satisfies FromPlatform, { transfer: [port2] });
  return port1;
}

function serve(): (message: string) => void {
  const tabs = new BroadcastChannel("thinnai.tables");
  const store = new LogStore({
    wrote: (table) => tabs.postMessage(table),
    removed: (table) => tabs.postMessage({ removed: table }),
    trouble: (storage) => post({ storage }),
  });
  const connection = new Connection(
    store,
    new NotebookStore(),
    new SearchPool(askForSearchWorker, post),
  );
  tabs.onmessage = ({ data }: MessageEvent<string | { removed: string }>) => {
    if (typeof data === "string") connection.changedElsewhere(data);
    else connection.removedElsewhere(data.removed);
  };
  setInterval(() => connection.saveAgain(), SAVE_AGAIN_MS);
  post({ storage: undefined });
  return (message) => connection.receive(message);
}

function perform({ kind, json, memory, deadline }: SearchTask): void {
  if (kind === "search") search(json, memory, deadline);
  post({ result: kind === "think" ? think(json, memory, deadline) : undefined });
}

self.onmessage = ({ data: { role, module } }: MessageEvent<WorkerInit>) => {
  initSync({ module });
  const receive = role === "platform" ? serve() : perform;
  self.onmessage = ({ data }) => receive(data);
};
