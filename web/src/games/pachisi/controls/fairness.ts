/**
 * This device's part in fair throws: keeping the commitment, giving a salt, and working every throw
 * out again at the end. The hashes are a library's, since plain HTTP has no WebCrypto.
 */

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { recall, remember } from "../../../browser/storage";
import type { Move, PachisiRules, Proof, Seat, TableId } from "../../../generated/protocol";
import { throwsOf } from "../words/standing";

const COMMITMENTS_KEPT = 500;

/** `witnessed` if this device's own salt went into the throws, and `matching` if it only saw them. */
export type Verdict = "witnessed" | "matching" | "false";

// These two serve until the page is closed, if the browser refuses storage.
const spareSecret = bytesToHex(randomBytes(32));
const spareCommitments: Record<TableId, string> = {};

/** The server cannot know this salt until it has committed. Every tab gives the same one. */
export function saltFor(commitment: string): string {
  if (typeof recall("throws").secret !== "string") remember("throws", { secret: spareSecret });
  const secret = String(recall("throws").secret ?? spareSecret);
  return bytesToHex(hmac(sha256, utf8ToBytes(secret), utf8ToBytes(commitment)));
}

/** The first commitment that this device was shown for a table. */
export function keepCommitment(table: TableId, shown: string): string {
  const kept: Record<string, unknown> = {
    ...spareCommitments,
    ...Object(recall("throws").commitments),
  };
  if (typeof kept[table] === "string") return kept[table];
  spareCommitments[table] = shown;
  const latest = [...Object.entries(kept), [table, shown]].slice(-COMMITMENTS_KEPT);
  remember("throws", { commitments: Object.fromEntries(latest) });
  return shown;
}

export const throwsIn = (log: Move[]): Move[] => log.filter(({ action }) => /^t\d/.test(action));

export const saltsInOrder = ({ salts }: Proof, seats: Seat[]): string[] =>
  seats.flatMap((seat) => salts[seat] ?? []);

/** The action for a random byte, each of whose low bits is a cowrie. */
export function throwFor(fall: number, rules: PachisiRules): string {
  const mouthsUp = (fall % 2 ** rules.cowries).toString(2).replaceAll("0", "").length;
  return `t${throwsOf(rules).find((each) => each.mouths_up === mouthsUp)?.score}`;
}

export function check(
  { seed, salts, commitment }: { seed: string; salts: string[]; commitment: string },
  rules: PachisiRules,
  log: Move[],
): Verdict {
  if (!/^[0-9a-f]{64}$/.test(seed)) return "false";
  const key = hexToBytes(seed);
  const follows = ({ action }: Move, index: number): boolean => {
    const [fall = 0] = hmac(sha256, key, utf8ToBytes(`${salts.join(",")}:${index}`));
    return action === throwFor(fall, rules);
  };
  if (bytesToHex(sha256(key)) !== commitment || !throwsIn(log).every(follows)) return "false";
  return salts.includes(saltFor(commitment)) ? "witnessed" : "matching";
}

/** The chance that so many of the cowries land mouth up. */
export function chanceOf(mouthsUp: number, cowries: number): number {
  return mouthsUp === 0
    ? 2 ** -cowries
    : (chanceOf(mouthsUp - 1, cowries) * (cowries - mouthsUp + 1)) / mouthsUp;
}
