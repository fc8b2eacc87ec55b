import type { Judgement, PracticeAction, TableId } from "../generated/protocol";
import { link, type Message } from "./link";

export type Practice = Message<"practice">;

const DAY_MS = 86_400_000;

/** The date on this device's own calendar, in days since 1970. */
export const today = (): number =>
  Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / DAY_MS);

/** Calls `act` on each new day, until the function that it returns is called. */
export function onNewDay(act: () => void): () => void {
  let day = today();
  // One long timer would be late after the device had slept, or had changed its time zone.
  const timer = setInterval(() => {
    if (day === today()) return;
    day = today();
    act();
  }, 1000);
  return () => clearInterval(timer);
}

export const practise = (action: PracticeAction): Promise<Message<"practice" | "refused">> =>
  link.request({ type: "practice", today: today(), action });

/** The service keeps what bears on the player's own seats, and only the first time. */
export function keepReview(table: TableId, judgements: Judgement[]): ReturnType<typeof practise> {
  const judged = judgements.map(({ index, best, loss, mistake, luck }) => ({
    index,
    choice: best !== null,
    loss,
    mistake,
    luck,
  }));
  return practise({ type: "reviewed", table, judged });
}
