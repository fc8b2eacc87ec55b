<script lang="ts">
  import type { ContestView } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import type { Group } from "../group.svelte";
  import { inPoints } from "./words";

  const FEW = 12;

  const { group, contest }: { group: Group; contest: ContestView } = $props();
  const hasTieBreaks = $derived(contest.plan.format.kind !== "knock-out");
  const isOwn = (members: number[]): boolean => members.includes(group.own.member ?? -1);
  let showsAll = $state(false);
  const rows = $derived(
    contest.standings.filter(({ members }, index) => showsAll || index < FEW || isOwn(members)),
  );
</script>

<table class="figures" aria-label={t("standings")}>
  <thead>
    <tr>
      <th scope="col"><span class="unseen">{t("standing-place")}</span></th>
      <th scope="col"><span class="unseen">{t("member-name")}</span></th>
      <th scope="col">{t("standing-points")}</th>
      {#if hasTieBreaks}
        <th scope="col" class="soft minor">{t("standing-tie-breaks")}</th>
      {/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as { place, members, points, buchholz, sonneborn_berger, playing } (members.join())}
      <tr class={{ own: isOwn(members) }}>
        <td>{place}</td>
        <th scope="row">
          <bdi>{group.side(members)}</bdi>
          {#if !playing && contest.stage !== "finished"}
            <span class="soft minor">{t("not-entered")}</span>
          {/if}
        </th>
        <td><strong>{inPoints(points)}</strong></td>
        {#if hasTieBreaks}
          <td class="soft minor">{inPoints(buchholz)} · {inPoints(sonneborn_berger)}</td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>
{#if rows.length < contest.standings.length}
  <button type="button" class="button quiet" onclick={() => (showsAll = true)}>
    {t("show-all")} ({contest.standings.length})
  </button>
{/if}

<style>
  table {
    font-size: 1rem;
  }

  td {
    padding: 0.25rem 0.3rem;
    white-space: nowrap;
  }

  tbody th {
    width: 100%;
    font-size: clamp(0.875rem, 4.2vw, 1rem);
    overflow-wrap: anywhere;
  }

  thead th {
    padding-inline: 0.3rem;
    font-size: 0.875rem;
  }

  .minor {
    font-size: 0.875rem;
    font-weight: 400;
  }

  .own {
    background: var(--lit);
  }
</style>
