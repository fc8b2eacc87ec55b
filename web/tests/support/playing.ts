import { expect } from "@playwright/test";

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });
/** Waits for a table, but not for any move. Assert with `expectPosition`. */
export const position = (page) => page.locator("main[data-position]").getAttribute("data-position");
export const headline = (page) => page.locator(".headline");
export const caption = (page) => page.locator(".caption");
export const cup = (page, number) => button(page, new RegExp(`^your cup ${number},`));

/** A Pachisi move's button, by the steps that a screen reader is given. */
export const move = (page, from, to) => button(page, new RegExp(`\\b${from} (to|→) ${to}\\b`));

export async function expectPosition(page, expected) {
  await expect(page.locator("main")).toHaveAttribute("data-position", expected);
}

/** Waits for the typefaces, whose arrival can move everything. */
export const typeset = (page) => page.evaluate(() => document.fonts.ready.then(() => {}));

/** Where something is drawn, once it has come to rest. */
export async function boxOf(locator) {
  await locator.waitFor();
  await typeset(locator.page());
  await (await locator.elementHandle()).waitForElementState("stable");
  return locator.boundingBox();
}

export const link = (page, name) =>
  page.getByRole("link", { name, exact: typeof name === "string" });
export const card = (page, game) => page.locator(".games").getByRole("link", { name: game });

/** Goes to the first screen, as its address would. */
export const goHome = (page) => page.evaluate(() => location.assign("#/"));

/** Goes to one of the three places, and on by some of its links. */
export async function goToPlace(page, place, ...links) {
  if (!(await page.getByRole("navigation").isVisible())) await goHome(page);
  await link(page.getByRole("navigation"), place).click();
  for (const name of links) await page.getByRole("link", { name }).first().click();
}

export async function fromMenu(page, name) {
  await button(page, "Menu").click();
  await button(page.getByRole("dialog"), name).click();
}

export async function chooseWay(page, way) {
  await button(page, /Way of playing$/).click();
  await page.getByRole("dialog").getByText(way, { exact: true }).click();
}

/** Taps a seat until it has a `person`, the `computer` or an `invite`. */
async function seat(page, name, player) {
  const chair = button(page.getByRole("group", { name: "Players" }), new RegExp(`^${name}:`));
  while ((await chair.getAttribute("data-seated")) !== player) await chair.click();
}

/**
 * Fills in the screen that starts a game. `choices` has whom it is `with`, its `way`, its `level`,
 * the player in each of some `seats`, and the answer to any other question by its name.
 */
export async function choose(page, { with: company, way, level, seats = {}, ...others }) {
  if (company) await page.getByRole("radio", { name: company }).check();
  if (way) await chooseWay(page, way);
  for (const [name, answer] of Object.entries(others)) {
    if (name !== "Sides") await unfold(page, "More options");
    await page
      .getByRole("group", { name, exact: true })
      .getByLabel(answer, { exact: true })
      .check();
  }
  for (const [name, player] of Object.entries(seats)) await seat(page, name, player);
  if (level) await page.getByRole("radio", { name: level }).check();
}

export async function unfold(page, words) {
  const summary = page.locator("summary", { hasText: words });
  if (!(await summary.evaluate(({ parentElement }) => parentElement.open))) await summary.click();
}

/** The choices for a Pachisi of two pieces each, which enter on any throw. */
export const SHORT = { "Pieces for each colour": "2", "A waiting piece enters on": "Any throw" };

/** The unfinished games on the first screen. */
export const inProgress = (page) =>
  page.getByRole("region", { name: /^(Waiting for you|Carry on)$/ }).getByRole("link");

/** Starts a game from the first screen. */
export async function startWith(page, game, choices = {}, start = undefined) {
  await card(page, game).click();
  await choose(page, choices);
  if (start) {
    await unfold(page, "More options");
    await page.getByRole("textbox").fill(start);
  }
  await button(page, /^(Start|Invite)$/).click();
}

export const isOnSite = (page) => page.evaluate(() => "platformWorker" in window);

/** Waits for the page's device to be given its secret. */
export async function secretOf(page) {
  const cookies = () => page.context().cookies();
  await expect.poll(cookies, { intervals: [10] }).toHaveLength(1);
  return (await cookies())[0].value;
}

