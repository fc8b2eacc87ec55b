<!-- The way on from a contest's game, which has no rematch. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { HOME_LINK, tableLink } from "../../../browser/links";
  import { redirect } from "../../../browser/visits.svelte";
  import { t } from "../../../i18n/i18n.svelte";
  import type { Venue } from "../venue.svelte";

  /** `children` are further buttons. */
  const { venue, children }: { venue: Venue; children: Snippet } = $props();
  const { next, link } = $derived(venue);
</script>

<div class="button-row">
  {#if next}
    <button
      type="button"
      class="button primary"
      data-first
      onclick={() => redirect(tableLink(next))}
    >
      {t("next-game")}
    </button>
  {:else}
    <a class="button primary" data-first data-back href={link ?? HOME_LINK}>
      {t(link ? "back-to-gathering" : "all-games")}
    </a>
  {/if}
  {@render children()}
</div>
