<!-- The four buttons that go back and on through a line of play. -->
<script lang="ts">
  import { t } from "../i18n/i18n.svelte";
  import Icon, { type IconName } from "../ui/Icon.svelte";

  /** Each is what its button does, if it can do anything now. */
  type Props = Record<"first" | "back" | "forward" | "last", (() => unknown) | false>;

  const { first, back, forward, last }: Props = $props();
</script>

{#snippet step(icon: IconName, label: string, go: Props["first"])}
  <button
    type="button"
    class="button"
    aria-label={label}
    title={label}
    aria-disabled={!go}
    data-taps="each"
    onclick={go || undefined}
  >
    <Icon name={icon} />
  </button>
{/snippet}

{@render step("first", t("to-start"), first)}
{@render step("back", t("step-back"), back)}
{@render step("forward", t("step-forward"), forward)}
{@render step("last", t("to-end"), last)}

<style>
  button.button {
    flex: 1 1 44px;
    padding: 0;
  }
</style>
