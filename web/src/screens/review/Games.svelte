<!-- This device's finished games, its score against each level, and a way to open a record. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { LEVELS } from "../../board/seating";
  import { PRACTICE_LINK, reviewLink } from "../../browser/links";
  import { GAMES } from "../../games";
  import type { LevelScore, Listed, Refusal } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import GameList from "../../lists/GameList.svelte";
  import { isRemoved, removedCount } from "../../lists/removals.svelte";
  import { link } from "../../net/link";
  import { junction } from "../../net/platforms";
  import Page from "../../ui/Page.svelte";
  import Problem from "../../ui/Problem.svelte";
  import OpenRecord from "./OpenRecord.svelte";

  let listed: Listed[] | undefined = $state.raw();
  const tables = $derived(listed?.filter(({ table }) => !isRemoved(table)));
  let scores: LevelScore[] = $state.raw([]);
  let more = $state(false);
  let refusal: Refusal | undefined = $state.raw();

  async function list(): Promise<void> {
    more = false;
    const reply = await link.request({ type: "finished", skip: tables?.length ?? 0 });
    if (reply.type === "refused") {
      refusal = reply.refusal;
      return;
    }
    // A game that ended meanwhile pushes one from the last page onto this one.
    const fresh = reply.tables.filter(
      ({ table }) => !listed?.some((known) => known.table === table),
    );
    [listed, scores, more] = [[...(listed ?? []), ...fresh], reply.scores, reply.more];
  }

  async function countAgain(): Promise<void> {
    const reply = await link.request({ type: "finished", skip: 0 });
    if (reply.type === "finished") scores = reply.scores;
  }

  onMount(list);
  // A game that is removed no longer counts, so the scores are fetched again.
  $effect(() => {
    if (removedCount() > 0 && untrack(() => listed)) void countAgain();
  });
</script>

<Page title={t("your-games")}>
  {#each GAMES.filter(({ kind }) => scores.some(({ game }) => game === kind)) as {
    kind: game,
  } (game)}
    <div class="card">
      <table class="figures">
        <caption>
          {t("score-at", { game: t(`game-${game}`) })}
        </caption>
        <thead>
          <tr>
            <td></td>
            {#each ["won", "drawn", "lost"] as column (column)}
              <th scope="col">{t(`games-${column}`)}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each LEVELS as level (level)}
            {const score = $derived(
              scores.find((each) => each.game === game && each.bot === level),
            )}
            <tr>
              <th scope="row">{t(`option-level-${level}`)}</th>
              <td>{score?.won ?? 0}</td>
              <td>{score?.drawn ?? 0}</td>
              <td>{score?.lost ?? 0}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      <p class="soft">{t("score-counts")}</p>
    </div>
  {/each}
  {#if refusal}
    <Problem {refusal} />
  {:else if junction?.server.lost}
    <p class="card soft">{t("only-games-here")}</p>
  {:else if tables?.length === 0 && !more}
    <p class="card soft">{t("no-finished-games")}</p>
  {/if}
  {#if tables?.length}
    <a class="button" href={PRACTICE_LINK}>{t("progress")}</a>
    <GameList {tables} href={reviewLink} />
  {/if}
  {#if more}
    <button type="button" class="button" onclick={list}>{t("earlier-games")}</button>
  {/if}
  <OpenRecord />
</Page>
