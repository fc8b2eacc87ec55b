/** What the app sets going as it is made. */

import { onMount } from "svelte";
import { savesData } from "./browser/device";
import { hearOfSite } from "./browser/site.svelte";
import { installation } from "./net/installation.svelte";
import { link } from "./net/link";
import { notifications } from "./net/notifications.svelte";
import { connect, engine, junction } from "./net/platforms";
import { player } from "./net/player.svelte";
import { until } from "./net/until.svelte";
import { route } from "./router.svelte";

/** Downloads go in order of importance: the first screen, the engine, and then a copy of every file. */
async function download(): Promise<void> {
  if (!engine.isKept) await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  if (junction && savesData() && !engine.hasPlayedHere) {
    await until(() => route().screen === "table");
  }
  await engine.start();
  await installation.keep();
}

function greetServer(): void {
  player.keepInStep();
  void notifications.check();
  document.addEventListener("visibilitychange", () => notifications.check());
  void link.request({ type: "about" }).then((reply) => {
    if (reply.type === "about") hearOfSite(reply.site);
  });
}

export function startUp(): void {
  connect();
  void download();
  if (!junction) return;
  $effect(() => notifications.renew());
  onMount(greetServer);
}
