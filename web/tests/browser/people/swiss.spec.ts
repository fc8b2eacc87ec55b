/** A whole contest of a class, through everything that can befall one. */

import { strFromU8, unzipSync } from "fflate";
import { expect, guard, SIZES } from "../../support/fixtures";
import { downloaded, found, heading, join, plan, test, typeCode } from "../../support/gathering";
import { button, link } from "../../support/playing";
import { forEver } from "../../support/pupil";
import { postgres, Server } from "../../support/server";

const ROUNDS = 4;
const IN_BROWSERS = ["மீனா", "=Ravi+1", "सीता"];

/** A record's headers, and the shells that each name has at its end. */
async function read(text, reader) {
  const headers = Object.fromEntries(
    [...text.matchAll(/^([\w ]+): (.*)$/gm)].map((it) => it.slice(1)),
  );
  const { end } = await reader.ask({ type: "read", base64: Buffer.from(text).toString("base64") });
  const [rows, stores] = end.split(" ");
  const sum = (row) => row.split(",").reduce((total, cup) => total + Number(cup), 0);
  const [south, north] = rows.split("/").map((row, at) => sum(row) + Number(stores.split(",")[at]));
  const quitter = { S: headers.South, N: headers.North }[headers.Resigned];
  return { headers, quitter, shells: { [headers.South]: south, [headers.North]: north } };
}

/** The standings by the documented rules, from the records and from who was in each round. */
function standingsOf(games, rosters) {
  const cards = new Map(rosters.flat().map((name) => [name, { name, points: 0, met: [] }]));
  // Someone who leaves does so before their first move.
  const isWalkover = ({ headers }) => "Forfeit" in headers;
  for (const [index, roster] of rosters.entries()) {
    const leftOver = roster.filter((name) => {
      const own = games.filter(
        ({ headers, shells }) => headers.Round === `${index + 1}` && name in shells,
      );
      if (own.length === 0) return true;
      const other = Object.keys(own[0].shells).find((each) => each !== name);
      const quitter = own.find((game) => game.quitter)?.quitter;
      if (!quitter)
        expect(own.map(({ headers }) => headers.South).sort()).toEqual([name, other].sort());
      const lead = own.reduce((sum, { shells }) => sum + shells[name] - shells[other], 0);
      const earned = quitter ? Number(quitter === other) : (Math.sign(lead) + 1) / 2;
      expect(cards.get(name).met.map(([each]) => each)).not.toContain(other);
      cards.get(name).met.push([other, earned, own.some(isWalkover)]);
      cards.get(name).points += earned;
      return false;
    });
    expect(leftOver).toHaveLength(roster.length % 2);
    for (const card of cards.values()) {
      const earned = Number(leftOver.includes(card.name));
      if (card.met.length === index) card.met.push([undefined, earned, true]);
      card.points += earned;
    }
  }
  const asOpponent = (name) => {
    const roundsGone = ROUNDS - 1 - rosters.findLastIndex((roster) => roster.includes(name));
    return cards.get(name).points + roundsGone / 2;
  };
  const rows = [...cards.values()].map(({ name, points, met }) => {
    const worth = ([other, , isUnplayed]) =>
      Math.min(other ? asOpponent(other) : ROUNDS / 2, isUnplayed ? points : ROUNDS);
    const over = (term) => met.reduce((sum, round) => sum + term(round), 0);
    const figures = [
      points,
      over(worth),
      over((round) => worth(round) * round[1]),
      over(([other, earned]) => Number(other !== undefined && earned === 1)),
    ];
    return { name, figures };
  });
  const isAhead = (one, other) =>
    one.figures.map((it, at) => it - other.figures[at]).find(Boolean) > 0;
  return rows.map((row) =>
    [1 + rows.filter((other) => isAhead(other, row)).length, row.name, ...row.figures].join(),
  );
}

