/** `cargo xtask measure-pace`: how long whole games of Pachisi take, for docs/performance.md. */

import { WAYS } from "../src/games/pachisi/generated";
import { test } from "../tests/support/fixtures";
import { sitAt } from "../tests/support/playing";

/** What a person takes over a tap, and over a choice together with its tap. */
const PERSON = { tapMs: 700, choiceMs: 2000 };
/** As many games run at once as two cores can play without slowing any. */
const AT_ONCE = 13;

const KINDS = [
  { name: "Classic, against the computer", rules: WAYS.classic, seats: "Yrbg", games: 7 },
  {
    name: "Quick, four people who dawdle",
    rules: WAYS.quick,
    seats: "YRBG",
    games: 3,
    dawdles: true,
  },
  { name: "Quick, four people on one phone", rules: WAYS.quick, seats: "YRBG", games: 5 },
  { name: "Quick, against the computer", rules: WAYS.quick, seats: "Yrbg", games: 9 },
  { name: "Chopat's customs, against the computer", rules: WAYS.chopat, seats: "Yrbg", games: 3 },
];

/** Reduced motion and silence change no duration, and spare the processor. */
const PHONE = { viewport: { width: 390, height: 844 }, reducedMotion: "reduce" };
test.use({ settings: { lone: "forced", sound: "off" } });

/**
 * Runs in the page. The person prefers what the `greedy` baseline does, and never declines. One who
 * `dawdles` takes any capture, and otherwise moves a piece at random, which makes for longer games.
 */
async function playAsPerson({ tapMs, choiceMs, dawdles }) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const changed = () =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
      // A tap that comes as the game ends changes nothing.
      setTimeout(resolve, 1000);
    });
  const wanted = () => {
    const moves = all(".controls .move");
    const named = (word) => moves.findLast(({ textContent }) => textContent.includes(word));
    const liked = (dawdles ? ["Take"] : ["Take", "Come in", "Go home", "castle"]).map(named);
    const move = liked.find(Boolean) ?? moves.at(dawdles ? Math.random() * moves.length : -1);
    if (move) return { control: move, ms: moves.length > 1 ? choiceMs : tapMs, isMove: true };
    const [control] = all(".throw.primary, .status .primary");
    return { control, ms: tapMs };
  };

  const [started, gaps] = [performance.now(), []];
  let [own, actedAt, othersPlayed] = [0, started, false];
  while (all("dialog").length === 0) {
    const { control, ms, isMove } = wanted();
    if (!control) {
      othersPlayed ||= !all(".headline")[0]?.textContent.includes("Your");
      await changed();
      continue;
    }
    const offeredAt = performance.now();
    if (othersPlayed && control.matches(".throw")) gaps.push(offeredAt - actedAt);
    let isOver = false;
    const timer = new Promise((resolve) => setTimeout(resolve, ms)).then(() => {
      isOver = true;
    });
    // A lone move may play itself meanwhile.
    const stands = () => !isMove || control.matches(".move");
    while (!isOver && stands()) await Promise.race([timer, changed()]);
    [actedAt, othersPlayed] = [performance.now(), false];
    if (!stands()) continue;
    own += ms;
    const answered = changed();
    control.click();
    await answered;
  }
  return { ms: performance.now() - started, own, gaps };
}

const median = (values) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];
const minutes = (ms) => (ms / 60_000).toFixed(1);

function report({ name, seats }, games) {
  const times = games.map(({ ms }) => ms);
  const range = `${minutes(Math.min(...times))} to ${minutes(Math.max(...times))}`;
  const watching = 100 - 100 * median(games.map(({ ms, own }) => own / ms));
  const gap = median(games.flatMap(({ gaps }) => gaps)) / 1000;
  console.log(
    `${name}: median ${minutes(median(times))} minutes (${range} in ${games.length} games),`,
    `${watching.toFixed(0)}% watching`,
    seats === "Yrbg" ? `and ${gap.toFixed(2)} s from a move to the next throw` : "",
  );
}

test("pace", async ({ device, server }) => {
  test.setTimeout(0);
  const waiting = KINDS.flatMap((kind) => Array(kind.games).fill(kind));
  const played = new Map(KINDS.map((kind) => [kind, []]));
  async function playInTurn() {
    for (let kind = waiting.shift(); kind; kind = waiting.shift()) {
      const page = await device(server.url, PHONE);
      await sitAt(page, kind.rules, undefined, kind.seats, "casual");
      const game = await page.evaluate(playAsPerson, { ...PERSON, dawdles: kind.dawdles });
      await page.close();
      if (played.get(kind).push(game) === kind.games) report(kind, played.get(kind));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, playInTurn));
});
