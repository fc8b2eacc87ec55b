import { expect, SIZES } from "../../support/fixtures";
import { confirm, found, heading, join, plan, test, typeCode } from "../../support/gathering";
import {
  button,
  card,
  chooseWay,
  expectPosition,
  goToPlace,
  headline,
  inProgress,
  link,
} from "../../support/playing";
import { forEver } from "../../support/pupil";

const person = (page, name) => button(page, new RegExp(`^${name}\\b`));
const atTable = (page) => page.locator("main[data-position]").waitFor();
const tiles = (page) => page.locator("[data-table]");

test("a club finds games, and is there tomorrow until it is left or deleted", async ({
  page,
  device,
  server,
}) => {
  const { address } = await found(page, "<b>Club</b>");
  const meena = await join(await device(address, SIZES.phone), "Meena");
  await button(meena, "Find me a game").click();
  await page.getByText("Meena is waiting for a game.").waitFor();
  await button(page, "Find me a game").click();
  await expect(headline(meena)).toHaveText("Your turn");
  await expect(headline(page)).toHaveText("Meena’s turn");

  for (const each of [page, meena]) await link(each, "Back to the gathering").click();
  await person(page, "Meena").click();
  await button(page, "Challenge to Pallanguzhi").click();
  await meena.getByRole("link", { name: /Teacher challenges you/ }).click();
  await button(meena, "Sit down and play").click();
  await expect(headline(page)).toHaveText("Your turn");

  const tomorrow = await meena.context().newPage();
  await meena.close();
  await tomorrow.goto(server.url);
  await goToPlace(tomorrow, "You", "<b>Club</b>");
  await heading(tomorrow, "People: 2 of 2 here").waitFor();
  await button(tomorrow, "Menu").click();
  await confirm(tomorrow, "Leave the gathering");
  await inProgress(tomorrow).first().waitFor();
  await goToPlace(tomorrow, "You");
  await heading(tomorrow, "People you have played").waitFor();
  await expect(link(tomorrow, "<b>Club</b>")).toBeHidden();

  await tomorrow.goto(address);
  await link(page, "Back to the gathering").click();
  await button(page, "Organise").click();
  await confirm(page, "Delete the gathering");
  await tomorrow.getByRole("heading", { name: /no gathering here/ }).waitFor();
});

test("an organiser keeps the door, and moves a pupil whose device failed", async ({
  page,
  device,
  server,
  pupil,
}) => {
  const { address } = await found(page, "Class 5");
  const failing = await join(await device(address), "Ravi");
  (await pupil().join(address, "Mala")).think = forEver;
  await heading(page, "People: 3 of 3 here").waitFor();
  await plan(page, { "Kind of contest": "Round robin" });
  await link(failing, "Show all boards").click();
  await button(page, "Start round 1").click();
  await atTable(failing);
  const table = failing.url();
  await failing.close();

  const spare = await device(address);
  await spare.getByLabel("Your name").fill("ravi");
  await button(spare, "Join").click();
  await expect(spare.getByRole("alert")).toContainText("Someone here has that name");
  await button(page, "Organise").click();
  await page.getByLabel("Closed").check();
  await spare.getByText("The door is closed").waitFor();
  await confirm(page, "Change the link");
  await spare.getByRole("heading", { name: /latest link or code/ }).waitFor();

  await person(page, "Ravi").click();
  await button(page, "Move to another device").click();
  await spare.goto(server.url);
  await typeCode(spare, await page.getByRole("dialog").locator(".code").textContent());
  await button(spare, "I am Ravi").click();
  await expect(spare).toHaveURL(table);
  await expect(page.getByRole("dialog")).toBeHidden();

  await person(page, "Mala").click();
  await page.getByLabel("Name", { exact: true }).fill("Mala K");
  await button(page, "Rename").click();
  await spare.locator(".plate").getByText("Mala K").waitFor();
  await person(page, "Mala K").click();
  await confirm(page, "Remove from the gathering");
  await expect(spare.getByRole("dialog")).toContainText("Left the contest: Mala K.");
  await heading(page, "The contest is over").waitFor();
  await expect(spare.getByRole("dialog")).toContainText("You win the pairing.");
  const standings = page.getByRole("table", { name: "Standings" });
  await expect(standings).not.toContainText("Mala");
  await person(page, "A player").click();
  await page.getByLabel("Name", { exact: true }).fill("Malathi");
  await button(page, "Rename").click();
  await expect(standings).toContainText("Malathi");
});

