import { expect } from "@playwright/test";
import { button, sitAt } from "./playing";

export const KASI_PANDI = "traditional shells=12 rounds=2 kasi=yes clockwise=yes";
export const MID_KASI = "12,1,0,11,14,3,12/0,12,5,9,2,x,x 40,25 S round=2 claims=SN,N";
export const CHOPAT =
  "standard cowries=7 solo=4 scores=alternative decline=no cut=yes third-grace=void";
export const MID_CHOPAT = "Y:0,11,74,76 R:0,0,15,38 B:0,46,51,84 G:0,12,12,60 Y throw=4 captured=B";

/** The screens for choosing house rules, and a table of each game under them. */
export async function* tourHouseRules(page, { t, press, go, inDialog }) {
  const asked = (id) => page.getByRole("heading", { name: t(`ask-${id}`) }).waitFor();
  await go("#/family/pallanguzhi");
  await press("ask-pick-up-next");
  await asked("kasi");
  yield "question";
  await press("previous-question");
  await press("ask-pick-up-last");
  await press("not-sure");
  await asked("shells");
  yield "question-of-shells";
  await go("#/family/pachisi");
  await asked("sides");
  yield "pachisi-question";
  await press("not-sure");
  await asked("cowries");
  yield "question-of-cowries";

  await go(`#/rules/pallanguzhi/${KASI_PANDI.replaceAll(" ", "_")}`);
  await press("make-usual");
  await page.getByText(t("way-is-usual")).waitFor();
  yield "rule-set";
  yield* inDialog("rule-set-in-full", "full-rules");
  await go("#/primer/ludo");
  await button(page, t("lesson-play")).waitFor();
  yield "from-ludo";

  await sitAt(page, KASI_PANDI, MID_KASI, "Sn");
  yield "kasi-pandi";
  await sitAt(page, KASI_PANDI, "0,0,0,15,1,0,0/5,0,0,13,0,2,0 53,57 S claims=S,SN", "SN");
  await page.locator(".playable").click();
  await expect(page.getByRole("definition").first()).toBeInViewport({ ratio: 1 });
  yield* inDialog("kasis-shared");
  await sitAt(page, CHOPAT, MID_CHOPAT, "Yrbg");
  yield "chopat";
}
