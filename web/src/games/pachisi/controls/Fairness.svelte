<!-- The check of a finished game's throws, and each colour's against what chance would give. -->
<script lang="ts">
  import type { Move, PachisiRules, Seat } from "../../../generated/protocol";
  import { t } from "../../../i18n/i18n.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import SeatMark from "../../../ui/SeatMark.svelte";
  import { throwsOf } from "../words/standing";
  import { chanceOf, check, throwsIn } from "./fairness";

  interface Props {
    proof: { seed: string; salts: string[]; commitment: string };
    rules: PachisiRules;
    seats: Seat[];
    log: Move[];
  }

  const HEADINGS = {
    witnessed: "fair-checked",
    matching: "fair-unwitnessed",
    false: "fair-failed",
  };

  const { proof, rules, seats, log }: Props = $props();
  const verdict = $derived(check(proof, rules, log));
  const throws = $derived(throwsIn(log));
  const columns = $derived(seats.map((seat) => throws.filter((move) => move.seat === seat)));
</script>

<details class={verdict}>
  <summary>
    <Icon name={verdict === "false" ? "close" : "tick"} />
    <span>{t(HEADINGS[verdict], { count: throws.length })}</span>
  </summary>
  <p>{t(`fair-${verdict}`)}</p>
  <table class="figures">
    <caption class="soft">
      {t("fair-counts")}
    </caption>
    <thead>
      <tr>
        <th scope="col"><span class="unseen">{t("throw")}</span></th>
        {#each seats as seat (seat)}
          <th scope="col"><SeatMark {seat} /><span class="unseen">{t(`seat-${seat}`)}</span></th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each throwsOf(rules) as { score, mouths_up } (score)}
        <tr>
          <th scope="row">{score}</th>
          {#each columns as thrown, index (index)}
            <td>
              {thrown.filter(({ action }) => action === `t${score}`).length}
              <span class="soft"
                >({(thrown.length * chanceOf(mouths_up, rules.cowries)).toFixed(1)})</span
              >
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <dl>
    {#each Object.entries(proof) as [name, value] (name)}
      <dt>{t(`fair-${name}`)}</dt>
      <!-- The digits are in short runs that can wrap, yet are copied with nothing between them. -->
      <dd class="soft">
        {#each String(value).match(/\w{1,8},?/g) ?? [] as run, index (index)}
          <span>{run}</span>
        {/each}
      </dd>
    {/each}
  </dl>
</details>

<style>
  details {
    background: var(--panel);
    border-radius: 0.8rem;
    font-size: 0.95rem;
    text-align: start;
  }

  .false {
    border: 2px solid var(--accent);
  }

  summary {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    min-height: 44px;
    padding: 0.2rem 0.9rem 0.2rem 0.6rem;
    color: var(--leaf);
    font-weight: 600;
    cursor: pointer;
  }

  .false summary {
    color: var(--accent);
  }

  summary span {
    flex: 1;
    min-width: 0;
  }

  summary::after {
    flex: none;
    width: 0.5rem;
    height: 0.5rem;
    border: solid var(--soft);
    border-width: 0 2px 2px 0;
    content: "";
    rotate: 45deg;
  }

  [open] summary::after {
    rotate: 225deg;
  }

  p,
  dl,
  caption {
    padding: 0 0.7rem 0.6rem;
    font: inherit;
  }

  table {
    margin-bottom: 0.6rem;
  }

  tbody th {
    text-align: center;
  }

  td span {
    font-size: 0.875rem;
  }

  dd {
    font: 0.875rem monospace;
    user-select: all;
  }

  dd span {
    display: inline-block;
    margin-right: 0.4em;
  }
</style>
