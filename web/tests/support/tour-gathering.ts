import { expect } from "@playwright/test";
import { forEver, Pupil } from "./pupil";

const NAMES = ["வெங்கடசுப்பிரமணியன் தாத்தா", "மீனா", "सीता", "राम", "கவின்"];

/** The screens of a gathering, first as someone who is invited and then as an organiser who plays. */
export async function* tourGathering(page, { t, press, go, inDialog }) {
  const server = { url: new URL(".", page.url()).href };
  const [founder, ...others] = NAMES.map(() =>
    Object.assign(new Pupil(server), { think: forEver }),
  );
  const follow = (key) =>
    page
      .getByRole("link", { name: t(key) })
      .last()
      .click();
  const headed = (key, args) => page.getByRole("heading", { name: t(key, args) }).waitFor();
  try {
    await go("#/gather");
    await page.getByLabel(t("game-pachisi")).check();
    yield "gather";

    const address = await founder.found({
      title: "ஐந்தாம் வகுப்பு",
      game: "pallanguzhi",
      name: NAMES[0],
    });
    await go(new URL(address).hash);
    await page.getByLabel(t("gathering-your-name")).fill("அம்மா");
    yield "gathering-door";
    await press("gathering-join");
    await headed("friendly");
    await Promise.all(others.map((other, index) => other.join(address, NAMES[index + 1])));
    await founder.order({ type: "appoint", member: 1, organiser: true });
    await founder.order({ type: "appoint", member: 0, organiser: false });
    await follow("contest-plan");
    await page.getByLabel(t("format-swiss")).check();
    await page.getByLabel(t("clock-seconds", { seconds: 120 })).check();
    await page.getByLabel(t("self-yes"), { exact: true }).check();
    yield "contest-plan";
    await press("plan-done");
    await headed("stage-ready");
    await page.locator("summary").click();
    yield "gathering";
    yield* inDialog("organise", "organise");
    await page.getByRole("button", { name: NAMES[0] }).click();
    yield* inDialog("member");

    await page.getByRole("button", { name: t("contest-start", { round: 1 }) }).click();
    await page.getByRole("timer").waitFor();
    yield "contest-table";
    await follow("back-to-gathering");
    await page.getByLabel(t("pairings")).check();
    yield "contest-pairings";
    await follow("wall");
    await expect(page.locator("[data-table]")).toHaveCount(3);
    yield "wall";
    for (const key of ["contest-end-round", "contest-finish"]) {
      await press(key);
      await page
        .getByRole("dialog")
        .getByRole("button", { name: t(key) })
        .click();
    }
    await page.getByRole("list", { name: t("podium") }).waitFor();
    yield "wall-podium";
    await follow("back");
    await headed("stage-finished");
    yield "contest-results";
  } finally {
    for (const each of [founder, ...others]) each.close();
  }
}
