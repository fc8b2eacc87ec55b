<!-- The app, with the service in a Worker behind it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import App from "../src/App.svelte";
  import { t } from "../src/i18n/i18n.svelte";
  import { Installation } from "../src/net/installation.svelte";
  import InstallFooter from "../src/profile/InstallFooter.svelte";
  import Notice from "../src/ui/Notice.svelte";
  import { WorkerLink } from "./link.svelte";

  const link = new WorkerLink();
  const installation = new Installation();
  const trouble = $derived(link.failure ?? link.storage ?? (link.loading ? "loading" : undefined));
  let dismissed: string | undefined = $state();

  // Downloads go in order of importance: the first screen, the Worker's code, then the offline copy.
  onMount(() => {
    requestAnimationFrame(() => setTimeout(() => link.start().then(() => installation.keep())));
  });

  $effect(() => {
    if (!trouble) dismissed = undefined;
  });
</script>

<Notice
  words={trouble && trouble !== dismissed ? t(`site-${trouble}`) : undefined}
  passing={trouble === "loading"}
  onclose={() => (dismissed = trouble)}
/>
<App {link}>
  {#snippet footer()}
    <InstallFooter {installation} unsaved={link.storage && t(`site-${link.storage}`)} />
  {/snippet}
</App>
