<script lang="ts">
import { follow, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import ToolTile from "../lobby/ToolTile.svelte";
</script>

<ToolTile id="class" icon="bulb">
  <a class="button" href={to("teach")} onclick={follow}>{t("class.new")}</a>
</ToolTile>