/** Makes one request of the page's host, as the page's own device. */
export async function ask(page, request) {
  // The page's own socket must have its cookie first, or the two would be different devices.
  if (!(await isOnSite(page))) await secretOf(page);
  return page.evaluate(async (request) => {
    const id = `${Math.random()}`;
    const text = JSON.stringify({ id, ...request });
    const line = (await window.platformWorker) ?? new WebSocket(`ws://${location.host}/ws`);
    if (line instanceof WebSocket) line.onopen = () => line.send(text);
    else line.postMessage(text);
    const reply = await new Promise((resolve) =>
      line.addEventListener("message", ({ data }) => {
        const message = typeof data === "string" ? JSON.parse(data) : {};
        if (message.id === id && message.type !== "judged") resolve(message);
      }),
    );
    line.close?.();
    return reply;
  }, request);
}

/**
 * Goes straight to a new table. In `seats`, a capital is a person, a small letter the computer, and a
 * letter before `?` an open seat.
 */
export async function sitAt(page, rules, start, seats, bot = "greedy") {
  const player = (letter) => {
    if (seats.includes(`${letter}?`)) return { kind: "open" };
    return letter < "a" ? { kind: "person" } : { kind: "computer", bot };
  };
  const setup = {
    game: /s/i.test(seats) ? "pallanguzhi" : "pachisi",
    rules,
    position: start,
    seats: Object.fromEntries(
      seats.match(/\w/g).map((letter) => [letter.toUpperCase(), player(letter)]),
    ),
  };
  const reply = await ask(page, { type: "create", setup });
  await goHome(page);
  expect(reply).toMatchObject({ type: "created" });
  await expect(page.locator("main[data-position]")).toHaveCount(0);
  await page.evaluate((table) => location.assign(`#/table/${table}`), reply.table);
  await page.locator("main[data-position] [data-rove]").first().waitFor();
  await typeset(page);
}

/** Whatever is waiting to be pressed: a dialog's main button, a lit cup, throw or a move. */
export const NEXT_CONTROL =
  'dialog [data-first], .cup[aria-disabled="false"], .controls [aria-disabled="false"]';
export const nextControl = (page) => page.locator(NEXT_CONTROL).last();

/** Presses the next control, and returns its text. At the result screen it presses nothing. */
export async function playOnce(page) {
  const text = (await nextControl(page).textContent()).trim();
  if (text !== "Play again") await nextControl(page).click();
  return text;
}

/** Clicks through to the result screen, and returns what was pressed on the way. */
export async function playToResult(page) {
  const pressed = [];
  while (pressed.at(-1) !== "Play again") pressed.push(await playOnce(page));
  await expect(page.getByRole("dialog")).toHaveAccessibleName(/wins?!?$|^A draw$/);
  return pressed;
}

/** `as` names the button for one of several sides at the device. */
export async function resign(page, as = "Resign") {
  await fromMenu(page, "Resign");
  await button(page, as).click();
}

/** Saves the picture that Share offers, and returns the words on it. */
export async function wordsOnPicture(page) {
  await page.evaluate(() => {
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = (text) => window.written.push(text);
  });
  await Promise.all([page.waitForEvent("download"), button(page, "Save the picture").click()]);
  return page.evaluate(() => window.written.filter((text) => /\D/.test(text)));
}

export async function resultScores(page) {
  const scores = page.getByRole("dialog").getByRole("definition");
  await scores.first().waitFor();
  return (await scores.allTextContents()).map(Number);
}

/** Stops the page's clock, so that a test moves it on by hand and nothing depends on real time. */
export async function stopClock(page) {
  await page.clock.install({ time: new Date("2030-01-01") });
  await page.clock.pauseAt(new Date("2030-01-02"));
}

/** Does what each step of a lesson asks, until the game at its end has begun. */
export async function takeLesson(page, press = (control) => control.click()) {
  const control = page
    .locator("dialog [data-first], .advised, .throw.primary, .lead ~ .buttons .button-row .primary")
    .last();
  for (let text = ""; text !== "Play a game"; ) {
    text = (await control.textContent()).trim();
    await press(control);
  }
  await page.locator("main[data-position]").waitFor();
}

/** Moves a review's slider, after which the review no longer goes to the deciding mistake. */
export const goToMove = (page, place) => page.getByRole("slider").fill(`${place}`);

export async function goToEnd(page) {
  await goToMove(page, await page.getByRole("slider").getAttribute("max"));
}

/** Expects the computer at the table to be this creature. */
export const expectLevel = (page, creature) =>
  expect(page.locator("main[data-position] .setting")).toContainText(creature);

/** Expects the player's record against a creature. */
export async function expectRecord(page, creature, record) {
  await goToPlace(page, "You", "Your progress");
  await expect(page.getByRole("listitem").filter({ hasText: creature }).first()).toContainText(
    record,
  );
}
