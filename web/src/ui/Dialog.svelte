<!-- A modal dialog, open for as long as it is mounted. Escape and Back close it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { closeOnBack } from "../browser/visits.svelte";
  import { t } from "../i18n/i18n.svelte";
  import Icon from "./Icon.svelte";
  import { noteAppearance } from "./taps";

  interface Props {
    title: string;
    onclose: () => void;
    /** This is drawn above the title, which is then centred. */
    crest?: Snippet;
    /** Whether a screen reader should read out the whole of it on opening. */
    read?: boolean;
    /** Whether a tap on the backdrop does nothing, as suits a question that closing would answer. */
    insistent?: boolean;
    /** Whether it keeps to an edge of the screen, and leaves the rest in sight. */
    docked?: boolean;
    children: Snippet;
  }

  const {
    title,
    onclose,
    crest,
    read = false,
    insistent = false,
    docked = false,
    children,
  }: Props = $props();
  const id = $props.id();

  function showModal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    const closeOnBackdrop = (event: MouseEvent): void => {
      if (event.target === dialog && !insistent) dialog.close();
    };
    dialog.addEventListener("click", closeOnBackdrop);
    dialog.showModal();
    noteAppearance();
    // On a short screen, scrolling to that button would take the heading out of sight.
    dialog.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
    const forget = closeOnBack(dialog);
    return () => {
      forget();
      if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus();
    };
  }
</script>

<dialog
  {@attach showModal}
  {onclose}
  aria-labelledby={id}
  aria-describedby={read ? `${id}-body` : undefined}
  class={{ crested: crest, docked }}
>
  <button type="button" class="button quiet close" aria-label={t("close")} onclick={onclose}>
    <Icon name="close" />
  </button>
  <div class="sheet column">
    {@render crest?.()}
    <h2 {id}>{title}</h2>
    <div id="{id}-body" class="body column">{@render children()}</div>
  </div>
</dialog>

<style>
  dialog {
    width: min(34rem, 100vw - 1rem);
    max-width: none;
    max-height: calc(100dvh - 1rem);
    padding: 0;
    border: 1px solid var(--edge);
    border-radius: 1.25rem;
    background: var(--panel);
    box-shadow: 0 1.5rem 4rem var(--shadow);
    color: inherit;
    scroll-padding-top: 3.5rem;
  }

  dialog::backdrop {
    background: #240a04c4;
  }

  .sheet {
    gap: 1rem;
    padding: 1.25rem var(--gutter) 1.4rem;
    --gutter: min(1.5rem, 4vw);
  }

  .body {
    gap: inherit;
  }

  h2 {
    padding-right: 2.5rem;
    font-size: 1.4rem;
  }

  /* It stays in reach when a long dialog scrolls. */
  .button.close {
    position: sticky;
    top: 0.5rem;
    z-index: 1;
    display: flex;
    height: 44px;
    margin: 0 0.5rem -44px auto;
    padding: 0;
    border-radius: 50%;
    background: var(--panel);
  }

  .crested {
    width: min(25rem, 100vw - 1rem);
    text-align: center;
  }

  .crested h2 {
    padding: 0;
    font-size: 1.7rem;
  }

  dialog.docked {
    width: 100%;
    height: var(--dock-height);
    margin: auto 0 0;
    border: 0;
    border-radius: 0;
    box-shadow: 0 0 1.5rem var(--shadow);
  }

  dialog.docked::backdrop {
    background: none;
  }

  .docked .sheet {
    gap: min(1rem, 1.2vh);
    --gutter: max(min(1.5rem, 4vw), 50vw - 15rem);
  }

  @media (min-aspect-ratio: 6 / 5) {
    dialog.docked {
      width: var(--dock-width);
      height: 100%;
      max-height: none;
      margin: 0 0 0 auto;
    }

    .docked .sheet {
      gap: min(1.4rem, 2vh);
      --gutter: min(1.5rem, 2vw);
    }
  }

  @media (max-height: 30rem) {
    .sheet {
      gap: 0.6rem;
    }
  }
</style>
