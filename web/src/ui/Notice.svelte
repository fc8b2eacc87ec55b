<!-- A band above the screen, which makes room for it so that nothing is covered. -->
<script lang="ts">
  import { t } from "../i18n/i18n.svelte";
  import Icon from "./Icon.svelte";

  interface Props {
    words: string | undefined;
    /** Whether it is usually over too soon to be worth a word, and so should come late. */
    passing?: boolean;
    onclose?: () => void;
  }

  const { words, passing = false, onclose }: Props = $props();
  let height = $state(0);

  // A table fills the window, and must fit in what is left.
  $effect(() => document.documentElement.style.setProperty("--notice-height", `${height}px`));
</script>

<div class="band" role="status" bind:offsetHeight={height}>
  {#if words}
    <div class={["notice", { passing }]}>
      <p>{words}</p>
      {#if onclose}
        <button type="button" aria-label={t("close")} onclick={onclose}>
          <Icon name="close" />
        </button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .band {
    position: sticky;
    top: 0;
    z-index: 2;
  }

  .notice {
    display: flex;
    align-items: center;
    justify-content: center;
    overflow: hidden;
    background: var(--ink);
    color: var(--page);
  }

  .passing {
    animation: unfold 200ms 700ms backwards;
  }

  p {
    padding: 0.3rem 0.6rem;
    font-size: clamp(0.875rem, 3.6vmin, 1rem);
    line-height: 1.2;
  }

  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    color: inherit;
  }

  button:focus-visible {
    outline-color: var(--page);
    outline-offset: -6px;
  }

  @keyframes unfold {
    from {
      max-height: 0;
    }

    to {
      max-height: 6rem;
    }
  }
</style>
