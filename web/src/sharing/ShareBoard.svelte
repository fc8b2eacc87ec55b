<!-- A link to what is on a board, and a picture of it. -->
<script lang="ts">
  import type { Seating } from "../board/seating";
  import { pictureOf } from "../browser/picture";
  import { download, hasShareSheet, shareSheet } from "../browser/sharing";
  import { moduleOf } from "../games";
  import type { GameView, Seat } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";
  import type { Ending } from "../lists/result";
  import { publicAddress } from "../net/address.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { captionOf } from "./caption";
  import Share from "./Share.svelte";

  interface Props {
    board: { view: { game: GameView; near: Seat }; seating: Seating };
    /** How the game ended, if the board is at its end. */
    ending?: Ending;
    link: string;
    /** What heads the picture, and is sent with the link. */
    message: string;
    /** What the link holds. */
    about: string;
    onclose: () => void;
  }

  const { board, ending, link, message, about, onclose }: Props = $props();
  const { game: view, near } = $derived(board.view);
  const module = $derived(moduleOf(view));
  const caption = $derived(
    captionOf(ending ?? { game: view }, board.seating).filter((line) => line !== message),
  );
  const address = publicAddress();
  let drawn: HTMLElement;
  let hasFailed = $state(false);

  async function handOn(how: "send" | "save"): Promise<void> {
    const credit = `${t(`game-${module.kind}`)} · ${t("thinnai")}`;
    const picture = await pictureOf(drawn, message, [...caption, credit]).catch(() => null);
    hasFailed = !picture;
    if (!picture) return;
    const file = new File([picture], `${module.kind}.png`, { type: picture.type });
    if (how === "save" || !(await shareSheet({ files: [file] })))
      download(file, file.type, file.name);
  }
</script>

<Dialog title={t("share")} {onclose}>
  <p class="soft">{about}</p>
  <Share url={address() + link} {message} />
  <div class="floor" role="img" aria-label={[message, ...caption].join(" ")}>
    <div class={module.shape} bind:this={drawn}><module.Miniature {view} {near} roomy /></div>
  </div>
  <div class="button-row">
    {#if hasShareSheet()}
      <button type="button" class="button" onclick={() => handOn("send")}>
        {t("picture-send")}
      </button>
    {/if}
    <button type="button" class="button" onclick={() => handOn("save")}>{t("picture-save")}</button>
  </div>
  {#if hasFailed}
    <p class="problem" role="alert">{t("picture-failed")}</p>
  {/if}
</Dialog>

<style>
  .floor {
    position: relative;
    padding: 0.5rem;
    border-radius: 0.8rem;
    background: #7d2c1a;
  }

  .square {
    max-width: 18rem;
    margin: auto;
  }
</style>
