<script lang="ts">
  import Tally from "../../../board/Tally.svelte";
  import { t } from "../../../i18n/i18n.svelte";
  import type { LiveTable } from "../../module";
  import type { Scene } from "../board/scene";
  import Fairness from "../controls/Fairness.svelte";
  import { keepCommitment, saltsInOrder, throwsIn } from "../controls/fairness";
  import { boardOf, scores } from "../words/standing";

  const { table }: { table: LiveTable<Scene> } = $props();
  const { proof, game } = $derived(table.view);
</script>

<Tally scores={scores(game, table.seating)} unit={t("unit-pieces-home")} />
{#if proof?.seed && table.skipped === 0 && throwsIn(table.log).length > 0}
  <Fairness
    proof={{
      commitment: keepCommitment(table.id, proof.commitment),
      seed: proof.seed,
      salts: saltsInOrder(proof, game.seats),
    }}
    rules={boardOf(game).rules}
    seats={game.seats}
    log={table.log}
  />
{/if}
