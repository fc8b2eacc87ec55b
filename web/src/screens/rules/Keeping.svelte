<!-- Making a rule set one's own: naming and keeping it, making it the usual one, and sending it on. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { rulesLink } from "../../browser/links";
  import { isTooLong } from "../../browser/names";
  import { visitStorage } from "../../browser/visits.svelte";
  import type { GameModule } from "../../games/module";
  import { t } from "../../i18n/i18n.svelte";
  import NameField from "../../profile/NameField.svelte";
  import {
    defaultRules,
    forgetWay,
    keepWay,
    keptAs,
    makeUsual,
    namesOtherRules,
    standardRules,
    usualRules,
    wayOf,
  } from "../../setup/ways";
  import Share from "../../sharing/Share.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";

  interface Props {
    module: GameModule;
    rules: string;
    sentName: string;
    onchange: (keptAs: string | undefined) => void;
  }

  const { module, rules, sentName, onchange }: Props = $props();
  const stored = () => ({
    name: keptAs(module, rules)?.name,
    isUsual: usualRules(module) === rules,
  });
  let kept = $state.raw(stored());
  const visit = visitStorage("keeping");
  /** What Remove took away, for Undo. */
  let removed = $state.raw(visit.kept.removed as ReturnType<typeof stored> | undefined);
  let name = $state(untrack(() => kept.name ?? removed?.name ?? sentName));
  let news = $state("");
  let sending = $state(false);
  const isDefault = $derived(rules === defaultRules(module));
  /** Going back leads to the site's own rules, if it has any. */
  const back = $derived(defaultRules(module) === standardRules(module) ? "" : "-on-site");
  const url = $derived(new URL(rulesLink(module.kind, rules, name.trim()), location.href).href);

  function readAgain(): void {
    kept = stored();
    onchange(kept.name);
  }

  /** Returns whether the name could be used. */
  function keepAsNamed(): boolean {
    const way = wayOf(module, rules)?.id;
    name = name.trim() || t(way ? `way-${way}` : "our-way");
    if (namesOtherRules(module, { name, rules })) {
      news = "way-name-taken";
      return false;
    }
    keepWay(module, { name, rules });
    return true;
  }

  function keep(event: SubmitEvent): void {
    event.preventDefault();
    if (isTooLong(name) || !keepAsNamed()) return;
    readAgain();
    news = kept.name === name ? "way-is-kept" : "way-not-stored";
  }

  function setUsual(wanted: boolean): void {
    if (isTooLong(name) || (wanted && name.trim() && !keepAsNamed())) return;
    makeUsual(module, wanted ? rules : null);
    readAgain();
    const isDone = kept.isUsual === wanted;
    news = isDone ? (wanted ? "way-is-usual" : `way-is-not-usual${back}`) : "way-not-stored";
  }

  function forget(): void {
    removed = stored();
    visit.keep({ removed });
    forgetWay(module, rules);
    readAgain();
    news = "removed";
  }

  function restore(): void {
    name = removed?.name ?? name;
    if (!keepAsNamed()) return;
    if (removed?.isUsual) makeUsual(module, rules);
    readAgain();
    news = kept.name === name ? "way-is-kept" : "way-not-stored";
  }
</script>

<section class="card">
  <h2>{t("make-them-yours")}</h2>
  <form class="column" onsubmit={keep} oninput={() => (news = "")}>
    <NameField bind:name label={t("way-name")} />
    <button type="submit" class="button">
      <Icon name="tick" />{t(kept.name === undefined ? "keep-way" : "rename-way")}
    </button>
  </form>
  <p role="status">{news ? t(news) : kept.isUsual ? t("way-is-usual") : ""}</p>
  {#if !(isDefault && kept.isUsual)}
    <button type="button" class="button row" onclick={() => setUsual(!kept.isUsual)}>
      <Icon name={kept.isUsual ? "undo" : "flag"} />{t(
        kept.isUsual ? `unmake-usual${back}` : "make-usual",
      )}
    </button>
  {/if}
  <button type="button" class="button row" onclick={() => (sending = !isTooLong(name))}>
    <Icon name="send" />{t("send-way")}
  </button>
  {#if kept.name !== undefined || removed}
    {const isGone = $derived(kept.name === undefined)}
    <button type="button" class="button row" onclick={isGone ? restore : forget}>
      <Icon name={isGone ? "undo" : "bin"} />{t(isGone ? "undo-remove" : "remove")}
    </button>
  {/if}
</section>

{#if sending}
  <Dialog title={t("send-way")} onclose={() => (sending = false)}>
    <Share {url} message={t("way-message", { game: t(`game-${module.kind}`) })} />
  </Dialog>
{/if}

<style>
  form {
    gap: 0.5rem;
  }
</style>
