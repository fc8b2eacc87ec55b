<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import Symbols from "./art/Symbols.svelte";
  import { wakeSound } from "./board/sound";
  import { settings } from "./browser/settings.svelte";
  import Later from "./Later.svelte";
  import { type Link, provideLink } from "./net/link";
  import { route } from "./router.svelte";
  import Home from "./screens/home/Home.svelte";
  import Options from "./screens/home/Options.svelte";
  import TableScreen from "./screens/table/TableScreen.svelte";
  import { ignoreHeldEnter } from "./ui/input";
  import { ignoreSlips } from "./ui/taps";

  /** `footer` goes at the foot of the first screen. */
  const { link, footer }: { link: Link; footer?: Snippet } = $props();
  provideLink(untrack(() => link));
  const current = $derived(route());

  $effect(() => {
    document.documentElement.dataset.theme = settings.theme;
  });
</script>

<svelte:window onclickcapture={ignoreSlips} />
<svelte:document onclick={wakeSound} onkeyup={wakeSound} onkeydown={ignoreHeldEnter} />

<Symbols />

{#key current}
  {#if current.screen === "table"}
    <TableScreen {link} id={current.table} key={current.key} />
  {:else if current.screen === "options"}
    <Options {link} game={current.game} />
  {:else if current.screen === "home" || current.screen === "faraway"}
    <Home {link} {footer} asked={current.screen === "faraway" ? current.way : undefined} />
  {:else}
    <Later {link} route={current} />
  {/if}
{/key}
