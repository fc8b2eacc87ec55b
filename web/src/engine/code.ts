/** Fetching the engine, and starting Workers that run it. */

import { ADDRESSES } from "./addresses";
import type { WorkerInit } from "./messages";

/** This empty module fails to compile where WebAssembly is off, as in Safari's Lockdown Mode. */
const PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

export interface WorkerCode {
  script: string;
  module: WebAssembly.Module;
}

async function fetched(address: string, cache: RequestCache): Promise<ArrayBuffer> {
  const response = await fetch(address, { priority: "low", cache });
  if (!response.ok) throw new Error(response.statusText);
  return response.arrayBuffer();
}

async function canRunModules(): Promise<boolean> {
  try {
    await WebAssembly.compile(PROBE);
    return true;
  } catch {
    return false;
  }
}

/**
 * Fetches the Worker's script and the WebAssembly into memory, if this browser can run them. A Worker
 * that is started later then runs this release even if its host has changed or gone, and the files'
 * content types do not matter.
 */
export async function fetchEngine(cache: RequestCache): Promise<WorkerCode | undefined> {
  if (!ADDRESSES || !(await canRunModules())) return undefined;
  const [script, bytes] = await Promise.all([
    fetched(ADDRESSES.script, cache),
    fetched(ADDRESSES.module, cache),
  ]);
  return {
    module: await WebAssembly.compile(bytes),
    script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
  };
}

export function startWorker({ script, module }: WorkerCode, role: WorkerInit["role"]): Worker {
  const worker = new Worker(script);
  worker.postMessage({ role, module } satisfies WorkerInit);
  return worker;
}

export function endWorker(worker: Worker): void {
  Object.assign(worker, { onmessage: null, onerror: null }).terminate();
}
