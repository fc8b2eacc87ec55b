<!-- The first three places, on the steps of a verandah. Its size follows the text's. -->
<script lang="ts">
  import { FESTIVE } from "../../../art/kolam";
  import Ornament from "../../../art/Ornament.svelte";
  import type { ContestView } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import Face from "../Face.svelte";
  import type { Group } from "../group.svelte";
  import { inPoints } from "./words";

  /** A place that more share names only these. The standings have the rest. */
  const MOST_NAMED = 3;

  const { group, contest }: { group: Group; contest: ContestView } = $props();
  const steps = $derived(
    [1, 2, 3]
      .map((place) => ({ place, holders: contest.standings.filter((it) => it.place === place) }))
      .filter(({ holders }) => holders.length > 0),
  );
</script>

<div class="podium floor">
  <div class="kolam"><Ornament kolam={FESTIVE} height="100%" /></div>
  <ol aria-label={t("podium")}>
    {#each steps as { place, holders } (place)}
      {const named = $derived(holders.slice(0, MOST_NAMED))}
      <li style:--place={place} style:order={place === 2 ? 0 : place}>
        <span class="faces">
          {#each named.flatMap(({ members }) => members).slice(0, 2) as member (member)}
            <Face member={group.member(member)} />
          {/each}
        </span>
        {#each named as { members } (members.join())}
          <bdi>{group.side(members)}</bdi>
        {/each}
        {#if holders.length > named.length}
          <span>+{holders.length - named.length}</span>
        {/if}
        <span class="step">
          <strong>{place}</strong>
          {t("podium-points", { points: inPoints(holders[0]?.points ?? 0) })}
        </span>
      </li>
    {/each}
  </ol>
</div>

<style>
  .podium {
    position: relative;
    overflow: hidden;
    border-radius: 1rem;
  }

  .kolam {
    position: absolute;
    inset: 0.4em 0;
    opacity: 0.22;
  }

  ol {
    position: relative;
    display: flex;
    gap: 0.25em;
    align-items: end;
    justify-content: center;
    padding: 1em 0.3em 0;
  }

  li {
    display: grid;
    flex: 0 1 11em;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2em;
    min-width: 0;
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
    --portrait: calc(3.1em - 0.3em * var(--place));
  }

  .faces {
    display: flex;
    justify-content: center;
  }

  .step {
    display: grid;
    align-content: start;
    min-height: calc(7.6em - 1.3em * var(--place));
    padding-top: 0.3em;
    border-top: 0.3em solid #dcae57;
    border-radius: 0.4em 0.4em 0 0;
    background: linear-gradient(#7f4218, #4d240c);
    font-size: max(0.875rem, 0.85em);
    font-weight: 400;
  }

  strong {
    color: var(--gold);
    font: 2em / 1.1 var(--display);
  }
</style>
