<!-- An example on a real board, which plays when asked and says what happened. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { narration } from "../board/presenter";
  import type { Example, LoadedModule } from "../games/module";
  import { t } from "../i18n/i18n.svelte";
  import Icon from "../ui/Icon.svelte";
  import { Demonstration } from "./demonstration.svelte";

  const { module, rules, example }: { module: LoadedModule; rules: string; example: Example } =
    $props();
  const demonstration = untrack(() => new Demonstration(module, rules, example));
  const { board, played } = $derived(demonstration);
  onDestroy(() => demonstration.stop());
</script>

<figure>
  <div
    class={module.shape}
    role="img"
    aria-label={board?.presenter.spellOut(board.view.game, board.seating).join(" ") ?? t("opening")}
  >
    {#if board}
      <module.SmallBoard {board} />
    {/if}
  </div>
  <figcaption>
    <button type="button" class="button small" onclick={() => demonstration.show()}>
      <Icon name="play" />{t("show-me")}
    </button>
    <span class="soft" role="status">
      {played && board
        ? narration(board.log, board.presenter, board.seating, "shown").join(" · ")
        : ""}
    </span>
  </figcaption>
</figure>

<style>
  .long {
    aspect-ratio: 1100 / 390;
  }

  .square {
    max-width: 24rem;
    margin: auto;
    aspect-ratio: 1;
  }

  div {
    overflow-x: clip;
    isolation: isolate;
  }

  figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.7rem;
    align-items: center;
    margin-top: 0.4rem;
    font-size: 0.95rem;
    line-height: 1.2;
  }

  span {
    flex: 1 1 11rem;
  }
</style>
