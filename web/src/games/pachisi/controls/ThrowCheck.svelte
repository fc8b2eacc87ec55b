<!-- The check of a record's throws, if it has their proof. -->
<script lang="ts">
  import type { CheckProps } from "../../module";
  import { boardOf } from "../words/standing";
  import Fairness from "./Fairness.svelte";
  import { keepCommitment, throwsIn } from "./fairness";

  const { record, table }: CheckProps = $props();
  const { text, start, moves } = $derived(record);
  const header = (name: string): string =>
    text.match(new RegExp(`^${name}: *(.*)$`, "m"))?.[1] ?? "";
  const [commitment, seed, salts] = $derived([
    header("Commitment"),
    header("Seed"),
    header("Salts"),
  ]);
</script>

{#if seed && throwsIn(moves).length > 0}
  <Fairness
    proof={{
      commitment: table ? keepCommitment(table, commitment) : commitment,
      seed,
      salts: salts.match(/\w+/g) ?? [],
    }}
    rules={boardOf(start).rules}
    seats={start.seats}
    log={moves}
  />
{/if}
