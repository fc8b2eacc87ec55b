<!-- Who is in the gathering. A tap on someone offers what can be done with them. -->
<script lang="ts">
  import type { MemberView } from "../../generated/protocol";
  import { language, t } from "../../i18n/i18n.svelte";
  import Face from "./Face.svelte";
  import type { Group } from "./group.svelte";
  import MemberDialog from "./MemberDialog.svelte";

  const FEW = 40;

  const { group }: { group: Group } = $props();
  const nameOf = ({ member, name }: MemberView) => name ?? group.own.removed[member];
  /** The order goes by name alone, so that nobody moves under a finger as people come and go. */
  const members = $derived.by(() => {
    const { compare } = new Intl.Collator(language(), { numeric: true });
    // Someone who has left stays in the standings, under a name that an organiser may need to change.
    const listed = group.isOrganiser ? group.view.members.filter(nameOf) : [];
    const all = [...group.members, ...listed.filter(({ left }) => left)];
    return all.sort(
      (a, b) => Number(a.left) - Number(b.left) || compare(a.name ?? "", b.name ?? ""),
    );
  });
  const here = $derived(members.filter((member) => member.here).length);
  let showsAll = $state(false);
  let chosen: number | undefined = $state();
  const member = $derived(members.find((each) => each.member === chosen));

  function facts({ member, here, organiser, left }: MemberView): string[] {
    if (left) return [t("member-left")];
    const isOut = group.running?.entered.includes(member) === false;
    return [
      member === group.own.member && t("name-you"),
      organiser ? t("organiser") : isOut && t("not-entered"),
      !here && t("member-away"),
    ].filter((fact) => fact !== false);
  }
</script>

<section class="card">
  <h2>{t("members", { here, all: group.members.length })}</h2>
  <ul>
    {#each showsAll ? members : members.slice(0, FEW) as each (each.member)}
      <li class="column">
        <button
          type="button"
          class={["button", { away: !each.here }]}
          onclick={() => (chosen = each.member)}
        >
          <Face member={each} />
          <span class="column">
            <bdi>{group.name(each.member)}</bdi>
            <span class="soft">{facts(each).join(" · ")}</span>
          </span>
        </button>
      </li>
    {/each}
  </ul>
  {#if !showsAll && members.length > FEW}
    <button type="button" class="button quiet" onclick={() => (showsAll = true)}>
      {t("show-all")} ({members.length})
    </button>
  {/if}
</section>

{#if member}
  <MemberDialog {group} {member} onclose={() => (chosen = undefined)} />
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  li {
    flex: 1 1 auto;
    min-width: min(8rem, 100%);
  }

  li .button {
    justify-content: start;
    padding: 0.25rem 0.6rem 0.25rem 0.4rem;
    border-color: var(--line);
    text-align: start;
  }

  li .away {
    border-style: dashed;
    border-color: var(--edge);
    background: none;
  }

  .soft {
    font-size: 0.875rem;
    font-weight: 400;
  }
</style>
