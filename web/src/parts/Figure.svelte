<!-- An example on a real board, which plays when asked and says what happened. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { narration } from "../board/presenter";
  import PachisiBoard from "../games/pachisi/Board.svelte";
  import Marks from "../games/pachisi/Marks.svelte";
  import type { Scene as PachisiScene } from "../games/pachisi/presenter";
  import PallanguzhiBoard from "../games/pallanguzhi/Board.svelte";
  import { WIDE } from "../games/pallanguzhi/layout";
  import Motion from "../games/pallanguzhi/Motion.svelte";
  import type { Scene as PallanguzhiScene } from "../games/pallanguzhi/presenter";
  import type { GameKind } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";
  import { appLink } from "../net/link";
  import type { Example } from "../screens/learn/lessons";
  import Icon from "../ui/Icon.svelte";
  import { Stage } from "./study.svelte";

  const { game, rules, example }: { game: GameKind; rules: string; example: Example } = $props();
  const link = appLink();
  let stage: Stage | undefined = $state.raw();
  let played = $state(false);
  const table = $derived(stage?.table);

  onMount(() => {
    // Nobody is "here", so that nothing waits for a tap.
    const occupant = () =>
      ({ kind: "person", here: false, host: false, name: null, absence: null }) as const;
    const cast = { near: game === "pachisi" ? "Y" : "S", occupant };
    void Stage.at(link, { game, rules, position: example.position }, cast).then(
      (ready) => (stage = ready),
    );
    return () => stage?.stop();
  });

  async function show(): Promise<void> {
    played = false;
    if (!(await stage?.jump(example.position))) return;
    for (const action of example.actions) if (!(await stage?.play(action))) return;
    played = true;
  }
</script>

<figure>
  <div
    class={game}
    role="img"
    aria-label={table?.presenter.spellOut(table.view.game, table.seating).join(" ") ?? t("opening")}
  >
    {#if table && game === "pachisi"}
      {const scene = $derived(table.playback.scene as PachisiScene)}
      <PachisiBoard pieces={scene.pieces} near="Y" hopping={scene.hopping} ms={table.playback.ms}>
        {#snippet under()}
          <Marks {scene} near="Y" open={[]} pointed={undefined} />
        {/snippet}
      </PachisiBoard>
    {:else if table}
      {const scene = $derived(table.playback.scene as PallanguzhiScene)}
      <PallanguzhiBoard {scene} layout={WIDE} near="S">
        <Motion {scene} layout={WIDE} near="S" ms={table.playback.ms} />
      </PallanguzhiBoard>
    {/if}
  </div>
  <figcaption>
    <button type="button" class="button small" onclick={show}>
      <Icon name="play" />{t("show-me")}
    </button>
    <span class="soft" role="status">
      {played && table ? narration(table.log, table.presenter, table.seating).join(" · ") : ""}
    </span>
  </figcaption>
</figure>

<style>
  figure {
    margin: 0;
  }

  .pallanguzhi {
    aspect-ratio: 1100 / 390;
  }

  .pachisi {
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
