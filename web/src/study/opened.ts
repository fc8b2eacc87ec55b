/** The record last opened, which outlives a reload if it is small enough for the browser to keep. */

import { recall, remember } from "../browser/storage";
import { visitStorage } from "../browser/visits.svelte";
import { link } from "../net/link";
import { type Read, readRecord } from "./records";

let latest: string | undefined;

export async function openRecord(record: Blob): Promise<Read> {
  const read = await readRecord(record);
  if (read.type === "game") {
    latest = read.base64;
    remember("record", { base64: latest });
  }
  return read;
}

/** A visit stays with the record that it first showed, whatever is opened later or in another tab. */
export function rereadRecord(): Promise<Read> {
  const { kept, keep } = visitStorage("record");
  const base64 = String(kept.base64 ?? latest ?? recall("record").base64 ?? "");
  keep({ base64 });
  return link.request({ type: "read", base64 });
}
