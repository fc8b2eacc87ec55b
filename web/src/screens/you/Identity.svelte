<!-- The player's emblem and name, which a tap changes. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { EMBLEMS } from "../../art/emblems";
  import Medallion from "../../art/Medallion.svelte";
  import { ownEmblem, rememberEmblem } from "../../board/own-emblem";
  import { isTooLong, ownName, rememberName } from "../../browser/names";
  import { HAS_SERVER } from "../../browser/reach";
  import type { Emblem } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { player } from "../../net/player.svelte";
  import EmblemChoice from "../../profile/EmblemChoice.svelte";
  import NameField from "../../profile/NameField.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Problem from "../../ui/Problem.svelte";

  let name = $derived.by(() => {
    void player.changesElsewhere;
    return ownName();
  });
  let emblem = $derived.by(() => {
    void player.changesElsewhere;
    return ownEmblem();
  });
  let isChoosing = $state(false);

  onMount(() => void (HAS_SERVER && player.sync()));

  function choose(chosen: Emblem): void {
    emblem = chosen;
    rememberEmblem(chosen);
  }
</script>

<div class="identity">
  <button type="button" aria-label={t("your-emblem")} onclick={() => (isChoosing = true)}>
    <Medallion emblem={emblem ?? EMBLEMS[0]} />
  </button>
  <div class="column">
    <NameField bind:name onchange={() => isTooLong(name) || rememberName(name)} />
    <Problem refusal={player.refusal} />
  </div>
</div>

{#if isChoosing}
  <Dialog title={t("your-emblem")} onclose={() => (isChoosing = false)}>
    <EmblemChoice value={emblem} onchange={choose} />
  </Dialog>
{/if}

<style>
  .identity {
    display: grid;
    grid-template-columns: auto minmax(0, 22rem);
    gap: 0.9rem;
    align-items: center;
    justify-content: start;
    padding: 0 0.85rem 0.7rem;
    --portrait: clamp(4.2rem, 10vh, 6rem);
    --page: #24110a8c;
  }

  button {
    border-radius: 50%;
  }

  .column {
    gap: 0.4rem;
  }
</style>
