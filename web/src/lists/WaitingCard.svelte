<!-- One game to come back to: its board, what it wants, and whom it is against. -->
<script lang="ts">
  import Portrait from "../board/Portrait.svelte";
  import { tableLink } from "../browser/links";
  import { moduleOf, seatingOf } from "../games";
  import type { Outlined } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";
  import { link } from "../net/link";
  import { titleOf } from "../setup/ways";
  import Icon from "../ui/Icon.svelte";
  import { removeNow } from "./removals.svelte";
  import Thumbnail from "./Thumbnail.svelte";
  import { nameOrSomeone, standing } from "./waiting";

  const { table, view }: Outlined = $props();
  const id = $props.id();
  const [module, seating] = $derived([moduleOf(view.game), seatingOf(view)]);
  /** The other people, or else the computer. */
  const others = $derived.by(() => {
    const people = view.game.seats.filter((seat) => seating.isRemote(seat));
    if (people.length > 0 || view.challenge) return people;
    return view.game.seats.filter((seat) => seating.isComputer(seat)).slice(0, 1);
  });
  const names = $derived([
    ...others.map((seat) => seating.player(seat)),
    ...(view.challenge && !view.challenge.here ? [nameOrSomeone(view.challenge.name)] : []),
  ]);

  /** These calls say whom they are from. */
  const isNamed = $derived(["challenge", "rematch", "declined"].includes(view.call ?? ""));
  const details = $derived([isNamed ? "" : names.join(", "), titleOf(module, view.game.rules)]);

  /** The message that names it, if there is a way to be done with the game from here. */
  const dismissal = $derived.by(() => {
    if (view.call === "result" || view.call === "declined") return "dismiss";
    return view.call === "challenge" || view.call === "rematch" ? "challenge-decline" : undefined;
  });

  function dismiss(): void {
    void (view.result
      ? link.request({ type: "seen", table, version: view.version })
      : removeNow(table));
  }
</script>

<li class={{ lit: view.call && !view.result }}>
  <a {id} class="button" href={tableLink(table)}>
    <Thumbnail {view} />
    <span class="column words">
      <span>{standing(view)}</span>
      <span class="soft who">
        {#each others as seat (seat)}
          <Portrait {seating} {seat} />
        {/each}
        <span>{details.filter(Boolean).join(" · ")}</span>
      </span>
    </span>
  </a>
  {#if dismissal}
    <button
      type="button"
      class="button quiet"
      aria-label={t(dismissal)}
      title={t(dismissal)}
      aria-describedby={id}
      onclick={dismiss}
    >
      <Icon name={dismissal === "dismiss" ? "tick" : "close"} />
    </button>
  {/if}
</li>

<style>
  li {
    display: flex;
    overflow: hidden;
    border: 2px solid var(--line);
    border-radius: 1.1rem;
    background: var(--panel);
    box-shadow: 0 0.6rem 1.6rem -0.8rem var(--shadow);
  }

  .lit {
    border-color: var(--accent);
  }

  a.button {
    flex: 1;
    gap: 0;
    align-items: stretch;
    min-width: 0;
    padding: 0;
    border: 0;
    border-radius: 0;
    outline-offset: -4px;
    text-align: start;
  }

  .words {
    flex: 1;
    gap: 0.25rem;
    align-content: center;
    padding: 0.4rem 0.2rem 0.4rem 0.7rem;
  }

  .who {
    --portrait: 1.6rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 0.3rem;
    align-items: center;
    font-size: 0.92rem;
    font-weight: 400;
  }

  .who span {
    flex: 1 1 5.5rem;
    min-width: 0;
  }

  button.button {
    padding: 0;
    border-radius: 0;
    outline-offset: -4px;
    color: var(--soft);
  }
</style>
