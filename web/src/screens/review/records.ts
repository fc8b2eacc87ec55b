import { recall, remember } from "../../browser/storage";
import { visitStorage } from "../../browser/visits.svelte";
import type { Refusal } from "../../generated/protocol";
import { link, type ReplyTo } from "../../net/link";

const LARGEST = 2 ** 20;
const TOO_LARGE: Refusal = {
  code: "bad-record",
  error: { line: null, problem: { code: "too-large" } },
};

type Read = ReplyTo<{ type: "read"; base64: string }>;

/** The record last opened, which outlives a reload if it is small enough for the browser to keep. */
let latest: string | undefined;

/** The host reads the bytes, so that every form of a record is understood in one place. */
export async function readRecord(record: Blob): Promise<Read> {
  if (record.size > LARGEST)
    return { id: null, type: "refused", refusal: TOO_LARGE, message: "", view: null };
  const bytes = new Uint8Array(await record.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const reply = await link.request({ type: "read", base64 });
  if (reply.type === "game") {
    latest = base64;
    remember("record", { base64 });
  }
  return reply;
}

/** A visit stays with the record that it first showed, whatever is opened later or in another tab. */
export function rereadRecord(): Promise<Read> {
  const { kept, keep } = visitStorage("record");
  const base64 = String(kept.base64 ?? latest ?? recall("record").base64 ?? "");
  keep({ base64 });
  return link.request({ type: "read", base64 });
}
