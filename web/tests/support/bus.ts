/** A journey with no signal, which the checks and `cargo xtask upgrade` both make. */

import { askEngine } from "../engine";
import { shownLink } from "./company";
import { expect } from "./fixtures";
import { openWithCupFour, ready } from "./on-device";
import { button, card, cup, playToResult, position, startWith } from "./playing";
import { expectStage, lead, link, studied } from "./studying";

const LATE_PACHISI = "Y:79,84 R:80,84 B:82,84 G:78,84 Y";

export const inProgress = (page) =>
  page.getByRole("region", { name: "Games in progress" }).getByRole("link");
export const finished = (page) => page.getByRole("link", { name: /^(Pallanguzhi|Pachisi)/ });
export const daily = (page) => page.getByRole("link", { name: /^Today’s puzzle/ });
export const goHome = (page) => page.evaluate(() => location.assign("#/"));

export function setSignal(page, server, hasSignal) {
  server.wasOutOfReach = true;
  return page.context().setOffline(!hasSignal);
}

export async function goToYou(page) {
  await goHome(page);
  await link(page, "You and your devices").click();
}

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
  await button(card(first, "Pallanguzhi"), "Play").click();
  await openWithCupFour(first);

  await setSignal(first, server, false);
  await playToResult(first);
  const ended = await position(first);
  await goHome(first);
  await startWith(first, "Pachisi", { Length: "Short game" }, LATE_PACHISI);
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
  await expect(daily(other)).toHaveAccessibleName("Today’s puzzle 1 day in a row Solved!");
  await link(other, "Your games").click();
  await expect(finished(other)).toHaveText([/Pachisi/, /Pallanguzhi/]);
  await expect(other.getByRole("row", { name: /^Casual (1 0 0|0 1 0|0 0 1)$/ })).toHaveCount(1);
  await finished(other).last().click();
  await button(other, "To the end").click();
  await expectStage(other, ended);
}
