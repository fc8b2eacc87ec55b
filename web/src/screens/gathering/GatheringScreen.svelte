<!-- Opens a gathering, and shows whichever of its screens fits the link and the player. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { GatheringId } from "../../generated/protocol";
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

  // A projector must stay on the wall, even if its owner is playing.
  onMount(() =>
    gathering.use(
      screen === "wall"
        ? { detail: "boards", usher() {} }
        : { detail: "view", usher: straightThere },
    ),
  );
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
