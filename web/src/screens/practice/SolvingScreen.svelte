<!-- What a puzzle's screen and a drill's have in common. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { boardLink } from "../../browser/links";
  import type { Try } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import type { Setback } from "../../i18n/refusals";
  import { packLine } from "../../study/records";
  import StudyScreen from "../../study/StudyScreen.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Problem from "../../ui/Problem.svelte";
  import type { Solving } from "./solving.svelte";

  interface Props {
    solving: Solving;
    title: string;
    back?: string;
    /** These two stand above the board until there has been a try. */
    heading: string;
    ask: string;
    verdict: (tried: Try) => string;
    note: string;
    refusal: Setback | undefined;
    onward: { label: string; go: () => unknown };
    children: Snippet;
  }

  const { solving, title, back, heading, ask, verdict, note, refusal, onward, children }: Props =
    $props();
  const { board, tried } = $derived(solving);
</script>

<StudyScreen {board} {title} {back} playing={!tried} notated>
  {#snippet lead()}
    <div aria-live="polite" aria-atomic="true">
      <h2>{tried ? t(tried.solves ? "puzzle-solved" : "puzzle-wrong") : heading}</h2>
      <p>{tried ? verdict(tried) : ask}</p>
      <p class="soft">{note}</p>
    </div>
    <Problem {refusal} />
  {/snippet}
  {#snippet buttons()}
    <button
      type="button"
      class={["button small", { primary: tried && !tried.solves }]}
      aria-disabled={!tried}
      onclick={() => solving.again()}
      {@attach (button) => {
        if (tried && document.activeElement === document.body)
          button.focus({ preventScroll: true });
      }}
    >
      <Icon name="replay" />{t(tried?.solves ? "puzzle-play-out" : "puzzle-again")}
    </button>
    <button type="button" class={["button small", { primary: tried?.solves }]} onclick={onward.go}>
      {onward.label}
    </button>
  {/snippet}
  {#snippet more()}
    <div class="button-row">
      {@render children()}
      {#if tried}
        <a class="button" href={boardLink(packLine(solving.start))}>{t("analysis-board")}</a>
      {/if}
    </div>
  {/snippet}
</StudyScreen>
