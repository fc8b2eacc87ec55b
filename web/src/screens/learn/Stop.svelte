<!-- One stop on a path: a round picture, its name, and whether it has been done. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../i18n/i18n.svelte";
  import Icon from "../../ui/Icon.svelte";

  interface Props {
    href: string;
    name: string;
    about: string;
    isDone?: boolean;
    /** Whether it is the one to do now. */
    isNext?: boolean;
    children: Snippet;
  }

  const { href, name, about, isDone = false, isNext = false, children }: Props = $props();
</script>

<li class={{ done: isDone, next: isNext }}>
  <a class="button" {href} aria-current={isNext ? "step" : undefined}>
    <span class="round">
      <span class="picture floor" aria-hidden="true">{@render children()}</span>
      {#if isDone || isNext}
        <span class="badge"><Icon name={isDone ? "tick" : "play"} /></span>
      {/if}
    </span>
    <span class="words">
      <strong>{name}</strong>
      <small>{about}</small>
      {#if isDone}
        <span class="unseen">{t("stop-done")}</span>
      {/if}
    </span>
  </a>
</li>

<style>
  li {
    position: relative;
    padding-left: var(--from);
    --size: clamp(4.6rem, 21vw, 6rem);
    --from: 0rem;
    --swing: min(2.2rem, 7vw);
  }

  li:nth-child(even) {
    --from: var(--swing);
  }

  /* The path swings from each picture to the next, and is filled in behind whoever has gone along it. */
  li:not(:last-child)::before {
    position: absolute;
    top: 50%;
    left: calc(var(--size) / 2 + var(--swing) / 2 + 0.3rem);
    height: 100%;
    border-left: 4px dotted var(--kolam);
    content: "";
    rotate: -16deg;
  }

  li:nth-child(even):not(:last-child)::before {
    rotate: 16deg;
  }

  li.done:not(:last-child)::before {
    border-left-style: solid;
    border-left-color: var(--leaf);
  }

  .button {
    position: relative;
    display: flex;
    gap: 0.8rem;
    padding: 0.6rem 0.3rem;
    border: 0;
    background: none;
    text-align: start;
  }

  .round {
    position: relative;
    flex: none;
  }

  .picture {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    overflow: hidden;
    border: 3px solid #dcae57;
    border-radius: 50%;
    --zoom: 1.7;
    --portrait: calc(0.7 * var(--size));
  }

  .next .picture {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }

  .badge {
    position: absolute;
    right: -0.3rem;
    bottom: -0.2rem;
    display: grid;
    padding: 0.15rem;
    border: 2px solid var(--page);
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }

  .done .badge {
    background: var(--leaf);
  }

  .words {
    position: relative;
    flex: 1;
    min-width: 0;
  }

  strong {
    font: min(1.2rem, 5.2vw) / 1.3 var(--display);
  }
</style>
