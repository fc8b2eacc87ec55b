<!-- What stands in the player's way, if anything does: the connection, the engine or the storage. -->
<script lang="ts">
  import { type Phrase, t } from "./i18n/i18n.svelte";
  import { whyRefused } from "./i18n/refusals";
  import { engine, junction, whyUnsaved } from "./net/platforms";
  import { route } from "./router.svelte";
  import Notice from "./ui/Notice.svelte";
  import { lineNotice } from "./ui/notices.svelte";

  const server = junction?.server;
  const hasEngine = $derived(engine.isRunning || engine.isKept);
  const needsServer = $derived.by(() => {
    const here = route();
    const isPlayers = here.screen === "devices" || (here.screen === "you" && here.key);
    const isServers = junction?.isAtServersTable || "gathering" in here || isPlayers;
    return !hasEngine || isServers || server?.awaitedAt.includes(location.hash);
  });
  const isEngineAwaited = $derived(engine.awaitedAt.length > 0);
  /** With a server, the engine is missed only by what has been asked of it. */
  const failure = $derived(!junction || isEngineAwaited ? engine.failure : undefined);
  const isLoading = $derived(!engine.isRunning && isEngineAwaited);
  const trouble = $derived(failure ?? whyUnsaved() ?? (isLoading ? "loading" : undefined));
  let dismissed: string | undefined = $state();

  $effect(() => {
    if (!trouble) dismissed = undefined;
  });

  function aboutLine(): Phrase | undefined {
    if (!server?.lost || server.turnedAway || !needsServer) return undefined;
    const key = server.wasReached || hasEngine ? "reconnecting" : "no-connection";
    return () => t(key);
  }

  $effect(() => {
    lineNotice.words = aboutLine();
  });

  const lineWords = $derived.by(() => {
    if (server?.turnedAway && needsServer) return whyRefused(server.turnedAway);
    return lineNotice.hasPlace ? undefined : lineNotice.words?.();
  });
  const shown = $derived(trouble === dismissed ? undefined : trouble);
</script>

<Notice
  words={shown ? t(`site-${shown}`) : lineWords}
  passing={!shown || shown === "loading"}
  onclose={shown && (() => (dismissed = shown))}
/>
