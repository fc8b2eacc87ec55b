import { expect } from "@playwright/test";
import { wordsIn } from "../catalogues";
import { button, isOnSite, sitAt } from "./playing";
import { tourGathering } from "./tour-gathering";
import { tourHouseRules } from "./tour-house-rules";
import { tourLearning } from "./tour-learning";
import { tourOnline } from "./tour-online";

/** The server's flags for a tour. */
export const TOURING = { flags: "--away-after 0" };

export const MID_PALLANGUZHI = "0,7,9,1,6,x,x/7,3,0,6,2,12,6 3,22 S round=2";
/** Four moves open, of four kinds; a stack; and a square that two colours share. */
export const MID_PACHISI = "Y:0,11,22,74 R:0,0,15,38 B:0,45,51,84 G:0,12,12,80 Y throw=10";

/** Visits every screen and dialog, and yields each one's name while it is showing. */
export async function* tour(page, language) {
  const t = wordsIn(language);
  const press = (key) => button(page, t(key)).last().click();
  const dialog = page.getByRole("dialog");
  const go = (hash) => page.evaluate((to) => location.assign(to), hash);
  const liftFirst = () => page.locator('.cup[aria-disabled="false"]').first().click();
  async function* inDialog(name, ...keys) {
    for (const key of keys) await press(key);
    await expect(dialog).toBeVisible();
    yield name;
    await press("close");
    await expect(dialog).toBeHidden();
  }

  await expect(page.getByRole("heading", { level: 1 })).toHaveText(t("thinnai"));
  yield "home";

  await go("#/options/pallanguzhi");
  await page.getByRole("radio", { name: t("company-here") }).waitFor();
  yield "start";
  await page.locator("[aria-haspopup]").click();
  yield* inDialog("ways");
  await go("#/options/pachisi");
  await page.getByRole("button", { name: t("seat-G") }).waitFor();
  yield "pachisi-start";
  await page.locator("summary").click();
  await page.getByRole("textbox").fill("Y:0");
  await press("start");
  await page.getByRole("alert").waitFor();
  yield "pachisi-options";

  await sitAt(page, "traditional rounds=3", MID_PALLANGUZHI, "Sn");
  await liftFirst();
  await expect(page.locator(".log li")).toHaveCount(2);
  await expect(page.locator(".playable").first()).toBeVisible();
  yield "pallanguzhi";
  yield* inDialog("pallanguzhi-help", "menu", "how-to-play");
  yield* inDialog("menu", "menu");
  yield* inDialog("resign", "menu", "resign");
  yield* inDialog("moves", "menu", "moves");
  yield* inDialog("table-settings", "menu", "settings");

  await sitAt(page, "traditional", "1,0,0,5,0,0,0/0,2,0,0,0,0,0 26,50 S", "SN");
  await liftFirst();
  yield* inDialog("round-end");
  await sitAt(page, "standard", "0,0,0,0,0,0,1/0,0,9,0,0,0,0 40,34 S", "Sn");
  await liftFirst();
  yield* inDialog("pallanguzhi-result");
  yield "pallanguzhi-finished";

  await sitAt(page, "standard", MID_PACHISI, "Yrbg");
  yield "pachisi";
  yield* inDialog("pachisi-help", "menu", "how-to-play");
  yield* inDialog("position", "menu", "position-in-words");
  await sitAt(page, "standard cowries=7 pieces=2", "Y:80,84 R:0,9 B:0,30 G:0,0 Y throw=3", "YRBG");
  await expect(button(page, t("throw"))).toBeEnabled();
  yield "pachisi-no-move";
  await sitAt(page, "standard solo=2", "Y:0,39,80,82 B:0,0,0,8 Y throw=3", "YB");
  await expect(button(page, t("throw"))).toBeEnabled();
  yield "pachisi-four-reasons";
  await sitAt(page, "standard solo=4 pieces=2", "Y:9,84 R:0,9 B:0,30 G:80,84 G throw=4", "Yrbg");
  yield* inDialog("pachisi-result");
  await sitAt(page, "standard pieces=2", "Y:9,84 R:84,84 B:0,30 G:80,84 G throw=4", "Yrbg");
  yield* inDialog("partners-result");
  yield "pachisi-finished";

  if (!(await isOnSite(page))) {
    yield* tourOnline(page, { t, press, go, inDialog });
    yield* tourGathering(page, { t, press, go, inDialog });
  }
  yield* tourLearning(page, { t, press, go, inDialog });
  yield* tourHouseRules(page, { t, press, go, inDialog });

  await go("#/table/none");
  await page.getByRole("heading", { name: t("refusal-no-such-table") }).waitFor();
  yield "no-such-game";
  await go("#/");
  await page.getByRole("button", { name: t("show-all") }).waitFor();
  yield "home-with-games";
  await go("#/you");
  await page.locator("li a").first().waitFor();
  yield "you";
  await go("#/settings");
  await page.getByRole("heading", { name: t("settings-moves") }).waitFor();
  yield "settings";
}
