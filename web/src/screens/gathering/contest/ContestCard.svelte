<!-- The contest that is going on, or else the latest. -->
<script lang="ts">
  import { rulesLink } from "../../../browser/links";
  import { moduleFor } from "../../../games";
  import type { ContestView } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import { titleOf } from "../../../setup/ways";
  import Choice from "../../../ui/Choice.svelte";
  import type { Group } from "../group.svelte";
  import Controls from "./Controls.svelte";
  import Downloads from "./Downloads.svelte";
  import OwnPart from "./OwnPart.svelte";
  import Pairings from "./Pairings.svelte";
  import Podium from "./Podium.svelte";
  import Standings from "./Standings.svelte";
  import { awaited, headline, regulations } from "./words";

  const { group, contest }: { group: Group; contest: ContestView } = $props();
  const { plan, stage, round } = $derived(contest);
  let shown: "standings" | "pairings" = $state("standings");
</script>

<section class="card">
  <header>
    <h2>{headline(contest)}</h2>
    <p class="soft">
      {t(`format-${plan.format.kind}`)} · {titleOf(moduleFor(plan.game), plan.rules)}
    </p>
    <p>{awaited(contest)}</p>
  </header>
  {#if stage === "finished"}
    <Podium {group} {contest} />
  {:else}
    <OwnPart {group} {contest} />
  {/if}
  {#if group.isOrganiser && stage !== "finished"}
    <Controls {group} {contest} />
  {/if}
  {#if round}
    <Choice
      legend={t("contest-show")}
      values={["standings", "pairings"]}
      value={shown}
      label={(each) => t(each)}
      onchange={(each) => (shown = each)}
    />
    {#if shown === "standings"}
      <Standings {group} {contest} />
    {:else}
      <Pairings {group} {contest} latest={round} />
    {/if}
  {:else if contest.partners}
    <ul class="points">
      {#each contest.standings as { members } (members.join())}
        <li>
          {members.length > 1
            ? group.side(members)
            : t("name-pair", { first: group.side(members), second: t("name-computer") })}
        </li>
      {/each}
    </ul>
  {/if}
  <details class="fold">
    <summary>{t("contest-regulations")}</summary>
    <ul class="points">
      {#each regulations(contest) as sentence (sentence)}
        <li>{sentence}</li>
      {/each}
    </ul>
    <a class="button" href={rulesLink(plan.game, plan.rules)}>{t("full-rules")}</a>
  </details>
  <Downloads
    {group}
    contest={contest.contest}
    hasResults={round !== null}
    isOver={stage === "finished"}
  />
</section>

<style>
  h2 {
    font-size: 1.45rem;
  }

  .points {
    margin-bottom: 0.5rem;
    padding-left: 1.1em;
    list-style: disc;
  }
</style>
