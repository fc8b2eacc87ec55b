<!-- A position made by hand. The service is asked after each change, and says what is impossible. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { BOARD_LINK } from "../../browser/links";
  import { redirect, visitStorage } from "../../browser/visits.svelte";
  import { loadGame } from "../../games";
  import type { LoadedModule } from "../../games/module";
  import type { GameKind, GameView } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { type Setback, whyRefused } from "../../i18n/refusals";
  import { link, type Message } from "../../net/link";
  import { answersFor, ruleOptions, ruleSet } from "../../setup/choices";
  import RuleOptions from "../../setup/RuleOptions.svelte";
  import WayPicker, { type Chosen } from "../../setup/WayPicker.svelte";
  import { readPacked } from "../../study/records";
  import Page from "../../ui/Page.svelte";
  import Unopened from "../../ui/Unopened.svelte";
  import { NO_MOVES, startOf } from "./board";
  import { putFirst } from "./kept";

  type Checked = Message<"view" | "refused">;

  const { packed = "" }: { packed?: string } = $props();
  const { kept, keep } = visitStorage("set-up");
  /** Each game's position as it was last made by hand, possible or not. An opening is not kept. */
  const drafts: Partial<Record<GameKind, string>> = Object(kept.drafts);
  /** What the editor started from. */
  let begun: { module: LoadedModule; opening: GameView; start: string } | undefined = $state.raw();
  let refusal: Setback | undefined = $state.raw();
  let checked: Checked | undefined = $state.raw();
  let checking: Promise<Checked> | undefined;

  onMount(async () => {
    if (kept.chosen) return begin(kept.chosen as Chosen);
    const read = await readPacked(packed);
    if (read.type === "refused") {
      refusal = read.refusal;
      return;
    }
    const { game, rules, position } = startOf(read.start);
    if (read.start.turn) drafts[game] = position;
    await begin({ game, rules });
  });

  function ask({ game, rules }: Chosen, position?: string): Promise<Checked> {
    return link.request({ type: "query", game, rules, position });
  }

  async function check(chosen: Chosen, position: string): Promise<Checked> {
    const asked = ask(chosen, position);
    checking = asked;
    const reply = await asked;
    if (checking === asked) checked = reply;
    return reply;
  }

  /** The draft itself is left alone, so that going back to the rules before brings it back whole. */
  async function begin(chosen: Chosen): Promise<void> {
    const [module, reply] = await Promise.all([loadGame(chosen.game), ask(chosen)]);
    if (reply.type === "refused") {
      [refusal, checked] = [reply.refusal, reply];
      return;
    }
    const opening = reply.view;
    if (!begun && drafts[chosen.game] === opening.position) delete drafts[chosen.game];
    keep({ chosen, drafts });
    let start = drafts[chosen.game] ?? opening.position;
    if ((await check(chosen, start)).type === "refused") {
      start = module.fitPosition(start, opening);
      await check(chosen, start);
    }
    begun = { module, opening, start };
  }

  function edit(chosen: Chosen, position: string): void {
    drafts[chosen.game] = position;
    keep({ drafts });
    void check(chosen, position);
  }

  function startAfresh(chosen: Chosen): Promise<void> {
    delete drafts[chosen.game];
    return begin(chosen);
  }

  async function finish(): Promise<void> {
    const reply = await checking;
    if (reply?.type !== "view") return;
    putFirst({ ...startOf(reply.view), ...NO_MOVES });
    redirect(BOARD_LINK);
  }
</script>

{#if begun}
  {const { module, opening, start } = $derived(begun)}
  {const chosen = $derived({ game: module.kind, rules: opening.rules })}
  {const answers = $derived(answersFor(module, opening.rules))}
  <Page title={t("set-up-title")} back={BOARD_LINK}>
    <div class="card">
      <WayPicker {chosen} onchange={begin} />
      <details class="fold">
        <summary>{t("more-options")}</summary>
        <div class="spaced">
          <RuleOptions
            {module}
            names={Object.keys(ruleOptions(module.options, answers))}
            {answers}
            onchange={(given) => begin({ ...chosen, rules: ruleSet(module.options, given) })}
          />
        </div>
      </details>
      <button type="button" class="button small" onclick={() => startAfresh(chosen)}>
        {t("set-up-opening")}
      </button>
    </div>
    {#key begun}
      <module.Editor {opening} {start} onchange={(position) => edit(chosen, position)} />
    {/key}
    <div class="verdict column">
      <p class={{ problem: checked?.type === "refused" }} role="status">
        {checked?.type === "refused" ? whyRefused(checked.refusal) : ""}
      </p>
      <button
        type="button"
        class={["button", { primary: checked?.type === "view" }]}
        aria-disabled={checked?.type !== "view"}
        onclick={finish}
      >
        {t("set-up-done")}
      </button>
    </div>
  </Page>
{:else}
  <Unopened {refusal} />
{/if}

<style>
  /* It stays in view, so that what is impossible is seen as it is done. */
  .verdict {
    position: sticky;
    bottom: 0.5rem;
    gap: 0.3rem;
  }

  .problem {
    background: var(--panel);
  }

  @media (max-height: 26rem) {
    .verdict {
      position: static;
    }
  }
</style>
