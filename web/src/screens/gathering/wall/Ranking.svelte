<!-- The standings, to be read across a room. It shows as many as its box has room for. -->
<script lang="ts">
  import type { ContestView } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import { inPoints } from "../contest/words";
  import type { Group } from "../group.svelte";

  const { group, contest }: { group: Group; contest: ContestView } = $props();
</script>

<ol aria-label={t("standings")}>
  {#each contest.standings as { place, members, points } (members.join())}
    <li>
      <span class="soft">{place}</span>
      <bdi>{group.side(members)}</bdi>
      <strong>{inPoints(points)}</strong>
    </li>
  {/each}
</ol>

<style>
  /* Rows that do not fit run into further columns, which are cut off whole. */
  ol {
    flex: 1;
    min-height: 0;
    overflow: hidden;
    columns: 13em;
    column-fill: var(--fill, auto);
    column-gap: 1.5em;
  }

  li {
    display: flex;
    gap: 0.5em;
    border-top: 1px solid var(--line);
    padding-block: 0.2em;
    line-height: 1.2;
    break-inside: avoid;
  }

  span {
    min-width: 1.2em;
    text-align: end;
  }

  bdi {
    flex: 1;
    min-width: 0;
  }
</style>
