<!-- This device's finished games, its score against each level, and a way to open a record. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { LevelScore, Listed, Refusal } from "../generated/protocol";
  import { GAMES } from "../home/choices";
  import { t } from "../i18n/i18n.svelte";
  import { whyRefused } from "../i18n/refusals";
  import type { Link } from "../net/link";
  import { reviewLink } from "../router.svelte";
  import GameList from "../table/GameList.svelte";
  import { resultTitle } from "../table/result";
  import { LEVELS, Seating } from "../table/seating";
  import Page from "../ui/Page.svelte";
  import OpenRecord from "./OpenRecord.svelte";

  const { link }: { link: Link } = $props();
  let tables: Listed[] | undefined = $state.raw();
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
      ({ table }) => !tables?.some((known) => known.table === table),
    );
    [tables, scores, more] = [[...(tables ?? []), ...fresh], reply.scores, reply.more];
  }

  onMount(list);
</script>

<Page title={t("your-games")}>
  {#each GAMES.filter((game) => scores.some((score) => score.game === game)) as game (game)}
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
    <p class="problem" role="alert">{whyRefused(refusal)}</p>
  {:else if tables?.length === 0}
    <p class="card soft">{t("no-finished-games")}</p>
  {/if}
  {#if tables?.length}
    <GameList
      {tables}
      href={reviewLink}
      state={({ view }) => (view.result ? resultTitle(view.result, new Seating(view)) : "")}
    />
  {/if}
  {#if more}
    <button type="button" class="button" onclick={list}>{t("earlier-games")}</button>
  {/if}
  <OpenRecord {link} />
</Page>