test("a slip harms nobody: a classmate's phone, another organiser, a leaver or Forget me", async ({
  page,
  device,
  server,
  pupil,
}) => {
  const { address } = await found(page, "Class 5");
  const meena = await join(await device(address, SIZES.phone), "Meena");
  const [ravi] = [await pupil().join(address, "Ravi"), await pupil().join(address, "Helper")];
  await page.goto(`${server.url}#/devices`);
  await confirm(page, "Forget me");
  await expect(page.getByRole("alert")).toContainText("You are the only organiser of Class 5.");
  await link(page, "Class 5").click();

  await person(page, "Ravi").click();
  await button(page, "Move to another device").click();
  await meena.goto(await page.getByRole("dialog").getByLabel("Link", { exact: true }).inputValue());
  await meena.getByText("This device is Meena’s. If you go on, Meena leaves").waitFor();
  await button(meena, "Stay as Meena").click();
  await heading(meena, "People: 4 of 4 here").waitFor();
  await button(page, "Cancel this link").click();

  await person(page, "Helper").click();
  await confirm(page, "Make an organiser");
  await plan(page, { "Are the other organisers playing?": "Yes" });
  await page.getByText("Players: 3").waitFor();
  await ravi.order({ type: "withdraw", member: 2 });
  await page.getByText("Players: 2").waitFor();
  await expect(button(page, /Add those sitting out/)).toHaveCount(0);
});

test("a projector shows all of a class of 40, whatever friendly game goes on", async ({
  page,
  pupil,
}) => {
  const { address } = await found(page, "Class 5");
  const pupils = Array.from({ length: 40 }, () => Object.assign(pupil(), { think: forEver }));
  await Promise.all(pupils.map((each, at) => each.join(address, `Subramanian ${at + 10}`)));
  for (const each of pupils.slice(0, 2)) await each.order({ type: "seek", seeking: true });
  await heading(page, "People: 41 of 41 here").waitFor();
  await plan(page);
  await link(page, "Show all boards").click();
  const expectEveryone = async (name) => {
    await expect(tiles(page)).toHaveCount(1);
    const names = page.getByRole("list", { name }).getByText(/Subramanian/);
    await expect(names).toHaveCount(40);
    for (const each of await names.all()) await expect(each).toBeInViewport({ ratio: 0.9 });
  };
  await expectEveryone("Players");
  await button(page, "Start round 1").click();
  await confirm(page, "End the round");
  await button(page, "Start round 2").waitFor();
  await expectEveryone("Standings");
  await confirm(page, "End the contest");
  await expect(page.getByRole("list", { name: "The winners" })).toBeInViewport();
  // The podium leaves too little room for them all at once.
  await page.getByText("Page 2 of 2").waitFor();
  const places = page.getByRole("list", { name: "Standings" }).getByRole("listitem");
  await expect(places.nth(39)).toBeInViewport({ ratio: 0.9 });
});

test("the wall shows each board live, and a round can be paused, ended and put right", async ({
  page,
  device,
  pupil,
}) => {
  const { address } = await found(page, "Class 5");
  const meena = await join(await device(address, SIZES.phone), "Meena");
  const others = await Promise.all(["A", "B", "C"].map((name) => pupil().join(address, name)));
  for (const other of others) other.think = forEver;
  await heading(page, "People: 5 of 5 here").waitFor();
  await plan(page, { "Kind of contest": "Swiss", "Time for each move": "120 s" });
  await expect(page.getByText(/A round takes about \d+ min/)).toBeVisible();

  const wall = await device(address);
  await link(wall, "Just watch").click();
  // Someone who has wandered off is fetched all the same.
  await link(meena, "Back").click();
  await goToPlace(meena, "Learn");
  await button(page, "Start round 1").click();
  await expect(meena.getByRole("timer")).toHaveText(/^\s*[34]:\d\d\s*$/);
  await expect(meena.getByRole("button", { name: /^(Hint|Undo)$/ })).toHaveCount(0);
  await expect(tiles(wall)).toHaveCount(2);

  const isElsewhere = ({ update }) => update?.view.can_act && !meena.url().endsWith(update.table);
  await expect.poll(() => others.some(isElsewhere)).toBe(true);
  const mover = others.find(isElsewhere);
  const { table } = mover.update;
  const tile = wall.locator(`[data-table="${table}"]`);
  await expect(tile.locator(".moving")).toContainText(mover.name);
  await mover.ask({ type: "command", table, version: 1, command: { type: "play", action: "4" } });
  await expect(tile).toHaveAttribute("data-version", "2");
  others.find((other) => other !== mover && other.table === table).close();
  await expect(tile).toContainText("Not here");
  await tile.click();
  await expectPosition(wall, mover.update.view.game.position);
  await link(wall, "Back to the gathering").click();
  await expect(tiles(wall)).toHaveCount(2);

  await button(page, "Pause").click();
  await expect(headline(meena)).toHaveText("Paused");
  await button(page, "Go on").click();
  await expect(headline(meena)).not.toHaveText("Paused");
  await confirm(page, "End the round");
  await expect(meena.getByRole("dialog")).toContainText("The organiser stopped the game");
  await page.getByLabel("Pairings").check();
  await button(page, /Meena.*½|½.*Meena/).click();
  await button(page, "A win for Meena").click();
  await expect(
    wall.getByRole("list", { name: "Standings" }).getByText("Meena").locator(".."),
  ).toHaveText(/1\s*Meena\s*1/);
  await confirm(page, "End the contest");
  await expect(wall.getByRole("list", { name: "The winners" })).toContainText("Meena");
});

