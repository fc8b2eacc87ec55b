/** The script of every Worker. Its first message says whether it hosts the tables, or thinks. */

import { Connection, initSync, search, think } from "../wasm/thinnai";
import type { Birth, FromHost, FromThinker, Task } from "./messages";
import { LogStore } from "./store";
import { Thinkers } from "./thinkers";

const SAVE_AGAIN_MS = 5000;

const post = (message: FromHost | FromThinker): void => postMessage(message);

function askForThinker(): MessagePort {
  const { port1, port2 } = new MessageChannel();
  postMessage({ thinker: port2 } satisfies FromHost, { transfer: [port2] });
  return port1;
}

function host(): (message: string) => void {
  const tabs = new BroadcastChannel("thinnai.tables");
  const thinkers = new Thinkers(askForThinker, post);
  const connection = new Connection({
    storage: new LogStore({
      wrote: (table) => tabs.postMessage(table),
      removed: (table) => tabs.postMessage({ removed: table }),
      trouble: (storage) => post({ storage }),
    }),
    send: post,
    think: (id, thought) => thinkers.think(id, thought),
    search: (id, job, prompt) => thinkers.search(id, job, prompt),
    cancel: (id) => thinkers.cancel(id),
  });
  tabs.onmessage = ({ data }: MessageEvent<string | { removed: string }>) => {
    if (typeof data === "string") connection.changedElsewhere(data);
    else connection.removedElsewhere(data.removed);
  };
  setInterval(() => connection.saveAgain(), SAVE_AGAIN_MS);
  post({ storage: undefined });
  return (message) => connection.receive(message);
}

function perform({ kind, json, memory, deadline }: Task): void {
  if (kind === "search") search(json, memory, deadline, { send: post });
  post({ result: kind === "think" ? think(json, memory, deadline) : undefined });
}

self.onmessage = ({ data: { role, module } }: MessageEvent<Birth>) => {
  initSync({ module });
  const receive = role === "host" ? host() : perform;
  self.onmessage = ({ data }) => receive(data);
};
