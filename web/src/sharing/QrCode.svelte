<script lang="ts">
  import { encode } from "uqr";
  import { t } from "../i18n/i18n.svelte";

  const { text }: { text: string } = $props();
  const { data, size } = $derived(encode(text, { ecc: "M", border: 4 }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={t("qr-code")} shape-rendering="crispEdges">
  <path d={squares} />
</svg>

<style>
  /* The code is dark on light in either theme, since every camera can read that. */
  svg {
    flex: none;
    width: var(--qr-size, 10rem);
    max-width: 100%;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: #fffaf0;
    fill: var(--lacquer);
  }
</style>
