<!-- A position made by hand. The host is asked after each change, and says what is impossible. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { BOARD_LINK } from "../../browser/links";
  import { goBackTo, visitStorage } from "../../browser/visits.svelte";
  import { loadGame } from "../../games";
  import type { LoadedModule } from "../../games/module";
  import type { GameView } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { type Setback, whyRefused } from "../../i18n/refusals";
  import { link, type Message } from "../../net/link";
  import { packLine, readPacked } from "../../parts/records";
  import WayPicker, { type Chosen } from "../../parts/WayPicker.svelte";
  import Confirm from "../../ui/Confirm.svelte";
  import Page from "../../ui/Page.svelte";
  import Unopened from "../../ui/Unopened.svelte";
  import HouseRules from "./HouseRules.svelte";
  import { boardOfOneLine, keepOwnBoard, ownBoardHasMoves } from "./kept";

  type Checked = Message<"view" | "refused">;

  const { packed = "" }: { packed?: string } = $props();
  const { kept, keep } = visitStorage("set-up");
  /** What the editor started from. */
  let begun: { module: LoadedModule; view: GameView } | undefined = $state.raw();
  let refusal: Setback | undefined = $state.raw();
  let checked: Checked | undefined = $state.raw();
  let checking: Promise<Checked> | undefined;
  let confirming = $state(false);

  onMount(async () => {
    const read = await readPacked(String(kept.packed ?? packed));
    if (read.type === "refused") refusal = read.refusal;
    else {
      const { board, rules, position, turn } = read.start;
      await begin({ game: board.game, rules }, turn ? position : undefined);
    }
  });

  async function check({ game, rules }: Chosen, position?: string): Promise<Checked> {
    const asked = link.request({ type: "query", game, rules, position });
    checking = asked;
    const reply = await asked;
    if (checking !== asked) return reply;
    checked = reply;
    if (reply.type === "view") keep({ packed: packLine(reply.view) });
    return reply;
  }

  /** With no position, or one that these rules cannot have, it is the opening. */
  async function begin(chosen: Chosen, position?: string): Promise<void> {
    const [module, reply] = await Promise.all([loadGame(chosen.game), check(chosen, position)]);
    if (reply.type === "view") begun = { module, view: reply.view };
    else if (position) await begin(chosen);
  }

  function changeRules(chosen: Chosen): Promise<void> {
    return begin(chosen, checked?.type === "view" ? checked.view.position : undefined);
  }

  async function finish(): Promise<void> {
    const reply = await checking;
    if (reply?.type !== "view") return;
    if (!confirming && ownBoardHasMoves()) {
      confirming = true;
      return;
    }
    keepOwnBoard(boardOfOneLine(packLine(reply.view)), false);
    goBackTo(BOARD_LINK);
  }
</script>

{#if begun}
  {const { module, view } = $derived(begun)}
  {const chosen = $derived({ game: module.kind, rules: view.rules })}
  <Page title={t("set-up-title")} back={BOARD_LINK}>
    <div class="card">
      <WayPicker {chosen} onchange={changeRules} />
      <HouseRules
        {module}
        rules={view.rules}
        onchange={(rules) => changeRules({ ...chosen, rules })}
      />
      <button type="button" class="button small" onclick={() => begin(chosen)}>
        {t("set-up-opening")}
      </button>
    </div>
    {#key begun}
      <module.Editor {view} onchange={(position) => check(chosen, position)} />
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
  {#if confirming}
    <Confirm
      title={t("set-up-replace")}
      about={t("set-up-replace-about")}
      act={finish}
      onclose={() => (confirming = false)}
    />
  {/if}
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
