<!-- The player's own place: who they are, what they have played, and with whom. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Medallion from "../../art/Medallion.svelte";
  import Things from "../../art/Things.svelte";
  import { LEVELS } from "../../board/seating";
  import {
    DEVICES_LINK,
    GAMES_LINK,
    GATHER_LINK,
    PROGRESS_LINK,
    SETTINGS_LINK,
  } from "../../browser/links";
  import { HAS_SERVER } from "../../browser/reach";
  import { t } from "../../i18n/i18n.svelte";
  import { Overview } from "../../net/overview.svelte";
  import Icon from "../../ui/Icon.svelte";
  import LanguagePicker from "../../ui/LanguagePicker.svelte";
  import Page from "../../ui/Page.svelte";
  import Problem from "../../ui/Problem.svelte";
  import FinishedGames from "./FinishedGames.svelte";
  import { Finished } from "./finished.svelte";
  import Gatherings from "./Gatherings.svelte";
  import Identity from "./Identity.svelte";
  import People from "./People.svelte";
  import PictureLink from "./PictureLink.svelte";

  const LATEST = 3;

  const [overview, finished] = [new Overview(), new Finished()];

  onMount(finished.fetch);
</script>

<Page title={t("you")} back={null} wide>
  {#snippet lead()}
    <Identity />
  {/snippet}
  <div class="spread">
    <div class="spaced">
      <div class="column">
        <FinishedGames {finished} title={t("your-games")} most={LATEST} />
        <a class="button row" href={GAMES_LINK}><Icon name="log" />{t("all-your-games")}</a>
      </div>
      <Problem refusal={overview.refusal} />
      <People people={overview.people} />
    </div>
    <div class="spaced">
      <Gatherings gatherings={overview.gatherings} />
      <div class="links">
        <PictureLink href={PROGRESS_LINK} name={t("progress")}>
          <span class="ladder">
            {#each LEVELS as level, rung (level)}
              <span style:--rung={rung}><Medallion {level} /></span>
            {/each}
          </span>
        </PictureLink>
        <PictureLink href={SETTINGS_LINK} name={t("settings")}><Things name="dials" /></PictureLink>
        {#if HAS_SERVER}
          <PictureLink href={DEVICES_LINK} name={t("devices")}
            ><Things name="devices" /></PictureLink
          >
          <PictureLink href={GATHER_LINK} name={t("gather")}><Things name="crowd" /></PictureLink>
        {/if}
      </div>
      <LanguagePicker />
    </div>
  </div>
</Page>

<style>
  .links {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.6rem;
  }

  .ladder {
    display: flex;
    align-items: end;
    justify-content: center;
    height: 100%;
    --portrait: clamp(1.9rem, 9vw, 3rem);
  }

  .ladder span {
    padding-bottom: calc(0.3rem + var(--rung) * 0.32 * var(--portrait));
  }
</style>
