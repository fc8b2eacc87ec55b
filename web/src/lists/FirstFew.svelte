<!-- A list that shows nothing while it is empty, and only its first few until asked. -->
<script lang="ts" generics="Item">
  import type { Snippet } from "svelte";
  import { t } from "../i18n/i18n.svelte";

  interface Props {
    title: string;
    all: Item[];
    few: number;
    children: Snippet<[Item[]]>;
  }

  const { title, all, few, children }: Props = $props();
  const id = $props.id();
  let showsAll = $state(false);
</script>

{#if all.length > 0}
  <section aria-labelledby={id}>
    <h2 {id} class="dotted">{title}</h2>
    {@render children(showsAll ? all : all.slice(0, few))}
    {#if !showsAll && all.length > few}
      <button type="button" class="button quiet" onclick={() => (showsAll = true)}>
        {t("show-all")} ({all.length})
      </button>
    {/if}
  </section>
{/if}

<style>
  h2 {
    margin: 0 0.4rem 0.5rem;
  }
</style>
