import { expect, ON_SITE_TOO, test } from "../../support/fixtures";
import {
  button,
  caption,
  card,
  cup,
  expectLevel,
  expectPosition,
  fromMenu,
  goToPlace,
  headline,
  inProgress,
  link,
  position,
  sitAt,
  startWith,
} from "../../support/playing";

const START = "6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S";

async function playCupFour(page) {
  await cup(page, 4).click();
  await expect(page.getByRole("region", { name: "Moves" }).getByRole("listitem")).toHaveCount(2);
  await expect(headline(page)).toHaveText("Your turn");
  return position(page);
}

test(
  "a closed tab's game is on the first screen, where it was left",
  ON_SITE_TOO,
  async ({ page, context, server }) => {
    await card(page, "Pallanguzhi").click();
    await button(page, "Start").dblclick();
    const left = await playCupFour(page);
    await page.close();

    const later = await context.newPage();
    await later.goto(server.url);
    const games = inProgress(later);
    await expect(games).toHaveCount(1);
    await expect(games).toContainText("Your turn");
    await games.click();
    await expectPosition(later, left);
  },
);

test("a move made while the server is down is played once when it returns", async ({
  page,
  server,
}) => {
  await sitAt(page, "standard", START, "SN");
  await server.kill();
  await expect(page.getByText("Waiting for a connection…")).toBeVisible();
  await button(page, /^Player 1’s cup 4,/).click();
  await server.start();
  await expect(headline(page)).toHaveText("Player 2’s turn");
  await expectPosition(page, "7,7,0,1,0,8,8/8,8,1,7,7,7,7 8,0 N");
});

test(
  "undo takes back the computer's reply too, and the result owns up to it",
  ON_SITE_TOO,
  async ({ page }) => {
    await sitAt(page, "standard", START, "Sn");
    await expect(button(page, "Undo")).toBeHidden();
    await playCupFour(page);
    await button(page, "Undo").click();
    await expectPosition(page, START);
    await expect(cup(page, 4)).toHaveAccessibleName("your cup 4, 6 shells");
    await expect(page.getByText("No moves yet.")).toBeVisible();

    await fromMenu(page, "Resign");
    await button(page, "Resign").click();
    const result = page.getByRole("dialog", { name: "Computer wins" });
    await expect(result).toContainText("You resigned.");
    await expect(result).toContainText("Played with undo.");
  },
);

test("a second tab keeps in step", ON_SITE_TOO, async ({ page, context }) => {
  await sitAt(page, "standard", START, "Sn");
  const second = await context.newPage();
  await second.goto(page.url());
  await expectPosition(second, START);
  await expectPosition(second, await playCupFour(page));
});

test("another device's game, or none, gets a plain answer", async ({ page, context, server }) => {
  await sitAt(page, "standard", START, "Sn");
  await context.clearCookies();
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    "This game belongs to another device or browser.",
  );
  await page.goto(`${server.url}#/table/%3Cb%3E`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    /^There is no game at this address./,
  );
});

test("a bad position is refused with its cause, as text, and the answers are kept", async ({
  page,
}) => {
  await startWith(
    page,
    "Pallanguzhi",
    { "Shells in each cup": "5" },
    "5,5,5,5,5,5,<b>/5,5,5,5,5,5,5 0,0 S",
  );
  await expect(page.getByRole("alert")).toHaveText("“<b>” is not a number of shells.");
  await page.getByRole("textbox").fill("");
  await button(page, "Start").click();
  await expectPosition(page, "5,5,5,5,5,5,5/5,5,5,5,5,5,5 0,0 S");
  await expect(caption(page)).toHaveText("Tap a lit cup to sow its shells.");
});

test("every rule option on offer is one that the server knows", async ({ page, server }) => {
  const answers = [
    [
      "Pallanguzhi",
      {
        "Shells in each cup": "7",
        "Ending in an empty cup takes the opposite cup": "Only on your own row",
      },
      "On your own row, you also",
    ],
    [
      "Pallanguzhi",
      {
        way: "In rounds",
        Length: "1 round",
        "Who takes a pasu": "Nobody",
      },
      "This game is one round.",
    ],
    [
      "Pallanguzhi",
      {
        Length: "To the end",
        "Who takes a pasu": "Whoever is sowing",
        "A capture beyond an empty cup takes": "The cup across from it too",
      },
      /across from that.*whoever is sowing.*after 99 rounds/,
    ],
    [
      "Pachisi",
      { Sides: "Three colours", "Pieces for each colour": "3" },
      "The first colour home wins.",
    ],
    [
      "Pachisi",
      { Sides: "Four colours", "A waiting piece enters on": "Any throw" },
      "enters on any throw",
    ],
  ];
  for (const [game, choices, rule] of answers) {
    await page.goto(server.url);
    await startWith(page, game, choices);
    await fromMenu(page, "How to play");
    await expect(page.getByRole("dialog")).toContainText(rule);
  }
});

test.describe("with damaged settings", () => {
  test.use({ settings: { speed: 7, lone: "never", later: "kept" } });

  test("the defaults apply, and a change is remembered beside what was there", async ({ page }) => {
    await goToPlace(page, "You", "Settings");
    await expect(page.getByLabel("Normal")).toBeChecked();
    await page.getByLabel("Instant").check();
    await page.reload();
    await expect(page.getByLabel("Instant")).toBeChecked();
    expect(await page.evaluate(() => JSON.parse(localStorage["thinnai.settings"]))).toEqual({
      speed: "instant",
      lone: "never",
      later: "kept",
    });
  });
});

test("a resignation is not lost behind a move that is still on its way", async ({
  page,
  server,
}) => {
  await sitAt(page, "standard", START, "Sn");
  await server.kill();
  await cup(page, 4).click();
  await fromMenu(page, "Resign");
  await button(page, "Resign").click();
  await server.start();
  await expect(page.getByRole("dialog", { name: "Computer wins" })).toBeVisible();
});

test("master opens with the proven best cup, and one tap starts the same game again", async ({
  page,
}) => {
  await startWith(page, "Pallanguzhi", {
    "Who starts": "Far row",
    level: "Elephant",
  });
  await expectPosition(page, "7,7,0,1,0,8,8/8,8,1,7,7,7,7 8,0 N");
  await link(page, "Back").click();
  await page.reload();
  await button(page, "Play again Pallanguzhi · One round · Elephant").click();
  await expectLevel(page, "Elephant");
  await expectPosition(page, "7,7,0,1,0,8,8/8,8,1,7,7,7,7 8,0 N");
});
