<!-- Every way that the cowries can land, with its score. -->
<script lang="ts">
  import { upTo } from "../../art/scatter";
  import type { GameView } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { THROWS } from "./generated";
  import { boardOf } from "./standing";

  const { view }: { view: GameView } = $props();
  const { cowries } = $derived(boardOf(view).rules);
  const throws = $derived([...THROWS[cowries]].sort((a, b) => a.mouths_up - b.mouths_up));
</script>

<ul>
  {#each throws as { mouths_up, score, grace } (score)}
    <li>
      <svg
        viewBox="0 0 {27 * cowries} 40"
        role="img"
        aria-label={t("mouths-up", { count: mouths_up })}
      >
        {#each upTo(cowries) as index (index)}
          <use
            href="#cowrie-{index < mouths_up ? 1 : 0}"
            transform="translate({27 * index + 13.5} 20) rotate(-90)"
          />
        {/each}
      </svg>
      <span class={{ grace }}>{score}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(10rem, 45%), 1fr));
    gap: 0.5rem 1rem;
    padding: 0.7rem;
    border-radius: 0.8rem;
    background: #27406e;
    color: var(--ivory);
  }

  li {
    display: flex;
    gap: 0.3rem;
    align-items: center;
  }

  svg {
    flex: 1;
    min-width: 0;
  }

  span {
    width: 1.7em;
    border-radius: 1em;
    font-weight: 600;
    text-align: center;
  }

  .grace {
    background: var(--gold);
    color: var(--lacquer);
  }
</style>
