<!-- Settings, and resigning with its "are you sure". -->
<script lang="ts">
  import type { RecordView, Seat } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { whyRefused } from "../../i18n/refusals";
  import { link } from "../../net/link";
  import SettingsForm from "../../profile/SettingsForm.svelte";
  import SaveRecord from "../../sharing/SaveRecord.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import LanguagePicker from "../../ui/LanguagePicker.svelte";
  import CallOff, { callOffLabel } from "./people/CallOff.svelte";
  import type { Table } from "./table.svelte";

  interface Props {
    table: Table;
    onclose: () => void;
    spellOut: () => void;
    showPlayers: () => void;
  }

  const { table, onclose, spellOut, showPlayers }: Props = $props();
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

  function resign(side: Seat[]): void {
    const seat = side.find((member) => table.seating.isHere(member));
    if (seat) void table.send({ type: "resign", seat });
    onclose();
  }
</script>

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
    <div class="button-row">
      <button type="button" class="button" onclick={spellOut}>{t("position-in-words")}</button>
      <button type="button" class="button" onclick={save}>{t("save-game")}</button>
      {#if !table.view.shared}
        <button type="button" class="button" onclick={showPlayers}>{t("players")}</button>
      {/if}
      {#if !table.view.result && ownSides.length > 0 && (hasOpponent || !callOff)}
        <button type="button" class="button" onclick={() => (resigning = true)}>
          {t("resign")}
        </button>
      {/if}
      {#if callOff}
        <button type="button" class="button" onclick={() => (callingOff = true)}>
          {t(callOff)}
        </button>
      {/if}
    </div>
    <SettingsForm modules={[table.module]} help={table.view.help} />
    <LanguagePicker />
  </Dialog>
{/if}
