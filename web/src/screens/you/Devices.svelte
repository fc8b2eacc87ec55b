<!-- The player's devices: adding one, and signing one out. -->
<script lang="ts">
  import Things from "../../art/Things.svelte";
  import type { DeviceView, PlayerView } from "../../generated/protocol";
  import { t } from "../../i18n/i18n.svelte";
  import Share from "../../sharing/Share.svelte";
  import Confirm from "../../ui/Confirm.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Problem from "../../ui/Problem.svelte";
  import { Asking } from "./asking.svelte";

  const { view }: { view: PlayerView } = $props();
  const id = $props.id();
  const asking = new Asking();
  /** The only device has no way back in without a recovery link. */
  const maySignOut = $derived(view.devices.length > 1 || view.recovery_made_at !== null);
  let leaving: DeviceView | undefined = $state.raw();

  // The link has done its work when a device arrives.
  const count = $derived(view.devices.length);
  $effect(() => {
    void count;
    asking.made = undefined;
  });

  function signOut(): void {
    if (leaving) void asking.act({ type: "sign-out", device: leaving.id });
    leaving = undefined;
  }
</script>

<section class="card">
  <div class="floor"><Things name="devices" /></div>
  <p class="soft">{t("you-about")}</p>
  <ul class="column">
    {#each view.devices as device, place (device.id)}
      <li>
        <p id="{id}-{place}" class="column">
          <bdi>{device.label ?? t("device-unnamed")}</bdi>
          <span class="soft">
            {place === 0 ? t("device-this") : t("device-seen", { when: device.seen_at })}
          </span>
        </p>
        {#if maySignOut}
          <button
            type="button"
            class="button small"
            aria-describedby="{id}-{place}"
            onclick={() => (leaving = device)}
          >
            {t("sign-out")}
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  <button type="button" class="button primary" onclick={() => asking.make("device")}>
    {t("use-on-another")}
  </button>
  <Problem refusal={asking.refusal} />
</section>

{#if asking.made}
  <Dialog title={t("use-on-another")} onclose={() => (asking.made = undefined)}>
    <p>{t("device-link-about")}</p>
    <Share url={asking.made} message={t("thinnai")} />
    <button type="button" class="button quiet" onclick={() => asking.cancel("device")}>
      {t("cancel-link")}
    </button>
  </Dialog>
{:else if leaving}
  <Confirm
    title={t("sign-out")}
    about={t(count > 1 ? "sign-out-about" : "sign-out-last-about")}
    act={signOut}
    onclose={() => (leaving = undefined)}
  />
{/if}

<style>
  .floor {
    height: clamp(6rem, 20vh, 12rem);
    padding: 0.6rem;
    border-radius: 0.8rem;
  }

  ul {
    gap: 0.5rem;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.6rem;
    align-items: center;
    justify-content: space-between;
  }

  bdi {
    font-weight: 600;
  }
</style>
