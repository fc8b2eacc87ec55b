<!-- The player's devices, and what is kept of them. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { YOU_LINK } from "../../browser/links";
  import { HAS_SERVER } from "../../browser/reach";
  import { t } from "../../i18n/i18n.svelte";
  import { player } from "../../net/player.svelte";
  import Page from "../../ui/Page.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Devices from "./Devices.svelte";
  import PasteLink from "./PasteLink.svelte";
  import Recovery from "./Recovery.svelte";
  import YourData from "./YourData.svelte";

  onMount(() => void (HAS_SERVER && player.sync()));
</script>

<Page title={t("devices")} back={YOU_LINK} wide>
  <Problem refusal={player.refusal} />
  {#if player.view}
    <div class="spread">
      <Devices view={player.view} />
      <div class="spaced">
        <PasteLink />
        <Recovery madeAt={player.view.recovery_made_at} isLost={player.view.recovery_lost} />
        <YourData />
      </div>
    </div>
  {/if}
</Page>
