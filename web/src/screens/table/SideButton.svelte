<!-- A small button beside the status, with its word under its picture. -->
<script lang="ts">
  import Icon, { type IconName } from "../../ui/Icon.svelte";

  interface Props {
    icon: IconName;
    label: string;
    onclick: () => void;
    disabled?: boolean;
    /** Whether it is what the game is waiting for. */
    lit?: boolean;
  }

  const { icon, label, onclick, disabled, lit = false }: Props = $props();
</script>

<button type="button" class={["button again", { primary: lit }]} aria-disabled={disabled} {onclick}>
  <Icon name={icon} />
  {label}
</button>

<style>
  .again {
    flex-direction: column;
    gap: 0;
    min-width: 3.9rem;
    padding: 0.1rem 0.2rem;
    flex: none;
    font-size: 0.8rem;
    white-space: nowrap;
  }

  .again[aria-disabled="true"] {
    border-color: var(--line);
    background: none;
  }
</style>
