<script lang="ts">
  import Tally from "../../../board/Tally.svelte";
  import { t } from "../../../i18n/i18n.svelte";
  import type { LiveTable } from "../../module";
  import type { Scene } from "../board/scene";
  import { check, keepCommitment, saltsInOrder } from "../controls/fairness";
  import { boardOf, scores } from "../words/standing";

  const { table }: { table: LiveTable<Scene> } = $props();
  const { proof, game } = $derived(table.view);

  /** The review shows the whole check, but a failure must not wait to be looked for. */
  const hasFailed = $derived.by(() => {
    if (!proof?.seed || table.skipped > 0) return false;
    const commitment = keepCommitment(table.id, proof.commitment);
    const given = { commitment, seed: proof.seed, salts: saltsInOrder(proof, game.seats) };
    return check(given, boardOf(game).rules, table.log) === "false";
  });
</script>

<Tally scores={scores(game, table.seating)} unit={t("unit-pieces-home")} />
{#if hasFailed}
  <p class="problem" role="alert">{t("fair-false")}</p>
{/if}
