<!-- Stands in for a page that has not arrived. A short wait shows only the felt. -->
<script lang="ts">
import { t } from "../lib/texts";
</script>

<div class="screen"><p role="status">{t("loading")}</p></div>

<style>
div {
  display: grid;
  place-content: center;
}
p {
  animation: rise 0.2s 0.6s backwards;
}
</style>
