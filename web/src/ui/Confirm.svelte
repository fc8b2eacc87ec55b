<!-- Asks before something that is hard to take back. Its title is also the button that does it. -->
<script lang="ts">
  import { t } from "../i18n/i18n.svelte";
  import Dialog from "./Dialog.svelte";

  interface Props {
    title: string;
    /** What will come of it. */
    about: string;
    act: () => void;
    onclose: () => void;
  }

  const { title, about, act, onclose }: Props = $props();
</script>

<Dialog {title} {onclose} read>
  <p>{about}</p>
  <button type="button" class="button primary" onclick={act}>{title}</button>
  <button type="button" class="button" data-first onclick={onclose}>{t("leave-as-is")}</button>
</Dialog>
