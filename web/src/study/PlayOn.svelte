<!-- Makes a table from the position on the board. It says who will play, and lets that be changed. -->
<script lang="ts">
  import { LEVELS } from "../board/seating";
  import type { Seat, SeatPlayer } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";
  import { usualLevel } from "../setup/choices";
  import LevelChoice from "../setup/LevelChoice.svelte";
  import { NewGame } from "../setup/new-game.svelte";
  import Choice from "../ui/Choice.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Problem from "../ui/Problem.svelte";
  import type { StudyBoard } from "./study.svelte";

  type Kind = "person" | "computer";
  const KINDS: Kind[] = ["person", "computer"];

  /** `here` are the seats that were played at this device, and `watched` is the one looked at. */
  const { board, here, watched }: { board: StudyBoard; here: Seat[]; watched: Seat } = $props();
  const { seats: occupants, near, game: view } = $derived(board.view);
  const { seats, rules, position } = $derived(view);
  const { module } = $derived(board);
  const newGame = new NewGame();
  let changing = $state(false);
  let kinds: Record<Seat, Kind> = $state.raw({});
  let chosenLevel: string | undefined = $state();

  function botAt(seat: Seat): string | undefined {
    const occupant = occupants[seat];
    return occupant?.kind === "computer" ? occupant.bot : undefined;
  }

  /**
   * Those who played here keep their seats, as do a record's people against its computer. In a game
   * between other people, one takes the side that is being looked at.
   */
  const people = $derived.by(() => {
    if (here.length > 0) return here;
    const others = seats.filter((seat) => !botAt(seat));
    return others.length > 0 && others.length < seats.length ? others : [watched];
  });
  const kindOf = (seat: Seat): Kind =>
    kinds[seat] ?? (people.includes(seat) ? "person" : "computer");
  const level = $derived(chosenLevel ?? seats.map(botAt).find(Boolean) ?? usualLevel(module));

  function playerAt(seat: Seat): Exclude<SeatPlayer, { kind: "open" }> {
    if (kindOf(seat) === "computer") {
      return { kind: "computer", bot: chosenLevel ?? botAt(seat) ?? level };
    }
    return { kind: "person" };
  }

  const placeName = (seat: Seat): string =>
    module.options.playerName(module.options.playerAt(seat, near));

  function whoPlays(seat: Seat): string {
    const player = playerAt(seat);
    const kind = t(`option-seat-${player.kind}`);
    const known = player.kind === "computer" && LEVELS.includes(player.bot);
    const who = known ? t(`creature-${player.bot}`) : kind;
    return t("score-of", { name: placeName(seat), score: who });
  }

  function playOn(): void {
    void newGame.start({
      game: module.kind,
      rules,
      position,
      seats: Object.fromEntries(seats.map((seat) => [seat, playerAt(seat)])),
      near: kindOf(near) === "person" ? near : undefined,
    });
  }
</script>

{#snippet start(look: string)}
  <button type="button" class="button {look}" aria-describedby="playing-on" onclick={playOn}>
    {t("play-on-here")}
  </button>
{/snippet}

<div class="button-row">
  {@render start("small")}
  <button type="button" class="button small" onclick={() => (changing = true)}>
    {t("play-on-change")}
  </button>
</div>
<ul id="playing-on" class="soft">
  {#each seats as seat (seat)}
    <li>{whoPlays(seat)}</li>
  {/each}
</ul>
{#if changing}
  <Dialog title={t("play-on-change")} onclose={() => (changing = false)}>
    {#each seats as seat (seat)}
      <Choice
        legend={placeName(seat)}
        values={KINDS}
        value={kindOf(seat)}
        label={(kind) => t(`option-seat-${kind}`)}
        onchange={(kind) => (kinds = { ...kinds, [seat]: kind })}
      />
    {/each}
    {#if seats.some((seat) => kindOf(seat) === "computer")}
      <LevelChoice {level} onchange={(each) => (chosenLevel = each)} />
    {/if}
    <Problem refusal={newGame.refusal} />
    {@render start("primary")}
  </Dialog>
{:else}
  <Problem refusal={newGame.refusal} />
{/if}
