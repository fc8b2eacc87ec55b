<script lang="ts">
  import Setting from "../../ui/Setting.svelte";
</script>

<Setting name="throwing" />
