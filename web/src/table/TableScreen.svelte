<!-- Opens a table, keeps it up to date, and hands it to its game. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { LOTUS } from "../art/kolam";
  import Ornament from "../art/Ornament.svelte";
  import type { Refusal, TableId } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";
  import { whyRefused } from "../i18n/refusals";
  import type { Link, Message } from "../net/link";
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

  const RETRY_MS = 2000;

  const { link, id }: { link: Link; id: TableId } = $props();
  let opened: Opened | undefined = $state.raw();
  let refusal: Refusal | undefined = $state.raw();

  function sitDown(update: Message<"update">): Opened {
    return update.view.game.board.game === "pachisi"
      ? { game: "pachisi", table: new Table(link, update, pachisi) }
      : { game: "pallanguzhi", table: new Table(link, update, pallanguzhi) };
  }

  onMount(() => {
    const table = id;
    let present = true;
    async function open(): Promise<void> {
      if (!present) return;
      const reply = await link.request({ type: "open", table, since: opened?.table.view.version });
      refusal = reply.type === "refused" ? reply.refusal : undefined;
      if (refusal?.code === "unavailable") setTimeout(open, RETRY_MS);
    }
    const stopListening = link.listen({
      update(update) {
        if (update.table !== table) return;
        if (opened) opened.table.receive(update);
        else if (update.id !== null) opened = sitDown(update);
      },
      reconnected: open,
    });
    void open();
    return () => {
      present = false;
      stopListening();
      opened?.table.catchUp();
      void link.request({ type: "close", table });
    };
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden && opened?.table.playback.nudge()} />

{#if refusal}
  <main>
    <Ornament kolam={LOTUS} height="7rem" />
    <h1 {@attach arrive}>{whyRefused(refusal)}</h1>
    <a class="button primary" href={HOME_LINK}>{t("all-games")}</a>
  </main>
{:else if opened?.game === "pallanguzhi"}
  <PallanguzhiTable {link} table={opened.table} />
{:else if opened?.game === "pachisi"}
  <PachisiTable {link} table={opened.table} />
{/if}

<style>
  main {
    display: grid;
    gap: 1.5rem;
    place-content: center;
    justify-items: center;
    min-height: 100dvh;
    padding: 1rem;
    text-align: center;
  }
</style>
