<!-- An example on a real board, which plays when asked and says what happened. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { narration } from "../board/presenter";
  import type { Example, LoadedModule } from "../games/module";
  import { t } from "../i18n/i18n.svelte";
  import Icon from "../ui/Icon.svelte";
  import { nameless, StudyBoard } from "./study.svelte";

  const { module, rules, example }: { module: LoadedModule; rules: string; example: Example } =
    $props();
  let board: StudyBoard | undefined = $state.raw();
  let played = $state(false);

  onMount(() => {
    // Nobody is "here", so that nothing waits for a tap.
    void StudyBoard.at(module, { rules, position: example.position }, () => nameless(false)).then(
      (ready) => (board = ready),
    );
    return () => board?.stop();
  });

  async function show(): Promise<void> {
    played = false;
    if (!(await board?.jump(example.position))) return;
    for (const action of example.actions) if (!(await board?.play(action))) return;
    played = true;
  }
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
    <button type="button" class="button small" onclick={show}>
      <Icon name="play" />{t("show-me")}
    </button>
    <span class="soft" role="status">
      {played && board ? narration(board.log, board.presenter, board.seating).join(" · ") : ""}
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
