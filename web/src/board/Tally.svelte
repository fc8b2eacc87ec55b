<!-- Each side's score, side by side. -->
<script lang="ts">
  interface Props {
    scores: { name: string; score: number }[];
    unit: string;
  }

  const { scores, unit }: Props = $props();
</script>

<div>
  <dl>
    {#each scores as { name, score }, index (index)}
      <div>
        <dt>{name}</dt>
        <dd>{score}</dd>
      </div>
    {/each}
  </dl>
  <p class="soft">{unit}</p>
</div>

<style>
  dl {
    display: flex;
  }

  dl div {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-between;
    min-width: 0;
    padding: 0 0.2rem;
  }

  dl div + div {
    border-left: 1px solid var(--line);
  }

  dt {
    font-size: 0.95rem;
    font-weight: 600;
  }

  dd {
    font: 600 2.8rem / 1.1 var(--text);
  }

  p {
    font-size: 0.95rem;
  }
</style>
