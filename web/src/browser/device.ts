/** What kind of device this is, as far as its browser says. */

const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Chromebook: /CrOS/,
  Mac: /Mac/,
  Linux: /Linux/,
};
/** Most browsers claim to be the later ones too. */
const BROWSERS = {
  Edge: /Edg/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};

const firstOf = (names: Record<string, RegExp>): string | undefined =>
  Object.keys(names).find((name) => names[name]?.test(navigator.userAgent));

function system(): string | undefined {
  const named = firstOf(SYSTEMS);
  // An iPad says that it is a Mac, but no Mac has a touch screen.
  return named === "Mac" && navigator.maxTouchPoints > 0 ? "iPad" : named;
}

/** Safari has a flag of its own, which holds whatever the display mode is. */
export const isInstalled = (): boolean =>
  matchMedia("(display-mode: standalone)").matches ||
  ("standalone" in navigator && navigator.standalone === true);

export const isBrave = (): boolean => "brave" in navigator;

/** On these, only an app on the Home Screen gets notifications, and it has storage of its own. */
export const needsHomeScreen = (): boolean => /^iP/.test(system() ?? "") && !isInstalled();

export const deviceLabel = (): string =>
  [system(), isInstalled() ? "Thinnai" : firstOf(BROWSERS)].filter(Boolean).join(" · ");

/** Asks the browser never to clear what is stored. Firefox would ask the player, so it waits until installed. */
export function keepStorage(): void {
  // There is no such request over plain HTTP, or in some builds of WebKit.
  if (isInstalled() || firstOf(BROWSERS) !== "Firefox") void navigator.storage?.persist();
}

/** Whether the browser asks for less to be downloaded. Only Chromium says. */
export const savesData = (): boolean =>
  (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
