<!-- The app, with a server behind it. -->
<script lang="ts">
  import App from "./App.svelte";
  import { t } from "./i18n/i18n.svelte";
  import { whyRefused } from "./i18n/refusals";
  import { SocketLink } from "./net/socket.svelte";
  import Notice from "./ui/Notice.svelte";
  import { lineNotice } from "./ui/notices.svelte";

  const link = new SocketLink();
  const words = $derived.by(() => {
    if (link.turnedAway) return whyRefused(link.turnedAway);
    return lineNotice.hasPlace ? undefined : lineNotice.words?.();
  });

  $effect(() => {
    lineNotice.words = link.lost && !link.turnedAway ? () => t("reconnecting") : undefined;
  });
</script>

<Notice {words} passing />
<App {link} />
