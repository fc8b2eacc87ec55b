/** A journey with no signal, which the checks and `cargo xtask upgrade` both make. */

import { askEngine } from "../engine";
import { shownLink } from "./company";
import { expect } from "./fixtures";
import { openWithCupFour, ready } from "./on-device";
import {
  button,
  card,
  cup,
  expectRecord,
  goHome,
  goToEnd,
  goToPlace,
  playToResult,
  position,
  SHORT,
  startWith,
} from "./playing";
import { expectStage, lead, studied } from "./studying";

const LATE_PACHISI = "Y:79,84 R:80,84 B:82,84 G:78,84 Y";

export const finished = (page) => page.getByRole("link", { name: /^(Pallanguzhi|Pachisi) ·/ });
export const daily = (page) => page.getByRole("link", { name: /^Today’s puzzle/ });

export function setSignal(page, server, hasSignal) {
  server.wasOutOfReach = true;
  return page.context().setOffline(!hasSignal);
}

export const goToYou = (page) => goToPlace(page, "You", "Your devices");

/** Opens a second device, and makes it the same player's. */
export async function otherDeviceOf(page, device) {
  await goToYou(page);
  await button(page, "Use on another device").click();
  const other = await device(await shownLink(page));
  await button(other, "Yes, this is me").click();
  await card(other, "Pachisi").waitFor();
  return other;
}

export async function solveDaily(page) {
  await goToPlace(page, "Learn");
  await daily(page).click();
  const { values } = askEngine({
    game: "pallanguzhi",
    position: await studied(page),
    analyse: true,
  });
  await cup(page, Object.keys(values).sort((a, b) => values[b] - values[a])[0]).click();
  await expect(lead(page)).toContainText(/Solved!.*1 day in a row/s);
}

/** `first` is on the first screen, in the browser that `launch` starts. */
export async function rideTheBus(first, { launch, device, server }) {
  await ready(first);
  await startWith(first, "Pallanguzhi");
  await openWithCupFour(first);

  await setSignal(first, server, false);
  await playToResult(first);
  const ended = await position(first);
  await goHome(first);
  await startWith(first, "Pachisi", { ...SHORT }, LATE_PACHISI);
  await playToResult(first);
  await goHome(first);
  await expect(first.getByText("2 games are yet to be sent")).toBeVisible();
  await first.context().close();

  const page = await launch({ offline: true });
  await solveDaily(page);
  await goHome(page);
  await expect(page.getByText("2 games and your practice are yet to be sent")).toBeVisible();
  await setSignal(page, server, true);
  await ready(page);

  const other = await otherDeviceOf(page, device);
  await goToPlace(other, "Learn");
  await expect(daily(other)).toHaveAccessibleName("Today’s puzzle 1 day in a row Done");
  await expectRecord(other, "Parrot", /Won [01] of 1/);
  await goToPlace(other, "You", "All your games");
  await expect(finished(other)).toHaveText([/Pachisi/, /Pallanguzhi/]);
  await finished(other).last().click();
  await goToEnd(other);
  await expectStage(other, ended);
}
