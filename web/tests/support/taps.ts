/**
 * Runs in the page, and stamps each click with the time that a person would have taken, so that no
 * test depends on how fast it runs. That is a second after the last, unless `tapsApart` says otherwise.
 */
export function paceTaps() {
  let time = 0;
  const stamp = (event) => {
    const gap = window.tapGap ?? (event.detail > 1 ? 100 : undefined);
    time = gap === undefined ? Math.max(time, performance.now()) + 1000 : time + gap;
    Object.defineProperty(event, "timeStamp", { value: time });
  };
  addEventListener("click", stamp, { capture: true });
}

/** Makes the taps of `act` come this many milliseconds after the one before. */
export async function tapsApart(page, ms, act) {
  await page.evaluate((ms) => (window.tapGap = ms), ms);
  await act();
  await page.evaluate(() => delete window.tapGap);
}

export async function middleOf(control) {
  await control.hover({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/**
 * Taps twice on one spot as iOS reports it, each with a count of one. `between` waits for whatever
 * the first tap brings up.
 */
export async function doubleTap(control, between = async () => {}, ms = 150) {
  const [page, spot] = [control.page(), await middleOf(control)];
  await page.mouse.click(...spot);
  await between();
  await tapsApart(page, ms, () => page.mouse.click(...spot));
}
