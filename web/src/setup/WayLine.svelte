<!-- The way of playing, as one line that opens the others. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { GameModule } from "../games/module";
  import { t } from "../i18n/i18n.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import WayCard from "./WayCard.svelte";
  import { keptAs, offeredWays, wayName, wayOf } from "./ways";

  interface Props {
    module: GameModule;
    /** The rule set as it stands, which need not be any card's. */
    rules: string;
    onchange: (rules: string) => void;
    /** These come before the cards. */
    children?: Snippet;
  }

  const { module, rules, onchange, children }: Props = $props();
  const [kept, named] = $derived([keptAs(module, rules), wayOf(module, rules)]);
  let isOpen = $state(false);

  function choose(chosen: string): void {
    isOpen = false;
    onchange(chosen);
  }
</script>

<button type="button" class="button" aria-haspopup="dialog" onclick={() => (isOpen = true)}>
  <WayCard {module} {rules} name={wayName(module, rules)}>
    <small>{t("option-preset")}</small>
  </WayCard>
  <Icon name="forward" />
</button>

{#if isOpen}
  <Dialog title={t("option-preset")} onclose={() => (isOpen = false)}>
    {@render children?.()}
    <div class="column">
      {#each offeredWays(module) as way (way.id ?? way.rules)}
        {const isChosen = $derived(
          way.id ? !kept && way.id === named?.id : way.rules === kept?.rules,
        )}
        <button
          type="button"
          class="button"
          aria-current={isChosen}
          data-first={isChosen || undefined}
          onclick={() => choose(way.rules)}
        >
          <WayCard {module} rules={way.rules} name={way.name}>
            <small>{way.about}</small>
            {#if way.minutes}
              <small>{t("takes-minutes", { minutes: way.minutes })}</small>
            {/if}
          </WayCard>
        </button>
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  .button {
    gap: 0.5rem;
    padding: 0 0.4rem 0 0;
    overflow: hidden;
    border-color: var(--line);
  }

  .button[aria-current="true"] {
    border: 3px solid var(--accent);
    background: var(--lit);
  }

  .column {
    gap: 0.5rem;
  }
</style>
