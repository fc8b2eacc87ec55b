<!-- One choice is clearly best. With no position in its link, it is the daily puzzle. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { DAILY_LINK, LEARN_LINK, puzzleLink } from "../../browser/links";
  import { redirect } from "../../browser/visits.svelte";
  import type { PracticeAction, PuzzlePick } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import type { Setback } from "../../i18n/refusals";
  import { link } from "../../net/link";
  import { onNewDay, type Practice, practise, today } from "../../net/practice";
  import { firstWay, nameOf } from "../../setup/ways";
  import ShareBoard from "../../sharing/ShareBoard.svelte";
  import { packLine, readPacked } from "../../study/records";
  import Icon from "../../ui/Icon.svelte";
  import Unopened from "../../ui/Unopened.svelte";
  import { dayOf } from "./daily";
  import { Finder, gradeFor } from "./finder.svelte";
  import SolvingScreen from "./SolvingScreen.svelte";
  import { Solving } from "./solving.svelte";

  const { position, packed }: { position?: string; packed?: string } = $props();
  /** The day whose puzzle it is, while that day lasts. */
  let daily: number | undefined = $state();
  const leaving = new AbortController();
  const finder = new Finder(redirect);
  let solving: Solving | undefined = $state.raw();
  let practice: Practice | undefined = $state.raw();
  let refusal: Setback | undefined = $state.raw();
  let sharing = $state(false);
  const isSolved = $derived(daily ? practice?.solved_today : practice?.is_solved);

  onMount(() => {
    void open();
    return () => leaving.abort();
  });

  onMount(() => onNewDay(moveOn));

  function moveOn(): void {
    if (position || packed) daily = undefined;
    else redirect(DAILY_LINK);
  }

  async function pickOf(): Promise<PuzzlePick | Setback> {
    if (!packed) return position ? { by: "position", position } : { by: "daily", day: today() };
    const read = await readPacked(packed);
    if (read.type === "refused") return read.refusal;
    const { board, rules } = read.start;
    return { by: "position", game: board.game, rules, position: read.start.position };
  }

  async function open(): Promise<void> {
    const pick = await pickOf();
    const reply =
      "by" in pick ? await link.request({ type: "puzzle", pick }, leaving) : { refusal: pick };
    if ("refusal" in reply) {
      refusal = reply.refusal;
      return;
    }
    daily = "day" in pick ? pick.day : await dayOf(reply.puzzle, leaving.signal);
    const game = ("game" in pick && pick.game) || firstWay().game;
    await note({
      type: "read",
      puzzle: { game, rules: reply.puzzle.rules, position: reply.puzzle.position },
    });
    solving = await Solving.open(game, reply.puzzle, (puzzle, solved) =>
      note({ type: "tried", puzzle, solved, daily }),
    );
  }

  async function note(action: PracticeAction): Promise<void> {
    const reply = await practise(action);
    if (reply.type === "practice") [practice, refusal] = [reply, undefined];
    else if (action.type === "tried") refusal = reply.refusal;
  }
</script>

{#if solving}
  {const { puzzle, board, start, tried } = $derived(solving)}
  {const { kind: game, puzzles: words } = $derived(board.module)}
  {const chosen = $derived({ game, rules: puzzle.rules })}
  {const streak = $derived(daily && isSolved ? t("streak", { days: practice?.streak ?? 0 }) : "")}
  <SolvingScreen
    {solving}
    title={t(daily ? "puzzle-daily" : "puzzle")}
    heading={t(isSolved ? "puzzle-solved-before" : `grade-${puzzle.grade}`)}
    ask={words.ask()}
    verdict={(each) => words.verdict(puzzle, each)}
    note={streak || (tried ? "" : `${nameOf(board.module, puzzle.rules)}. ${words.clue(puzzle)}`)}
    refusal={refusal ?? finder.refusal}
    back={LEARN_LINK}
    onward={{ label: t("puzzle-another"), go: () => finder.find(chosen, gradeFor(practice, game)) }}
  >
    <button type="button" class="button" onclick={() => (sharing = true)}>
      <Icon name="send" />{t("puzzle-share")}
    </button>
  </SolvingScreen>
  {#if sharing}
    <ShareBoard
      board={{ view: { game: start, near: board.view.near }, seating: board.seating }}
      link={puzzleLink(packLine(start))}
      message={words.ask()}
      about={t("share-puzzle-about")}
      onclose={() => (sharing = false)}
    />
  {/if}
{:else}
  <Unopened {refusal} />
{/if}
