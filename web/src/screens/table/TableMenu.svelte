<!-- All that can be done at a table besides moving. -->
<script lang="ts" module>
  export type Sheet = "help" | "log" | "menu" | "players" | "position" | "settings";
</script>

<script lang="ts">
  import type { RecordView, Seat } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { whyRefused } from "../../i18n/refusals";
  import { link } from "../../net/link";
  import SaveRecord from "../../sharing/SaveRecord.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon, { type IconName } from "../../ui/Icon.svelte";
  import CallOff, { callOffLabel } from "./people/CallOff.svelte";
  import type { Table } from "./table.svelte";

  interface Props {
    table: Table;
    onclose: () => void;
    open: (sheet: Sheet) => void;
  }

  const { table, onclose, open }: Props = $props();
  const { sides } = $derived(table.view.game);
  const ownSides = $derived(
    sides.filter((side) => side.some((seat) => table.seating.isHere(seat))),
  );
  const callOff = $derived(callOffLabel(table));
  /** Nobody would win if the other side's seats were all empty. */
  const hasOpponent = $derived(
    ownSides.length > 1 ||
      sides.some(
        (side) =>
          !ownSides.includes(side) && side.some((seat) => !table.seating.open.includes(seat)),
      ),
  );
  let resigning = $state(false);
  let callingOff = $state(false);
  let record: RecordView | undefined = $state.raw();

  function consequence(): string {
    const { seating } = table;
    const remote = (seat: Seat): boolean => seating.isRemote(seat);
    if (table.view.refereed) return "resign-in-contest";
    if (sides.length === 2)
      return ownSides.flat().some(remote) ? "resign-for-partner" : "resign-concedes";
    return sides.flat().some(remote) || seating.here.length > 1
      ? "resign-hands-over"
      : "resign-last";
  }

  async function save(): Promise<void> {
    const reply = await link.request({ type: "record", table: table.id, key: table.key });
    if (reply.type === "game") {
      record = reply;
      return;
    }
    table.explain(() => whyRefused(reply.refusal));
    onclose();
  }

  function replay(): void {
    onclose();
    table.replayLatest();
  }

  /** The message that says why a move cannot be taken back, for someone who is looking for Undo. */
  function whyNoUndo(): string | undefined {
    const { view, seating, log } = table;
    if (view.can_undo || view.result || view.refereed || !view.keys || log.length === 0)
      return undefined;
    if (view.takeback) return "refusal-already-asked";
    if (seating.open.length > 0 || view.game.seats.some((seat) => seating.isStoodInFor(seat))) {
      return "undo-needs-everyone";
    }
    return table.throwsAreFinal ? "undo-after-throw" : undefined;
  }

  function resign(side: Seat[]): void {
    const seat = side.find((member) => table.seating.isHere(member));
    if (seat) void table.send({ type: "resign", seat });
    onclose();
  }
</script>

{#snippet row(icon: IconName, key: string, onclick: () => void)}
  <button type="button" class="button row" {onclick}><Icon name={icon} />{t(key)}</button>
{/snippet}

{#if record}
  <Dialog title={t("save-game")} {onclose}><SaveRecord {record} /></Dialog>
{:else if callingOff}
  <CallOff {table} {onclose} />
{:else if resigning}
  <Dialog title={t("resign-question")} {onclose} read>
    <p>{t(consequence())}</p>
    {#each ownSides as side (side.join())}
      <button type="button" class="button primary" onclick={() => resign(side)}>
        {ownSides.length > 1 ? t("resign-as", { name: table.seating.sideName(side) }) : t("resign")}
      </button>
    {/each}
    <button type="button" class="button" data-first onclick={onclose}>
      {t("keep-playing")}
    </button>
  </Dialog>
{:else}
  <Dialog title={t("menu")} {onclose}>
    {const whyNot = $derived(whyNoUndo())}
    <div class="rows">
      {@render row("people", "players", () => open("players"))}
      {#if table.log.length > 0}
        {@render row("replay", "replay", replay)}
      {/if}
      {@render row("log", "moves", () => open("log"))}
      {@render row("book", "how-to-play", () => open("help"))}
      {@render row("dials", "settings", () => open("settings"))}
      {@render row("help", "position-in-words", () => open("position"))}
      {@render row("copy", "save-game", save)}
      {#if !table.view.result && ownSides.length > 0 && (hasOpponent || !callOff)}
        {@render row("flag", "resign", () => (resigning = true))}
      {/if}
      {#if callOff}
        {@render row("bin", callOff, () => (callingOff = true))}
      {/if}
    </div>
    {#if whyNot}
      <p class="soft">{t(whyNot)}</p>
    {/if}
  </Dialog>
{/if}

<style>
  .rows {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
  }
</style>
