<!-- A modal dialog, open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../i18n/i18n.svelte";
  import Icon from "./Icon.svelte";

  interface Props {
    title: string;
    onclose: () => void;
    /** Drawn above the title, which is then centred. */
    crest?: Snippet;
    children: Snippet;
  }

  const { title, onclose, crest, children }: Props = $props();
  const id = $props.id();

  function showModal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    const closeOnBackdrop = (event: MouseEvent): void => {
      if (event.target === dialog && event.detail < 2) dialog.close();
    };
    dialog.addEventListener("click", closeOnBackdrop);
    dialog.showModal();
    dialog.querySelector<HTMLElement>("[data-first]")?.focus();
    return () => {
      if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus();
    };
  }
</script>

<dialog {@attach showModal} {onclose} aria-labelledby={id} class={{ crested: crest }}>
  <div class="sheet">
    <button type="button" class="button quiet close" aria-label={t("close")} onclick={onclose}>
      <Icon name="close" />
    </button>
    {@render crest?.()}
    <h2 {id}>{title}</h2>
    {@render children()}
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
  }

  dialog::backdrop {
    background: #1d0d0973;
  }

  .sheet {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    padding: 1.25rem min(1.5rem, 4vw) 1.4rem;
  }

  h2 {
    padding-right: 2.5rem;
    font-size: 1.4rem;
  }

  .close {
    position: absolute;
    top: 0.6rem;
    right: 0.5rem;
  }

  .crested {
    width: min(25rem, 100vw - 1rem);
    text-align: center;
  }

  .crested h2 {
    padding: 0 1.5rem;
    font-size: 1.8rem;
  }

  @media (max-height: 30rem) {
    .sheet {
      gap: 0.6rem;
    }
  }
</style>
