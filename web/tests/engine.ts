import { readFileSync } from "node:fs";
import { PROMPT_MEMORY } from "../src/engine/search-pool";
import { Connection, engine, initSync } from "../wasm/thinnai";

export const { memory } = initSync({
  module: readFileSync(new URL("../wasm/thinnai_bg.wasm", import.meta.url)),
});

/** The site's own WebAssembly answers a request of the engine protocol. */
export const askEngine = (request) => JSON.parse(engine(JSON.stringify(request), PROMPT_MEMORY));

/** It also answers a page's request, if that needs no storage and no search. */
export const askService = (request) =>
  new Promise((resolve) => {
    globalThis.postMessage = (reply) => resolve(JSON.parse(reply));
    new Connection({}, {}, {}, {}).receive(JSON.stringify({ id: "a", ...request }));
  });
