<!-- One link, in every form that it can be handed on: sent, copied, scanned or read out. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import InPerson from "./InPerson.svelte";
  import SendLink from "./SendLink.svelte";

  const { code, ...link }: ComponentProps<typeof SendLink> & { code?: string | null } = $props();
</script>

<SendLink {...link} />
<InPerson url={link.url} {code} />
