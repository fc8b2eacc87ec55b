<!-- A small button beside a board, with its word under its picture. It is there only while it is of use. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import Icon, { type IconName } from "../ui/Icon.svelte";

  interface Props {
    icon: IconName;
    label: string;
    onclick: () => void;
    /** Whether it is what the game is waiting for. */
    lit?: boolean;
    quiet?: boolean;
  }

  const { icon, label, onclick, lit = false, quiet = false }: Props = $props();
  let hasFocus = false;

  // When it goes, the keyboard's place goes on to the board. A browser may blur it as it is removed.
  onDestroy(() => {
    if (!hasFocus) return;
    const find = (selector: string) => document.querySelector<HTMLElement>(selector);
    (find("main .controls button") ?? find('[data-rove][tabindex="0"]'))?.focus({
      preventScroll: true,
    });
  });
</script>

<button
  type="button"
  class={["button side", { primary: lit, quiet }]}
  {onclick}
  onfocus={() => (hasFocus = true)}
  onblur={() => queueMicrotask(() => (hasFocus = false))}
>
  <Icon name={icon} />
  {label}
</button>

<style>
  .button.side {
    flex: none;
    flex-direction: column;
    gap: 0;
    min-width: 3.4rem;
    padding: 0 0.2rem;
    font-size: 0.875rem;
    white-space: nowrap;
  }

  @media (min-width: 60rem) and (min-height: 36rem) {
    .button.side {
      flex-direction: row;
      gap: 0.45rem;
      padding-inline: 0.9rem;
      font-size: 1rem;
    }
  }
</style>
