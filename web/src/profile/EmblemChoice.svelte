<script lang="ts">
  import { EMBLEMS } from "../art/emblems";
  import Medallion from "../art/Medallion.svelte";
  import type { Emblem } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";

  interface Props {
    legend?: string;
    value: Emblem | undefined;
    /** Those that others at the table have. */
    taken?: (Emblem | undefined)[];
    onchange: (emblem: Emblem) => void;
  }

  const { legend, value, taken = [], onchange }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class="soft">{legend ?? t("your-emblem")}</legend>
  <div class={{ few: taken.some(Boolean) }}>
    {#each EMBLEMS.filter((emblem) => !taken.includes(emblem)) as emblem (emblem)}
      <label class="button radio" title={t(`emblem-${emblem}`)}>
        <input
          type="radio"
          {name}
          aria-label={t(`emblem-${emblem}`)}
          checked={emblem === value}
          onchange={() => onchange(emblem)}
        >
        <Medallion {emblem} />
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    container-type: inline-size;
  }

  legend {
    padding: 0 0 0.2rem;
    text-align: start;
  }

  div {
    display: grid;
    grid-template-columns: repeat(4, minmax(44px, 1fr));
    gap: 0.3rem;
    --portrait: 2.4rem;
  }

  label {
    padding: 0.25rem 0;
    border-color: var(--line);
  }

  /* Seven or fewer fit one row on most phones. */
  @container (min-width: 21.2rem) {
    .few {
      grid-template-columns: repeat(auto-fit, minmax(44px, 1fr));
    }
  }

  @container (min-width: 25rem) {
    div {
      grid-template-columns: none;
      grid-auto-flow: column;
    }
  }
</style>
