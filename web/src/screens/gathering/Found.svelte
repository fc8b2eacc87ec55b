<!-- Starting a gathering. -->
<script lang="ts">
  import Things from "../../art/Things.svelte";
  import { ownEmblem } from "../../board/own-emblem";
  import { gatheringLink, YOU_LINK } from "../../browser/links";
  import { ownName, rememberName } from "../../browser/names";
  import { redirect, visit } from "../../browser/visits.svelte";
  import { GAMES } from "../../games";
  import type { GameModule } from "../../games/module";
  import type { Refusal } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { link } from "../../net/link";
  import NameField from "../../profile/NameField.svelte";
  import { usualRules } from "../../setup/ways";
  import { bringIntoView } from "../../ui/input";
  import Page from "../../ui/Page.svelte";
  import Problem from "../../ui/Problem.svelte";
  import RulesChoice, { twoSided } from "./RulesChoice.svelte";

  const first = GAMES[0] as GameModule;
  let title = $state("");
  let name = $state(ownName());
  let chosen = $state.raw(twoSided(first, usualRules(first)));
  let refusal: Refusal | undefined = $state.raw();
  let isFounding = false;

  async function found(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isFounding) return;
    isFounding = true;
    const askedAt = visit();
    const founding = { title, name, emblem: ownEmblem(), ...chosen };
    const reply = await link.request({ type: "gather", founding });
    if (reply.type === "refused") {
      [refusal, isFounding] = [reply.refusal, false];
      return;
    }
    if (!ownName()) rememberName(name);
    if (visit() === askedAt) redirect(gatheringLink(reply.gathering));
  }
</script>

<Page title={t("gather")} back={YOU_LINK} wide>
  <form class="spaced" onsubmit={found}>
    <div class="spread">
      <div class="card">
        <div class="floor"><Things name="crowd" /></div>
        <p class="soft">{t("gather-about")}</p>
        <NameField bind:name={title} label={t("gathering-title")} required />
        <NameField bind:name label={t("gathering-your-name")} required />
      </div>
      <div class="card">
        <h2>{t("which-game")}</h2>
        <RulesChoice bind:chosen />
      </div>
    </div>
    <Problem {refusal} {@attach bringIntoView} />
    <button type="submit" class="button primary large">{t("gather-start")}</button>
  </form>
</Page>

<style>
  .floor {
    height: clamp(6rem, 20vh, 12rem);
    padding: 0.4rem;
    border-radius: 0.8rem;
  }

  .large {
    justify-self: center;
    width: min(24rem, 100%);
  }
</style>
