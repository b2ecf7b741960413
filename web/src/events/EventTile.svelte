<script lang="ts">
import { t } from "../lib/texts";
import ToolTile from "../lobby/ToolTile.svelte";
import NewEvent from "./NewEvent.svelte";

let opening = $state(false);
</script>

<ToolTile id="event" icon="crown">
  <button type="button" class="button" onclick={() => (opening = true)}>{t("event.new")}</button>
</ToolTile>
{#if opening}<NewEvent onclose={() => (opening = false)} />{/if}
