<!-- What the review found: the chart, each seat's account, the turning points and the mistakes. -->
<script lang="ts">
  import SeatSign from "../../board/SeatSign.svelte";
  import type { Judgement, SeatSummary } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import Choice from "../../ui/Choice.svelte";
  import SeatMark from "../../ui/SeatMark.svelte";
  import Chart from "./Chart.svelte";
  import type { Review } from "./review.svelte";

  const AT_FIRST = 5;

  const { review }: { review: Review } = $props();
  const { seating, module } = $derived(review.board);
  const { seats } = $derived(review.record.start);
  const { amount, luck, deed, chartLegend, accountNote } = $derived(module.values);
  const { summary, judged } = $derived(review);
  let all = $state(false);
  const { seat } = $derived(review);
  const mistakes = $derived(
    judged
      .filter((each) => each.mistake && each.seat === seat && !review.isByComputer(each.index))
      .sort((a, b) => b.loss - a.loss),
  );
  const rows: Record<string, (each: SeatSummary) => string | number> = $derived({
    choices: (each) => each.choices,
    mistakes: (each) => each.mistakes,
    lost: (each) => amount(each.loss, 0),
    "per-choice": (each) => amount(each.loss / Math.max(1, each.choices), 2),
    ...(luck && { luck: (each: SeatSummary) => luck(each.luck, 0) }),
  });

  function heading({ index, seat }: Judgement): string {
    const action = review.record.moves[index]?.action ?? "";
    return `${index + 1}. ${deed(review.seatingAt(index).name(seat), action)}`;
  }

  async function visit({ index }: Judgement): Promise<void> {
    await review.goTo(index + 1);
    document.querySelector<HTMLElement>("[data-after-jump]")?.focus();
    scrollTo(0, 0);
  }
</script>

{#snippet list(title: string, judgements: Judgement[])}
  <h2>{title}</h2>
  <ul>
    {#each judgements as each (each.index)}
      <li>
        <button type="button" class="button quiet" onclick={() => visit(each)}>
          <SeatSign {seating} seat={each.seat} />
          <span>{heading(each)}<span class="soft">{review.verdictOn(each)}</span></span>
        </button>
      </li>
    {:else}
      <li class="soft">{t("none-found")}</li>
    {/each}
  </ul>
{/snippet}

<section class="card">
  <Choice
    legend={chartLegend(review.record.start)}
    values={seats}
    value={seat}
    label={(each) => seating.name(each)}
    onchange={(each) => (review.seat = each)}
  />
  <Chart {review} {seat} />
  {#if !summary && !review.refusal}
    <progress
      max={review.record.moves.length}
      value={judged.length}
      aria-label={t("judging")}
    ></progress>
  {/if}
</section>

{#if summary}
  <section class="card">
    {@render list(
      t("mistakes-of", { name: seating.name(seat) }),
      all ? mistakes : mistakes.slice(0, AT_FIRST),
    )}
    {#if !all && mistakes.length > AT_FIRST}
      <button type="button" class="button small" onclick={() => (all = true)}>
        {t("show-all")}
      </button>
    {/if}
  </section>
  <section class="card">
    {@render list(
      t("turning-points"),
      summary.turning_points.flatMap((index) => review.judgements[index] ?? []),
    )}
  </section>
  <details class="fold">
    <summary>{t(`account-${module.kind}`)}</summary>
    <div class="card">
      <table class="figures">
        <caption class="unseen">
          {t(`account-${module.kind}`)}
        </caption>
        <thead>
          <tr>
            <td></td>
            {#each seats as each (each)}
              <th scope="col">
                {#if module.byColour}
                  <SeatMark seat={each} />
                {/if}
                <span class={{ unseen: module.byColour }}>{seating.name(each)}</span>
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each Object.entries(rows) as [name, figure] (name)}
            <tr>
              <th scope="row">{t(`account-${name}`)}</th>
              {#each review.accounts as each (each.seat)}
                <td>{figure(each)}</td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
      <p class="soft">
        {accountNote(judged)}
      </p>
      {#if review.record.by_computer.length > 0}
        <p class="soft">{t("account-own-choices")}</p>
      {/if}
    </div>
  </details>
{/if}

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }

  li .button {
    justify-content: start;
    width: 100%;
    padding: 0.35rem 0.2rem;
    text-align: start;
  }

  li span {
    min-width: 0;
  }

  li span span {
    display: block;
    font-size: 0.95rem;
    font-weight: 400;
  }
</style>
