<!-- Opens a gathering, and shows whichever of its screens fits the link and the player. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { GatheringId, TableId } from "../../generated/protocol";
  import { gatheringAt, straightThere } from "../../net/gathering.svelte";
  import Unopened from "../../ui/Unopened.svelte";
  import PlanScreen from "./contest/PlanScreen.svelte";
  import Door from "./Door.svelte";
  import { Group } from "./group.svelte";
  import Lobby from "./Lobby.svelte";
  import Wall from "./wall/Wall.svelte";

  interface Props {
    id: GatheringId;
    key?: string;
    screen: "gathering" | "wall" | "contest";
  }

  const { id, key, screen }: Props = $props();
  const gathering = untrack(() => gatheringAt(id, key));
  let group: Group | undefined = $state.raw();

  $effect.pre(() => {
    const { heard } = gathering;
    untrack(() => (group = heard && (group ?? new Group(gathering, heard))));
  });

  /** An organiser's wall may be on a projector, and must stay there even if they are playing. */
  function usher(table: TableId): void {
    if (screen !== "wall" || !group?.isOrganiser) straightThere(table);
  }

  onMount(() => gathering.use({ detail: screen === "wall" ? "boards" : "view", usher }));
</script>

{#if !group}
  <Unopened refusal={gathering.refusal} />
{:else if screen === "wall"}
  <Wall {group} />
{:else if !group.self ||
  (group.own.place !== null && !group.isOrganiser && group.own.place !== group.own.member)}
  <Door {group} />
{:else if screen === "contest" && group.isOrganiser}
  <PlanScreen {group} />
{:else}
  <Lobby {group} />
{/if}
