<!-- The player: their name, their devices, and what is kept of them. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { ownEmblem, rememberEmblem } from "../../board/own-emblem";
  import { isTooLong, ownName, rememberName } from "../../browser/names";
  import { HAS_SERVER } from "../../browser/reach";
  import { t } from "../../i18n/i18n.svelte";
  import { player } from "../../net/player.svelte";
  import EmblemChoice from "../../profile/EmblemChoice.svelte";
  import NameField from "../../profile/NameField.svelte";
  import Notifying from "../../profile/Notifying.svelte";
  import Page from "../../ui/Page.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Devices from "./Devices.svelte";
  import PasteLink from "./PasteLink.svelte";
  import Recovery from "./Recovery.svelte";
  import YourData from "./YourData.svelte";

  let name = $derived.by(() => {
    void player.changesElsewhere;
    return ownName();
  });

  onMount(() => void (HAS_SERVER && player.sync()));
</script>

<Page title={t("you")}>
  <section class="card">
    <p class="soft">{t("you-about")}</p>
    <NameField bind:name onchange={() => isTooLong(name) || rememberName(name)} />
    {#key player.changesElsewhere}
      <EmblemChoice value={ownEmblem()} onchange={rememberEmblem} />
    {/key}
    <Problem refusal={player.refusal} />
  </section>
  {#if player.view}
    <Devices view={player.view} />
    <PasteLink />
    <Recovery madeAt={player.view.recovery_made_at} isLost={player.view.recovery_lost} />
    <section class="card">
      <h2>{t("notifications")}</h2>
      <Notifying linked={false} />
    </section>
    <YourData />
  {/if}
</Page>
