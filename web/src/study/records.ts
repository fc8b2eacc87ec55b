/** Records that the page has the service read: a person's own files, and those in links. */

import { base64Of, pack, unpack } from "../browser/packing";
import type { GameKind, GameView, RecordView } from "../generated/protocol";
import type { Setback } from "../i18n/refusals";
import { link, type Message } from "../net/link";

export type Read = Message<"game"> | { type: "refused"; refusal: Setback };

const LARGEST = 2 ** 20;
const TOO_LARGE: Setback = {
  code: "bad-record",
  error: { line: null, problem: { code: "too-large" } },
};

/** The service reads the bytes, so that every form of a record is understood in one place. */
export async function readRecord(record: Blob): Promise<Read & { base64?: string }> {
  if (record.size > LARGEST) return { type: "refused", refusal: TOO_LARGE };
  const base64 = base64Of(new Uint8Array(await record.arrayBuffer()));
  return { ...(await link.request({ type: "read", base64 })), base64 };
}

export async function readPacked(packed: string): Promise<Read> {
  const bytes = unpack(packed);
  return bytes ? readRecord(new Blob([bytes])) : { type: "refused", refusal: { code: "cut-link" } };
}

/** With no position, it is the rule set's opening. */
export function packStart(
  { game, rules, position }: { game: GameKind; rules: string; position?: string },
  actions: string[] = [],
): string {
  const start = position ? `Position: ${position}\n` : "";
  return pack(`Game: ${game}\nRules: ${rules}\n${start}${actions.join(" ")}`);
}

export const packLine = (start: GameView, moves: { action: string }[] = []): string =>
  packStart(
    { ...start, game: start.board.game },
    moves.map(({ action }) => action),
  );

/** The proof of the throws is left out. It is of use only to the players, and as long as the rest. */
export const packGame = ({ text }: RecordView): string =>
  pack(text.replace(/^(Commitment|Seed|Salts):.*\n/gm, ""));
