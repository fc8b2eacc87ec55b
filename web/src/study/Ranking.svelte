<!-- The open moves with what each is worth, best first. While it is here, the board shows them too. -->
<script lang="ts">
  import type { Refusal } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";
  import { whyRefused } from "../i18n/refusals";
  import { link } from "../net/link";
  import type { StudyBoard } from "./study.svelte";

  const { board }: { board: StudyBoard } = $props();
  const { rules, position } = $derived(board.game);
  const { kind: game, values } = $derived(board.module);
  const choosing = $derived(board.game.turn?.chance === false);
  let refusal: Refusal | undefined = $state.raw();

  $effect(() => {
    refusal = undefined;
    if (!choosing) return;
    const moved = new AbortController();
    void link.request({ type: "analyse", game, rules, position }, moved).then((reply) => {
      if (reply.type === "values") board.worths.value = reply.values;
      else refusal = reply.refusal;
    });
    return () => {
      moved.abort();
      board.worths.value = undefined;
    };
  });

  function play(action: string): void {
    document.querySelector<HTMLElement>("[data-after-jump]")?.focus();
    scrollTo(0, 0);
    void board.act({ type: "play", action });
  }
</script>

{#if board.worths.value && board.settled}
  <ol>
    {#each board.worths.value as value (value.action)}
      <li>
        <button type="button" class="button quiet" onclick={() => play(value.action)}>
          <span>{values.actionName(value.action)}</span>
          <span class="soft">{values.worth(board.game, value)}</span>
        </button>
      </li>
    {/each}
  </ol>
{:else}
  <p class="soft">
    {refusal ? whyRefused(refusal) : t(choosing ? "judging" : "illegal-throw-due")}
  </p>
{/if}

<style>
  li .button {
    justify-content: space-between;
    width: 100%;
    padding-inline: 0.2rem;
  }

  li span:first-child {
    flex: none;
  }

  li .soft {
    font-size: 0.95rem;
    font-weight: 400;
    text-align: end;
  }
</style>