async function runSwiss(servers, { browser, settings, pupil }) {
  const [faults, contexts] = [[], []];
  const open = async (server, hash, options) => {
    const context = await browser.newContext(options);
    contexts.push(context);
    await guard(context, server, { settings }, faults);
    const page = await context.newPage();
    await page.goto(server.url + hash);
    return page;
  };
  const serverOf = (number) => servers[number % servers.length];
  const teacher = await open(servers[0], "", SIZES.desktop);
  const { address, code } = await found(teacher, "Class 5");
  const pages = [];
  for (const [number, name] of IN_BROWSERS.entries()) {
    const page = await open(
      serverOf(number),
      number === 0 ? "" : new URL(address).hash,
      SIZES.phone,
    );
    if (number === 0) await typeCode(page, code);
    pages.push(await join(page, name));
    await page.evaluate(() => {
      window.tables = new Set();
      setInterval(() => {
        const cup = document.querySelector('.cup[aria-disabled="false"]');
        if (cup) window.tables.add(location.hash);
        cup?.click();
      }, 50);
    });
  }

  /** The pupils wait at this, so that things can be made to happen in the middle of a round. */
  let bell = Promise.resolve();
  const newcomer = async (number) => {
    const joined = await pupil(serverOf(number)).join(address, `Pupil ${number}`);
    return Object.assign(joined, { think: () => bell });
  };
  const pupils = await Promise.all(Array.from({ length: 27 }, (_, number) => newcomer(number)));
  await heading(teacher, "People: 31 of 31 here").waitFor();
  await plan(teacher, { Rounds: "4", "Time for each move": "15 s" });
  // The teacher's other device presses Start too, through the other server.
  const [{ value: secret }] = await teacher.context().cookies();
  const twin = await pupil(servers.at(-1), secret).attend(address, "view");

  const rosters = [];
  const seated = async () => {
    await expect.poll(() => pupils.filter(({ table }) => table).length).toBeGreaterThan(20);
    return pupils.find(({ table }) => table);
  };
  for (let round = 1; round <= ROUNDS; round++) {
    let ring = () => {};
    bell = new Promise((resolve) => {
      ring = resolve;
    });
    rosters.push([...IN_BROWSERS, ...pupils.map(({ name }) => name)]);
    await button(teacher, `Start round ${round}`).click();
    await twin.order({ type: "start-round", round });
    const one = await seated();
    if (round === 1) pupils.push(await newcomer(27));
    if (round === 2) {
      one.think = (view) => (view.version < 3 || view.stood_in.length > 0 ? bell : forEver());
      one.moved = () => {
        if (one.update.view.stood_in.length > 0) one.think = () => bell;
      };
    }
    if (round === 3) {
      await one.order({ type: "leave" });
      one.close();
      pupils.splice(pupils.indexOf(one), 1);
    }
    ring();
    const over = round < ROUNDS ? `Round ${round} of 4 is over` : "The contest is over";
    await heading(teacher, over).waitFor({ timeout: 120_000 });
    if (round !== 2) continue;
    await Promise.all(servers.map((server) => server.kill()));
    await Promise.all(servers.map((server) => server.start()));
    await heading(teacher, "People: 32 of 32 here").waitFor();
  }

  const files = Object.values(unzipSync(await downloaded(teacher, "Download the games")));
  const games = [];
  for (const file of files) games.push(await read(strFromU8(file), twin));
  const sheet = (await downloaded(teacher, "Download the results")).toString();
  expect(sheet).toMatch(/^\ufeffPlace,Name,.*,'=Ravi\+1,/s);
  const rows = sheet
    .trim()
    .split("\r\n")
    .slice(1)
    .map((row) => row.replace("'=", "=").split(",").slice(0, 6));
  expect(rows.map(String).sort()).toEqual(standingsOf(games, rosters).sort());
  expect(rows).toHaveLength(31);
  const noted = (key, round) =>
    games.filter(({ headers }) => key in headers && headers.Round === round);
  expect([noted("Out of time", "2").length > 0, noted("Forfeit", "3").length]).toEqual([true, 1]);

  // A round that had been paired twice would have left someone a table that is in no record.
  for (const each of pupils) {
    const { records } = await each.ask({ type: "records", skip: 0 });
    expect(records).toHaveLength(games.filter(({ shells }) => each.name in shells).length);
  }
  for (const page of pages) {
    expect(await page.evaluate(() => window.tables.size)).toBeGreaterThanOrEqual(5);
    await link(page, "Back to the gathering").last().click();
    await expect(page.getByRole("list", { name: "The winners" })).toContainText(rows[0][1]);
  }
  await Promise.all(contexts.map((context) => context.close()));
  expect(faults).toEqual([]);
}

test("31 play a four-round Swiss on two servers, and its standings follow from the records", async ({
  browser,
  settings,
  pupil,
}) => {
  const database = await postgres();
  const servers = [0, 1].map(() => new Server("", { THINNAI_DATABASE: database.url }));
  try {
    for (const server of servers) await server.start();
    await runSwiss(servers, { browser, settings, pupil });
  } finally {
    await Promise.all(servers.map((server) => server.remove()));
    await database.stop();
  }
});
