<script lang="ts">
  import type { Snippet } from "svelte";
  import type { GameResult, Seat, TableView } from "../generated/protocol";
  import { Starter } from "../home/starter.svelte";
  import { t } from "../i18n/i18n.svelte";
  import type { Link } from "../net/link";
  import { HOME_LINK } from "../router.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { once } from "../ui/input";
  import Crest from "./Crest.svelte";
  import { resultTitle, sameAgain } from "./result";
  import { Seating } from "./seating";

  interface Props {
    link: Link;
    view: TableView;
    result: GameResult;
    score: Snippet;
    onclose: () => void;
  }

  const { link, view, result, score, onclose }: Props = $props();
  const seating = $derived(new Seating(view));
  const starter = new Starter();

  function resigned(seat: Seat): boolean {
    const occupant = view.seats[seat];
    return seat === result.resigned || (occupant?.kind === "computer" && occupant.standing_in);
  }
</script>

<Dialog title={resultTitle(result, seating)} {onclose} read>
  {#snippet crest()}
    <Crest winners={result.winners} />
  {/snippet}
  {#each view.game.seats.filter(resigned) as seat (seat)}
    <p>{t("result-resigned", { name: seating.name(seat) })}</p>
  {/each}
  {@render score()}
  {#if view.assisted}
    <p class="soft">{t("result-assisted")}</p>
  {/if}
  {#if starter.problem}
    <p class="problem" role="alert">{starter.problem}</p>
  {/if}
  <div class="button-row">
    <button
      type="button"
      class="button primary"
      data-first
      onclick={once(() => starter.start(link, sameAgain(view)))}
    >
      {t("play-again")}
    </button>
    <a class="button" href={HOME_LINK}>{t("all-games")}</a>
  </div>
</Dialog>
