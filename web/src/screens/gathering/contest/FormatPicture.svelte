<!-- Who meets whom in a kind of contest, drawn as a kolam's dots and lines. -->
<script lang="ts">
  import type { Format } from "../../../generated/protocol";

  const DRAWINGS: Record<Format["kind"], { dots: string; lines: string }> = {
    swiss: {
      dots: "M20 12h0M20 28h0M20 44h0M20 60h0M50 12h0M50 28h0M50 44h0M50 60h0M80 12h0M80 28h0M80 44h0M80 60h0",
      lines: "M20 12v16M20 44v16M50 12q18 16 0 32M50 28q-18 16 0 32M80 28v16M80 12q22 24 0 48",
    },
    "round-robin": {
      dots: "M50 9h0M79 30h0M68 63h0M32 63h0M21 30h0",
      lines: "M50 9 79 30 68 63H32L21 30 50 9 68 63 21 30H79L32 63Z",
    },
    "knock-out": {
      dots: "M17 12h0M17 28h0M17 44h0M17 60h0M50 20h0M50 52h0M84 36h0",
      lines: "M17 12h17v16H17M17 44h17v16H17M34 20h33v32H34M67 36h17",
    },
  };

  const { kind }: { kind: Format["kind"] } = $props();
</script>

<span class="floor">
  <svg viewBox="0 0 100 72" aria-hidden="true">
    <path d={DRAWINGS[kind].lines} stroke="#fff3d9" stroke-width="2" />
    <path d={DRAWINGS[kind].dots} stroke="#ffd166" stroke-width="9" />
  </svg>
</span>

<style>
  .floor {
    align-self: stretch;
    padding: 0.3rem;
    border-radius: 0.55rem;
  }

  svg {
    display: block;
    width: 100%;
    max-height: 6.5rem;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
