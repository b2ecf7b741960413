<script lang="ts">
import { follow } from "../lib/router.svelte";
import { t } from "../lib/texts";
import Icon from "../ui/Icon.svelte";
</script>

<section class="panel paper row">
  <Icon name="eye" size={40} />
  <div class="grow">
    <h2>{t("files")}</h2>
    <p class="muted">{t("files.line")}</p>
  </div>
  <a class="button" href="files" onclick={follow}>{t("files.open")}</a>
</section>

<style>
a {
  max-width: 30%;
  text-align: center;
}
</style>
