/** The script of every Worker. Its first message says whether it runs the service or searches. */

import { Connection, initSync, search, think } from "../../wasm/thinnai";
import type { ServerMessage } from "../generated/protocol";
import { LogStore } from "./log-store";
import type {
  FromPlatform,
  FromSearch,
  Page,
  SearchTask,
  ToPlatform,
  WorkerInit,
} from "./messages";
import { SearchPool } from "./search-pool";
import { ValueStore } from "./value-store";

const SAVE_AGAIN_MS = 5000;

/** A table's id alone says that its log has changed. */
type BetweenTabs = string | { removed: string } | { forPage: string };

const post = (message: FromPlatform | FromSearch): void => postMessage(message);

/** Sends the page a message that holds one end of a new channel, and returns the other. */
function postPort(holding: (port: MessagePort) => FromPlatform): MessagePort {
  const { port1, port2 } = new MessageChannel();
  postMessage(holding(port2), { transfer: [port2] });
  return port1;
}

function askServer(ask: string): Promise<string | undefined> {
  const port = postPort((replyPort) => ({ ask, replyPort }));
  return new Promise((resolve) => {
    port.onmessage = ({ data }) => {
      port.close();
      resolve(data);
    };
  });
}

function serve(): (message: ToPlatform) => void {
  const tabs = new BroadcastChannel("thinnai.tables");
  const tellTabs = (news: BetweenTabs): void => tabs.postMessage(news);
  const logs = new LogStore({
    wrote: tellTabs,
    removed: (table) => tellTabs({ removed: table }),
    trouble: (storage) => post({ storage }),
  });
  const page: Page = {
    askServer,
    played: () => post({ played: true }),
    moved(table, at) {
      const forPage = JSON.stringify({
        id: null,
        type: "moved",
        table,
        at,
      } satisfies ServerMessage);
      post(forPage);
      tellTabs({ forPage });
    },
  };
  const pool = new SearchPool(() => postPort((searchPort) => ({ searchPort })), post);
  const connection = new Connection(logs, new ValueStore(), pool, page);
  tabs.onmessage = ({ data }: MessageEvent<BetweenTabs>) => {
    if (typeof data === "string") connection.changedElsewhere(data);
    else if ("removed" in data) connection.removedElsewhere(data.removed);
    else post(data.forPage);
  };
  setInterval(() => connection.saveAgain(), SAVE_AGAIN_MS);
  post({ storage: undefined });
  return (message) => {
    if (typeof message === "string") connection.receive(message);
    else if ("withhold" in message) connection.withhold(JSON.stringify(message.withhold));
    else void connection.sync(message.sync).then((synced) => post({ synced }));
  };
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
