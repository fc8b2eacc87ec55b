<!-- Settings, and resigning with its "are you sure". -->
<script lang="ts" generics="Scene">
  import type { Seat } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { once } from "../ui/input";
  import LanguagePicker from "../ui/LanguagePicker.svelte";
  import SettingsForm from "../ui/SettingsForm.svelte";
  import type { Table } from "./table.svelte";

  interface Props {
    table: Table<Scene>;
    onclose: () => void;
    spellOut: () => void;
    showPlayers: () => void;
  }

  const { table, onclose, spellOut, showPlayers }: Props = $props();
  const { sides } = $derived(table.view.game);
  const ownSides = $derived(
    sides.filter((side) => side.some((seat) => table.seating.isHere(seat))),
  );
  let resigning = $state(false);

  function resign(side: Seat[]): void {
    const seat = side.find((member) => table.seating.isHere(member));
    if (seat) void table.send({ type: "resign", seat });
    onclose();
  }
</script>

{#if resigning}
  <Dialog title={t("resign-question")} {onclose} read>
    <p>{sides.length > 2 ? t("resign-hands-over") : t("resign-concedes")}</p>
    {#each ownSides as side (side.join())}
      <button type="button" class="button primary" onclick={once(() => resign(side))}>
        {ownSides.length > 1 ? t("resign-as", { name: table.seating.sideName(side) }) : t("resign")}
      </button>
    {/each}
    <button type="button" class="button" data-first onclick={once(onclose)}>
      {t("keep-playing")}
    </button>
  </Dialog>
{:else}
  <Dialog title={t("menu")} {onclose}>
    <div class="button-row">
      <button type="button" class="button" onclick={spellOut}>{t("position-in-words")}</button>
      {#if !table.view.shared}
        <button type="button" class="button" onclick={showPlayers}>{t("players")}</button>
      {/if}
      {#if !table.view.result && ownSides.length > 0}
        <button type="button" class="button" onclick={() => (resigning = true)}>
          {t("resign")}
        </button>
      {/if}
    </div>
    <SettingsForm game={table.view.game.board.game} />
    <LanguagePicker />
  </Dialog>
{/if}
