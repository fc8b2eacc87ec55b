<!-- One of a few values, as pictures or as the parts of one bar. -->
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
    /** Whether the pictures say enough, so that only a screen reader is given the legend. */
    isUntitled?: boolean;
  }

  const { legend, values, value, label, onchange, hint, picture, isUntitled }: Props = $props();
  const name = $props.id();
  const isPaired = $derived(
    !picture && values.length === 4 && values.map(label).join("").length > 32,
  );
</script>

<fieldset aria-describedby={hint ? `${name}-hint` : undefined}>
  <legend class={{ unseen: isUntitled }}>{legend}</legend>
  <div class={["values", picture ? "pictured" : "plain", { paired: isPaired }]}>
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
  }

  .button.radio {
    max-width: 100%;
    border-color: transparent;
    font-weight: 400;
  }

  .button.radio:not(:has(:checked), :hover) {
    background: none;
  }

  .plain {
    border-radius: 0.8rem;
    background: var(--well);
    box-shadow: inset 0 1px 3px var(--shadow);
  }

  .plain label {
    flex: 1 1 auto;
    padding-inline: 0.7rem;
  }

  /* Four long labels go in two rows of two, where one row would leave the last by itself. */
  .paired label {
    flex-basis: clamp(0%, (27rem - 100%) * 99, 45%);
    min-width: min-content;
  }

  .pictured {
    gap: 0.2rem;
    --portrait: clamp(2.6rem, min(14vw, 6.8vh), 4.5rem);
  }

  .pictured label {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.2rem;
    justify-content: start;
    min-width: min-content;
    padding: 0.3rem 0.25rem;
    font-size: clamp(0.9rem, 4.2vw, 1.1rem);
  }

  /* The input lies over any picture. */
  input {
    z-index: 1;
  }

  span {
    min-width: 0;
  }

  p {
    margin-top: 0.3rem;
    font-size: 0.95rem;
    line-height: 1.2;
  }

  .pictured + p {
    text-align: center;
  }
</style>
