<!-- One of a few values, as a row of large radio buttons. -->
<script lang="ts" generics="Value extends string">
  import type { Snippet } from "svelte";

  interface Props {
    legend: string;
    values: readonly Value[];
    value: Value;
    label: (value: Value) => string;
    onchange: (value: Value) => void;
    /** What the chosen value means. */
    hint?: string;
    picture?: Snippet<[Value]>;
  }

  const { legend, values, value, label, onchange, hint, picture }: Props = $props();
  const name = $props.id();
</script>

<fieldset aria-describedby={hint ? `${name}-hint` : undefined}>
  <legend>{legend}</legend>
  <div class={["values", { paired: picture && values.length % 2 === 0 }]}>
    {#each values as each (each)}
      <label class="button radio">
        <input type="radio" {name} checked={each === value} onchange={() => onchange(each)}>
        {@render picture?.(each)}
        <span>{label(each)}</span>
      </label>
    {/each}
  </div>
  {#if hint}
    <p id="{name}-hint" class="soft">{hint}</p>
  {/if}
</fieldset>

<style>
  legend {
    padding: 0 0 0.3rem;
    font-weight: 600;
  }

  .values {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  label {
    flex: 1 1 auto;
    max-width: 100%;
    padding-inline: 0.7rem;
    font-weight: 400;
  }

  /* Choices with pictures are wide, and the last would be left on a row by itself. */
  .paired label {
    flex-basis: 40%;
    min-width: min-content;
  }

  span {
    min-width: 0;
  }

  p {
    margin-top: 0.3rem;
    font-size: 0.95rem;
  }
</style>
