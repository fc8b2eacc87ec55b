<!-- The lines that have been tried. Each but the first is told from where it parts from the others. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import Confirm from "../../ui/Confirm.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { type Analysis, sharedLength } from "./analysis.svelte";

  const MOVES_TOLD = 4;

  const { analysis }: { analysis: Analysis } = $props();
  const { lines, chosen, depth } = $derived(analysis);
  const { module, seating } = $derived(analysis.board);
  let removing: number | undefined = $state();

  function remove(index: number): void {
    removing = undefined;
    void analysis.remove(index);
  }
</script>

<section class="card">
  <h2>{t("analysis-lines")}</h2>
  <input
    type="range"
    max={analysis.line.length}
    value={depth}
    aria-label={t("go-to-move")}
    oninput={({ currentTarget }) => analysis.goTo(currentTarget.valueAsNumber)}
  >
  <ul class="column">
    {#each lines as line, index (index)}
      {const parting = $derived(
        Math.max(0, ...lines.slice(0, index).map((other) => sharedLength(line, other))),
      )}
      {const told = $derived(
        line
          .slice(parting, parting + MOVES_TOLD)
          .map(({ seat, action }) => module.values.deed(seating.name(seat), action)),
      )}
      {const name = $derived(t("analysis-line", { number: index + 1 }))}
      <li>
        <button
          type="button"
          class="button line"
          aria-current={index === chosen}
          onclick={() => analysis.goTo(parting + 1, index)}
        >
          {name}
          <span class="soft">
            {t("analysis-line-moves", { move: parting + 1, moves: told.join(" · ") })}{line.length >
            parting + MOVES_TOLD
              ? "…"
              : ""}
          </span>
        </button>
        <button
          type="button"
          class="button quiet"
          aria-label="{t("analysis-remove")}: {name}"
          onclick={() => (removing = index)}
        >
          <Icon name="bin" />
        </button>
      </li>
    {/each}
  </ul>
</section>
{#if removing !== undefined}
  {const index = $derived(removing)}
  <Confirm
    title={t("analysis-remove")}
    about={t("analysis-line", { number: index + 1 })}
    act={() => remove(index)}
    onclose={() => (removing = undefined)}
  />
{/if}

<style>
  input {
    width: 100%;
    height: 44px;
    margin: 0;
    accent-color: var(--accent);
  }

  ul {
    gap: 0.4rem;
  }

  li {
    display: flex;
  }

  .button.line {
    display: block;
    flex: 1;
    padding: 0.35rem 0.7rem;
    text-align: start;
  }

  .line[aria-current="true"] {
    border: 2px solid var(--accent);
    background: var(--lit);
  }

  span {
    display: block;
    font-size: 0.95rem;
    font-weight: 400;
  }
</style>