test("partnerships play a knock-out of Pachisi to its end", async ({ page, pupil }) => {
  const { address } = await found(page, "Festival");
  await Promise.all(["A", "B", "C"].map((name) => pupil().join(address, name)));
  await heading(page, "People: 4 of 4 here").waitFor();
  await link(page, "Hold a contest").click();
  for (const answer of ["Knock-out", "Pachisi", "Partners"])
    await page.getByLabel(answer, { exact: true }).check();
  await chooseWay(page, "Quick");
  await button(page, "Set up the contest").click();
  await person(page, "A").click();
  await button(page, "Choose a partner").click();
  await button(page, "C").last().click();
  await page.getByText("B and Computer").waitFor();
  await button(page, "Start round 1").click();
  await expect(page.getByRole("list", { name: "The winners" })).toContainText("A and C", {
    timeout: 120_000,
  });
});

test("someone who lets the clock run out is warned, played for, and then sits out", async ({
  page,
  pupil,
}) => {
  const teacher = pupil();
  await page.goto(await teacher.found({ title: "Class 5", game: "pallanguzhi", name: "Teacher" }));
  await join(page, "Meena");
  // A board this full cannot be emptied in three moves.
  const game = { game: "pallanguzhi", rules: "traditional shells=12", two_games: false };
  const format = { kind: "swiss", rounds: 2 };
  await teacher.order({
    type: "plan",
    plan: { ...game, format, computer: false, move_seconds: 3 },
    members: [0, 1],
  });
  await teacher.order({ type: "start-round", round: 1 });
  await expect(page.getByRole("log")).toContainText("Your time is nearly up.");
  await expect(page.getByRole("dialog")).toContainText("Your time ran out three times in a row.");
  await expect(page.locator(".log").getByText("Played by the computer.")).toHaveCount(2);
  await link(page.getByRole("dialog"), "Back to the gathering").click();
  await button(page, "Join the contest").click();
  await page.getByText("You are in.").waitFor();
});

test("the wall gives each partner's whole name", async ({ page, pupil }) => {
  const { address } = await found(page, "Festival");
  const pupils = Array.from({ length: 24 }, () => Object.assign(pupil(), { think: forEver }));
  await Promise.all(pupils.map((each, at) => each.join(address, `Lakshmi ${at + 10}`)));
  await heading(page, "People: 25 of 25 here").waitFor();
  await link(page, "Hold a contest").click();
  for (const answer of ["Pachisi", "Partners"])
    await page.getByLabel(answer, { exact: true }).check();
  await button(page, "Set up the contest").click();
  await link(page, "Show all boards").click();
  await button(page, "Start round 1").click();
  const names = tiles(page).getByText(/^Lakshmi \d+$/);
  await expect(names).toHaveCount(24);
  const isCut = (all) => all.filter((name) => name.scrollWidth > name.clientWidth).length;
  expect(await names.evaluateAll(isCut)).toBe(0);
});

test("a round fetches a pupil who has opened the first screen afresh, but only once", async ({
  page,
  pupil,
  server,
}) => {
  const teacher = Object.assign(pupil(), { think: forEver });
  await page.goto(await teacher.found({ title: "Class 5", game: "pallanguzhi", name: "Teacher" }));
  await join(page, "Meena");
  const game = { game: "pallanguzhi", rules: "standard", two_games: false, computer: false };
  const format = { kind: "round-robin" };
  await teacher.order({ type: "plan", plan: { ...game, format }, members: [0, 1] });
  await page.goto(server.url);
  await card(page, "Pachisi").waitFor();
  await teacher.order({ type: "start-round", round: 1 });
  await atTable(page);
  await page.goBack();
  await goToPlace(page, "You", "Class 5");
  await heading(page, "People: 2 of 2 here").waitFor();
});
