<!-- Stands where something was taken off a list, and offers to put it back. -->
<script lang="ts">
import { t } from "../lib/texts";
import Icon from "./Icon.svelte";

const { name, onundo }: { name: string; onundo: () => void } = $props();
</script>

<!-- The button is at the far end from the one that removes, out of reach of a double tap. -->
<div class="row grow">
  <button type="button" class="button small" onclick={onundo} {@attach (button) => button.focus()}>
    <Icon name="undo" size={18} />{t("removed.undo")}
  </button>
  <p class="grow muted" role="status">{t("removed", { name })}</p>
</div>

<style>
div {
  min-height: 44px;
  padding: 4px 8px;
  -webkit-user-select: none;
  user-select: none;
}
p {
  overflow-wrap: anywhere;
}
</style>
