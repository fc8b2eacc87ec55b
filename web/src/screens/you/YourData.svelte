<!-- Taking a copy of everything, and having it all forgotten. -->
<script lang="ts">
  import { gatheringLink, HOME_LINK } from "../../browser/links";
  import { storedProfile } from "../../browser/profile";
  import { redirect } from "../../browser/visits.svelte";
  import type { Refusal } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { link } from "../../net/link";
  import { notifications } from "../../net/notifications.svelte";
  import { player } from "../../net/player.svelte";
  import { downloadRecords } from "../../sharing/archive";
  import Confirm from "../../ui/Confirm.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { bringIntoView } from "../../ui/input";
  import Problem from "../../ui/Problem.svelte";

  let refusal: Refusal | undefined = $state.raw();
  let isWorking = $state(false);
  let confirming = $state(false);

  async function work(task: () => Promise<Refusal | undefined>): Promise<void> {
    if (isWorking) return;
    [isWorking, confirming] = [true, false];
    refusal = await task();
    isWorking = false;
  }

  const downloadAll = (): Promise<Refusal | undefined> =>
    downloadRecords((skip) => link.request({ type: "records", skip }), "thinnai-games.zip", {
      "player.json": JSON.stringify(storedProfile(), null, 2),
    });

  async function forget(): Promise<Refusal | undefined> {
    const reply = await player.act({ type: "forget" });
    if (reply.type === "refused") return reply.refusal;
    notifications.stopRenewing();
    redirect(HOME_LINK);
    return undefined;
  }
</script>

<section class="card">
  <h2>{t("your-data")}</h2>
  <div class="column">
    <button
      type="button"
      class="button row"
      aria-disabled={isWorking}
      onclick={() => work(downloadAll)}
    >
      <Icon name="copy" />{t("download-all")}
    </button>
    <button
      type="button"
      class="button row"
      aria-disabled={isWorking}
      onclick={() => (confirming = !isWorking)}
    >
      <Icon name="bin" />{t("forget-me")}
    </button>
  </div>
  <Problem {refusal} {@attach bringIntoView} />
  {#if refusal?.code === "sole-organiser"}
    <a class="button primary" href={gatheringLink(refusal.gathering)}><bdi>{refusal.title}</bdi></a>
  {/if}
</section>

{#if confirming}
  <Confirm
    title={t("forget-me")}
    about={t("forget-me-about")}
    act={() => work(forget)}
    onclose={() => (confirming = false)}
  />
{/if}
