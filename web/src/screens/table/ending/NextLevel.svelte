<!-- The offer of a harder or an easier opponent. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Medallion from "../../../art/Medallion.svelte";
  import { redirect } from "../../../browser/visits.svelte";
  import type { Occupant, SeatPlayer } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import { link } from "../../../net/link";
  import { chooseLevel } from "../../../setup/last-game";
  import { NewGame } from "../../../setup/new-game.svelte";
  import Problem from "../../../ui/Problem.svelte";
  import type { Table } from "../table.svelte";
  import { levelFaced, type Offer, offerAfter, RUN } from "./next-level";

  const { table }: { table: Table } = $props();
  const newGame = new NewGame(redirect);
  let offer: Offer | undefined = $state.raw();

  onMount(async () => {
    const { id, view } = table;
    if (!levelFaced(view)) return;
    const reply = await link.request({ type: "finished", skip: 0 });
    if (reply.type === "finished") offer = offerAfter(id, reply.tables);
  });

  function play(level: string): void {
    const { module, view } = table;
    const seated = (occupant: Occupant): SeatPlayer =>
      occupant.kind === "person"
        ? { kind: "person", name: occupant.name ?? undefined, emblem: occupant.emblem }
        : { kind: "computer", bot: level };
    const seats = Object.entries(view.seats).map(([seat, occupant]) => [seat, seated(occupant)]);
    chooseLevel(module, level);
    void newGame.start({
      game: module.kind,
      rules: view.game.rules,
      seats: Object.fromEntries(seats),
      near: view.near,
    });
  }
</script>

{#if offer}
  {const { level, way } = $derived(offer)}
  <p class="soft">{t(`level-${way}`, { count: RUN })}</p>
  <button type="button" class="button" onclick={() => play(level)}>
    <Medallion {level} />
    {t("level-play", { name: t(`creature-${level}`) })}
  </button>
  <Problem refusal={newGame.refusal} />
{/if}

<style>
  p {
    margin-bottom: -0.35rem;
    font-size: 0.95rem;
  }
</style>
