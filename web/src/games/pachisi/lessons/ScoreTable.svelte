<!-- Every way that the cowries can land, with its score. -->
<script lang="ts">
  import { upTo } from "../../../art/scatter";
  import { t } from "../../../i18n/i18n.svelte";
  import type { Answers } from "../../module";
  import { THROWS } from "../generated";

  const { answers }: { answers: Answers } = $props();
  const cowries = $derived(answers.cowries === "7" ? 7 : 6);
  const scores = $derived(
    THROWS[cowries][answers.scores === "alternative" ? "alternative" : "usual"],
  );
  const throws = $derived([...scores].sort((a, b) => a.mouths_up - b.mouths_up));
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
    grid-template-columns: repeat(auto-fill, minmax(clamp(min(6rem, 100%), 45%, 10rem), 1fr));
    gap: 0.5rem 1rem;
    padding: min(0.7rem, 4%);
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
