<!-- This device's unfinished games. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { tableLink } from "../../browser/links";
  import { seatingOf } from "../../games";
  import type { Listed, Refusal } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { link } from "../../net/link";
  import GameList from "../../parts/GameList.svelte";
  import { isRemoved, removeNow } from "../../parts/removals.svelte";
  import { whoIsAwaited } from "../../parts/waiting";
  import Problem from "../../ui/Problem.svelte";

  const AT_FIRST = 6;
  const REFRESH_MS = 20_000;
  /** Untouched games are not shown. The latest are kept all the same, since tabs may have them open. */
  const UNTOUCHED_KEPT = 5;

  let listed: Listed[] = $state.raw([]);
  const tables = $derived(listed.filter(({ table, view }) => !view.untouched && !isRemoved(table)));
  let refusal: Refusal | undefined = $state.raw();
  let all = $state(false);

  /** Whether other people are waiting for this device. */
  const isCalled = ({ view }: Listed): boolean =>
    view.shared && view.waiting_for.some((seat) => seatingOf(view).isHere(seat));
  const called = $derived(tables.filter(isCalled));
  const inOrder = $derived([...called, ...tables.filter((each) => !isCalled(each))]);
  let listing = false;

  async function list(): Promise<void> {
    if (listing) return;
    listing = true;
    const reply = await link.request({ type: "list" });
    listing = false;
    refusal = reply.type === "refused" ? reply.refusal : undefined;
    if (reply.type !== "tables") return;
    listed = reply.tables;
    const untouched = listed.filter(({ view }) => view.untouched);
    for (const { table } of untouched.slice(UNTOUCHED_KEPT)) await removeNow(table);
  }

  function standing(each: Listed): string {
    const [{ unseated, offered_by }, seating] = [each.view, seatingOf(each.view)];
    if (unseated) return t("listed-unseated");
    if (offered_by && !seating.isHere(offered_by)) {
      return t("rematch-wanted", { name: seating.personally(offered_by) });
    }
    return isCalled(each) ? t("turn-yours") : whoIsAwaited(each.view);
  }

  onMount(() => {
    void list();
    const mayChange = (): boolean =>
      refusal !== undefined || tables.some(({ view }) => view.shared);
    const timer = setInterval(() => mayChange() && list(), REFRESH_MS);
    const stopListening = link.listen({ reconnected: list });
    return () => {
      clearInterval(timer);
      stopListening();
    };
  });
</script>

<svelte:head>
  <title>{called.length > 0 ? t("page-title", { page: t("turn-yours") }) : t("thinnai")}</title>
</svelte:head>
<svelte:document onvisibilitychange={() => document.hidden || list()} />

<!-- The list may be below the fold, and moving the games down for it would cause a wrong tap. -->
{#if called[0]}
  <a class="button primary call" href={tableLink(called[0].table)}>{t("turn-yours")}</a>
{/if}
{#if refusal}
  <Problem {refusal} />
{:else if tables.length > 0}
  <section aria-labelledby="in-progress">
    <h2 id="in-progress">{t("in-progress")}</h2>
    <GameList
      tables={all ? inOrder : inOrder.slice(0, AT_FIRST)}
      href={tableLink}
      state={standing}
      lit={isCalled}
    />
    {#if !all && tables.length > AT_FIRST}
      <button type="button" class="button quiet" onclick={() => (all = true)}>
        {t("show-all")}
      </button>
    {/if}
  </section>
{/if}

<style>
  h2 {
    margin: 0 0.4rem 0.5rem;
  }

  .call {
    position: absolute;
    top: min(2.5rem, 2.5vh);
    left: min(1.5rem, 2.5vw);
    max-width: 21vw;
    padding-inline: min(1rem, 1.5vw);
    font-size: 0.95rem;
  }
</style>
