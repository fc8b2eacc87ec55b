<!-- A throw's cowries, lying round its score. -->
<script lang="ts">
  import { offset, scatter, upTo } from "../../../art/scatter";
  import ScoreChip from "./ScoreChip.svelte";
  import type { Fall } from "./scene";

  /** `tumbleMs` is set while the cowries are in the air. */
  const { fall, cowries, tumbleMs }: { fall: Fall; cowries: number; tumbleMs?: number } = $props();
  const serial = $derived(fall.serial);
  /** The throw says only how many cowries lie mouth up, so which ones is picked here. */
  const mouthsUp = $derived(
    upTo(cowries)
      .sort((a, b) => scatter(serial, a) - scatter(serial, b))
      .slice(0, fall.mouths_up),
  );

  /** The cowries lie in a ring, each a little out of line. */
  function resting(index: number): string {
    const bearing = (2 * Math.PI * (index + 0.2 * scatter(serial, index, 1))) / cowries;
    return offset({ x: 114 * Math.cos(bearing), y: 75 * Math.sin(bearing) });
  }
</script>

<div class={["mat", { tumbling: tumbleMs !== undefined }]}>
  {#each upTo(cowries) as index (index)}
    <div
      class="cowrie"
      style:translate={resting(index)}
      style:animation-duration={tumbleMs === undefined ? undefined : `${tumbleMs}ms`}
      style:rotate="{360 * scatter(serial, index, 2)}deg"
    >
      <svg class="layer" viewBox="-19 -19 38 38" aria-hidden="true">
        <use href="#cowrie-{mouthsUp.includes(index) ? 1 : 0}" />
      </svg>
    </div>
  {/each}
  <span class="score"><ScoreChip {fall} /></span>
</div>

<style>
  .mat {
    position: absolute;
    top: 50%;
    left: 50%;
    display: grid;
    place-items: center;
    width: calc(324 * var(--unit));
    height: calc(236 * var(--unit));
    border-radius: 46% / 50%;
    outline: 1px dashed #f0c35c99;
    outline-offset: calc(-10 * var(--unit));
    background: radial-gradient(#2f4a7c, #1b2d52);
    box-shadow: 0 calc(4 * var(--unit)) calc(10 * var(--unit)) var(--shadow);
    translate: -50% -50%;
    scale: var(--mat-scale);
    will-change: scale;
  }

  .cowrie {
    position: absolute;
    width: calc(74 * var(--unit));
    height: calc(74 * var(--unit));
  }

  .score {
    font-size: calc(80 * var(--unit));
  }

  .tumbling .cowrie {
    animation: tumble cubic-bezier(0.2, 0.6, 0.4, 1);
  }

  .tumbling .score {
    visibility: hidden;
  }

  @keyframes tumble {
    from {
      transform: rotate(-420deg) rotateX(720deg) scale(1.7);
      translate: 0 0;
    }

    to {
      transform: rotate(0) rotateX(0) scale(1);
    }
  }
</style>
