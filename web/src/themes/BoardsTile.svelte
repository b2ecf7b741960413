<script lang="ts">
import { follow, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import ToolTile from "../lobby/ToolTile.svelte";
</script>

<ToolTile id="prepare" icon="pencil">
  <a class="button" href={to("boards")} onclick={follow}>{t("prepare.open")}</a>
</ToolTile>
