<!-- The app, with a server behind it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import App from "./App.svelte";
  import { hearOfSite } from "./browser/site.svelte";
  import { t } from "./i18n/i18n.svelte";
  import { whyRefused } from "./i18n/refusals";
  import { Installation } from "./net/installation.svelte";
  import { notifications } from "./net/notifications.svelte";
  import { player } from "./net/player.svelte";
  import { SocketLink } from "./net/socket.svelte";
  import InstallFooter from "./profile/InstallFooter.svelte";
  import Notice from "./ui/Notice.svelte";
  import { lineNotice } from "./ui/notices.svelte";

  const COPY_AFTER_MS = 1500;

  const link = new SocketLink();
  const installation = new Installation();
  const words = $derived.by(() => {
    if (link.turnedAway) return whyRefused(link.turnedAway);
    return lineNotice.hasPlace ? undefined : lineNotice.words?.();
  });

  $effect(() => {
    const key = link.wasReached ? "reconnecting" : "no-connection";
    lineNotice.words = link.lost && !link.turnedAway ? () => t(key) : undefined;
  });

  $effect(() => notifications.renew());

  onMount(() => {
    player.keepInStep();
    void notifications.check();
    void link.request({ type: "about" }).then((reply) => {
      if (reply.type === "about") hearOfSite(reply.site);
    });
    // The copy for offline use must not compete with the first screen, or with a first move.
    setTimeout(() => installation.keep(), COPY_AFTER_MS);
  });
</script>

<svelte:document onvisibilitychange={() => notifications.check()} />

<Notice {words} passing />
<App {link}>
  {#snippet footer()}
    <InstallFooter {installation} />
  {/snippet}
</App>
