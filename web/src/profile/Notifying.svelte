<!-- Turning this device's notifications on or off, or why they cannot be had. -->
<script lang="ts">
  import { DEVICES_LINK } from "../browser/links";
  import { t } from "../i18n/i18n.svelte";
  import { notifications } from "../net/notifications.svelte";
  import Icon from "../ui/Icon.svelte";
  import Problem from "../ui/Problem.svelte";

  const { obstacle, failure, areOn, isChanging } = $derived(notifications);
</script>

{#if obstacle}
  <p>{t(`notify-${obstacle}`)}</p>
  {#if obstacle === "home-screen"}
    <a class="button" href={DEVICES_LINK}>{t("use-on-another")}</a>
  {/if}
{:else}
  <p class="soft" role="status">{t(areOn ? "notify-are-on" : "notify-about")}</p>
  <button
    type="button"
    class={["button", { primary: !areOn }]}
    aria-disabled={isChanging}
    onclick={() => (areOn ? notifications.turnOff() : notifications.turnOn())}
  >
    <Icon name="bell" />{t(areOn ? "notify-stop" : "notify-me")}
  </button>
{/if}
{#if typeof failure === "string"}
  <p class="problem" role="alert">{t(`notify-${failure}`)}</p>
{:else}
  <Problem refusal={failure} />
{/if}
