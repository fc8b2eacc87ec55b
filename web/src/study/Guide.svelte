<!-- The full rules of the game in hand. -->
<script lang="ts">
  import { HISTORY_LINK, rulesLink } from "../browser/links";
  import type { LoadedModule } from "../games/module";
  import type { GameView } from "../generated/protocol";
  import { t } from "../i18n/i18n.svelte";
  import Chapters from "./Chapters.svelte";

  const {
    module,
    view,
    level = "h3",
  }: { module: LoadedModule; view: GameView; level?: "h2" | "h3" } = $props();
</script>

<Chapters {module} rules={view.rules} chapters={module.chapters(view)} {level} />
<p class="soft">{t("about-rulings")}</p>
<div class="button-row">
  <a class="button" href={rulesLink(module.kind, view.rules)}>{t("about-these-rules")}</a>
  <a class="button" href={HISTORY_LINK}>{t("history")}</a>
</div>
