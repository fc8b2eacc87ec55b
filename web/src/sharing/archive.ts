import { strToU8, zipSync } from "fflate";
import { download } from "../browser/sharing";
import type { Refusal } from "../generated/protocol";
import type { Message } from "../net/link";

/** Fetches every page of some records, and saves them in one archive with any `more` files. */
export async function downloadRecords(
  page: (skip: number) => Promise<Message<"records" | "refused">>,
  name: string,
  more: Record<string, string> = {},
): Promise<Refusal | undefined> {
  const files = Object.entries(more);
  for (let skip: number | null = 0; skip !== null; ) {
    const reply = await page(skip);
    if (reply.type === "refused") return reply.refusal;
    for (const record of reply.records) files.push([record.name, record.text]);
    skip = reply.next;
  }
  const archive = zipSync(Object.fromEntries(files.map(([file, text]) => [file, strToU8(text)])));
  download(new Uint8Array(archive), "application/zip", name);
  return undefined;
}
