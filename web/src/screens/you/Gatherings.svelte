<script lang="ts">
  import { gatheringLink } from "../../browser/links";
  import type { ListedGathering } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import FirstFew from "../../lists/FirstFew.svelte";
  import Icon from "../../ui/Icon.svelte";

  const { gatherings }: { gatherings: ListedGathering[] } = $props();
</script>

<FirstFew title={t("your-gatherings")} all={gatherings} few={3}>
  {#snippet children(shown)}
    <ul class="cards">
      {#each shown as { gathering, title } (gathering)}
        <li class="column">
          <a class="button" href={gatheringLink(gathering)}
            ><Icon name="wall" /><bdi>{title}</bdi></a
          >
        </li>
      {/each}
    </ul>
  {/snippet}
</FirstFew>

<style>
  .button {
    gap: 0.8rem;
    justify-content: start;
    min-height: 3.5rem;
    border-color: var(--line);
    border-radius: 1.1rem;
    text-align: start;
  }

  bdi {
    min-width: 0;
  }
</style>
