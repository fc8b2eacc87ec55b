<!-- Fetches the later screens when one is first wanted. -->
<script lang="ts">
  import { OFFLINE } from "./browser/reach";
  import { keepsake, visit } from "./browser/visits.svelte";
  import { t } from "./i18n/i18n.svelte";
  import type { Link } from "./net/link";
  import type { Route } from "./router.svelte";
  import Page from "./ui/Page.svelte";
  import Unopened from "./ui/Unopened.svelte";

  const { link, route }: { link: Link; route: Route } = $props();
  const wanted = visit();
  const { kept, keep } = keepsake("later");
  const fetched = import("./LaterScreens.svelte");

  /**
   * A server that answers, but lacks the file, has been updated since this page was loaded. The site
   * reloads only when asked, for it may hold games that it could not save.
   */
  async function catchUp(): Promise<void> {
    if (OFFLINE || kept.reloaded) return;
    const page = await fetch(".", { method: "HEAD", cache: "no-store" }).catch(() => undefined);
    if (!page?.ok || visit() !== wanted) return;
    keep({ reloaded: true });
    location.reload();
  }

  fetched.catch(catchUp);
</script>

{#await fetched}
  <Unopened />
{:then { default: Screens }}
  <Screens {link} {route} />
{:catch}
  <Page title={t("thinnai")}>
    <p class="problem" role="alert">{t("screen-unfetched")}</p>
    <!-- A browser never retries an import that has failed. -->
    <button type="button" class="button primary" onclick={() => location.reload()}>
      {t("puzzle-again")}
    </button>
  </Page>
{/await}
