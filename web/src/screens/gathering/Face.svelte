<!-- A member's emblem. Someone who has chosen none gets one by their number. -->
<script lang="ts" module>
  import { EMBLEMS } from "../../art/emblems";
  import type { Emblem } from "../../generated/protocol";

  export const spareEmblem = (number: number): Emblem | undefined =>
    EMBLEMS[number % EMBLEMS.length];
</script>

<script lang="ts">
  import Medallion from "../../art/Medallion.svelte";
  import type { MemberView } from "../../generated/protocol";

  const { member }: { member?: MemberView } = $props();
</script>

<Medallion emblem={member && (member.emblem ?? spareEmblem(member.member))} />
