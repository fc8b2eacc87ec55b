/** The service worker keeps one release of the page, and shows notifications. */

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { precacheAndRoute } from "workbox-precaching";
import { HOME_LINK, tableLink } from "../src/browser/links";
import type { Push } from "../src/generated/protocol";

declare const self: ServiceWorkerGlobalScope;
declare const NOTIFICATION_WORDS: Record<string, string>;

precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });

// A new release waits until it is asked for, so that an open page keeps the files of its own.
self.addEventListener("message", ({ data }) => {
  if (data?.type === "SKIP_WAITING") void self.skipWaiting();
});
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

function read(data: PushMessageData | null): Partial<Push> {
  try {
    return Object(data?.json());
  } catch {
    return {};
  }
}

/** Every push shows something, even one from a later release, or iOS would withdraw permission. */
async function show({ table, language = "en", cause, game, name }: Partial<Push>): Promise<void> {
  const lang = Object.hasOwn(NOTIFICATION_WORDS, language) ? language : "en";
  const bundle = new FluentBundle(lang);
  bundle.addResource(new FluentResource(NOTIFICATION_WORDS[lang] ?? ""));
  const say = (key: string, otherwise: string): string => {
    const pattern = (bundle.getMessage(key) ?? bundle.getMessage(otherwise))?.value;
    return pattern ? bundle.formatPattern(pattern) : "";
  };
  const title = say(`game-${game}`, "thinnai");
  const options = {
    body: say(`push-${cause}`, "push-other"),
    lang,
    icon: "icon-192.png",
    badge: "badge.png",
    // A table's notification replaces its last, and still sounds.
    tag: table ?? "thinnai",
    renotify: true,
    data: table ? tableLink(table) : HOME_LINK,
  };
  // Safari ignores the tag, and would pile them up.
  for (const earlier of await self.registration.getNotifications().catch(() => []))
    if (earlier.data === options.data) earlier.close();
  await self.registration.showNotification(name ? `${name} · ${title}` : title, options);
}

async function open(link: string): Promise<void> {
  const url = self.registration.scope + link;
  const windows = await self.clients.matchAll({ type: "window" });
  const shown = windows.find((each) => each.url === url) ?? windows[0];
  if (!shown) return void (await self.clients.openWindow(url));
  try {
    await shown.focus();
    if (shown.url !== url) await shown.navigate(url);
  } catch {
    // Safari may list the window of an app that has been killed.
    await self.clients.openWindow(url);
  }
}

/** Pushes take turns, since each must find the notification of the one before. */
let showing: Promise<unknown> = Promise.resolve();

self.addEventListener("push", (event) => {
  const push = read(event.data);
  showing = showing.catch(() => {}).then(() => show(push));
  event.waitUntil(showing);
});
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
