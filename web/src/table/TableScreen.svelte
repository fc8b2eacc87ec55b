<!-- Opens a table, keeps it up to date, and hands it to its game. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { LOTUS } from "../art/kolam";
  import Ornament from "../art/Ornament.svelte";
  import type { Pass, Refusal, TableId } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";
  import { whyRefused } from "../i18n/refusals";
  import { follow } from "../net/follow";
  import { type Link, type Message, willPass } from "../net/link";
  import Join from "../online/Join.svelte";
  import PachisiTable from "../pachisi/PachisiTable.svelte";
  import { type Scene as PachisiScene, pachisi } from "../pachisi/presenter";
  import PallanguzhiTable from "../pallanguzhi/PallanguzhiTable.svelte";
  import { type Scene as PallanguzhiScene, pallanguzhi } from "../pallanguzhi/presenter";
  import { HOME_LINK } from "../router.svelte";
  import { arrive } from "../ui/input";
  import { Table } from "./table.svelte";

  type Opened =
    | { game: "pallanguzhi"; table: Table<PallanguzhiScene> }
    | { game: "pachisi"; table: Table<PachisiScene> };

  const { link, id, key }: { link: Link; id: TableId; key?: string } = $props();
  let opened: Opened | undefined = $state.raw();
  let refusal: Refusal | undefined = $state.raw();
  /** What the link offers, until that is taken up or turned down. */
  let offer: Pass | undefined = $state.raw();

  function openTable(update: Message<"update">): Opened {
    return update.view.game.board.game === "pachisi"
      ? { game: "pachisi", table: new Table(link, update, pachisi, key) }
      : { game: "pallanguzhi", table: new Table(link, update, pallanguzhi, key) };
  }

  function offerIn({ pass, view }: Message<"update">): Pass | undefined {
    if (pass?.kind === "seat") return view.keys?.seats[pass.seat] ? undefined : pass;
    return pass?.kind === "invitation" && !view.keys ? pass : undefined;
  }

  function update(message: Message<"update">): void {
    refusal = undefined;
    if (!opened || offer) offer = offerIn(message);
    if (opened) opened.table.receive(message);
    else opened = openTable(message);
    if (offer) opened.table.catchUp();
  }

  onMount(() => {
    const stop = follow(
      link,
      { table: id, key },
      {
        update,
        reacted: (reacted) => opened?.table.hear(reacted),
        trouble: (why) => opened?.table.explain(() => whyRefused(why)),
        refused(why) {
          if (!opened || !willPass(why)) refusal = why;
        },
      },
    );
    return () => {
      stop();
      opened?.table.catchUp();
    };
  });

  function visibilityChanged(): void {
    if (document.hidden) opened?.table.playback.nudge();
    else opened?.table.comeBack();
  }
</script>

<svelte:document onvisibilitychange={visibilityChanged} />

{#if refusal}
  <main>
    <Ornament kolam={LOTUS} height="7rem" />
    <h1 {@attach arrive}>{whyRefused(refusal)}</h1>
    {#if refusal.code === "not-your-table"}
      <p>{t("ask-for-invitation")}</p>
    {/if}
    <a class="button primary" href={HOME_LINK}>{t("all-games")}</a>
  </main>
{:else if !opened}
  <main class="opening">
    <Ornament kolam={LOTUS} height="7rem" />
    <p class="soft">{t("opening")}</p>
  </main>
{:else if offer}
  <Join table={opened.table as Table<unknown>} pass={offer} watch={() => (offer = undefined)} />
{:else if opened.game === "pallanguzhi"}
  <PallanguzhiTable table={opened.table} />
{:else}
  <PachisiTable table={opened.table} />
{/if}

<style>
  main {
    display: grid;
    gap: 1.5rem;
    place-content: center;
    justify-items: center;
    max-width: 36rem;
    min-height: 100dvh;
    margin: auto;
    padding: 1rem;
    text-align: center;
  }

  /* Seen only on a slow line. */
  .opening {
    animation: appear 300ms 400ms backwards;
  }
</style>
