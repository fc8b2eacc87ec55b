<!-- Why something was refused, if it was. -->
<script lang="ts">
  import type { HTMLAttributes } from "svelte/elements";
  import { type Setback, whyRefused } from "../i18n/refusals";

  const { refusal, ...rest }: { refusal?: Setback } & HTMLAttributes<HTMLElement> = $props();
</script>

{#if refusal}
  <p class="problem" role="alert" {...rest}>{whyRefused(refusal)}</p>
{/if}
