<!-- Taking a copy of everything, and having it all forgotten. -->
<script lang="ts">
  import { strToU8, zipSync } from "fflate";
  import { HOME_LINK } from "../../browser/links";
  import { storedProfile } from "../../browser/profile";
  import { download } from "../../browser/sharing";
  import { goBackTo } from "../../browser/visits.svelte";
  import type { Refusal } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import { link, type ReplyTo } from "../../net/link";
  import { notifications } from "../../net/notifications.svelte";
  import { player } from "../../net/player.svelte";
  import Confirm from "../../ui/Confirm.svelte";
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

  async function downloadAll(): Promise<Refusal | undefined> {
    const files = new Map([["player.json", strToU8(JSON.stringify(storedProfile(), null, 2))]]);
    for (let skip: number | null = 0; skip !== null; ) {
      const reply: ReplyTo<{ type: "records"; skip: number }> = await link.request({
        type: "records",
        skip,
      });
      if (reply.type === "refused") return reply.refusal;
      for (const { name, text } of reply.records) files.set(name, strToU8(text));
      skip = reply.next;
    }
    download(
      new Uint8Array(zipSync(Object.fromEntries(files))),
      "application/zip",
      "thinnai-games.zip",
    );
    return undefined;
  }

  async function forget(): Promise<Refusal | undefined> {
    await notifications.turnOff();
    const reply = await player.act({ type: "forget" });
    if (reply.type === "refused") return reply.refusal;
    goBackTo(HOME_LINK);
    return undefined;
  }
</script>

<section class="card">
  <h2>{t("your-data")}</h2>
  <div class="button-row">
    <button
      type="button"
      class="button"
      aria-disabled={isWorking}
      onclick={() => work(downloadAll)}
    >
      {t("download-all")}
    </button>
    <button
      type="button"
      class="button"
      aria-disabled={isWorking}
      onclick={() => (confirming = !isWorking)}
    >
      {t("forget-me")}
    </button>
  </div>
  <Problem {refusal} />
</section>

{#if confirming}
  <Confirm
    title={t("forget-me")}
    about={t("forget-me-about")}
    act={() => work(forget)}
    onclose={() => (confirming = false)}
  />
{/if}
