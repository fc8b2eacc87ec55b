<!-- A small whole number, with its label beside or above it. -->
<script lang="ts">
  interface Props {
    label: string;
    value: number;
    max: number;
    onchange: (value: number) => void;
  }

  const { label, value, max, onchange }: Props = $props();

  function typed({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }): void {
    if (Number.isFinite(valueAsNumber))
      onchange(Math.min(max, Math.max(0, Math.round(valueAsNumber))));
  }
</script>

<label class="column">
  <span>{label}</span>
  <input
    class="field"
    type="number"
    inputmode="numeric"
    min="0"
    {max}
    {value}
    oninput={typed}
    onfocus={({ currentTarget }) => currentTarget.select()}
    onblur={({ currentTarget }) => (currentTarget.valueAsNumber = value)}
  >
</label>

<style>
  label {
    flex: 1 1 3.5rem;
    gap: 0.2rem;
    align-content: end;
    min-width: 0;
  }

  span {
    font-size: 0.95rem;
  }
</style>
