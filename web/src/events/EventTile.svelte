<script lang="ts">
import { t } from "../lib/texts";
import Icon from "../ui/Icon.svelte";
import NewEvent from "./NewEvent.svelte";

let opening = $state(false);
</script>

<section class="panel paper row">
  <Icon name="crown" size={40} />
  <div class="grow">
    <h2>{t("event")}</h2>
    <p class="muted">{t("event.line")}</p>
  </div>
  <button type="button" class="button" onclick={() => (opening = true)}>{t("event.new")}</button>
</section>
{#if opening}<NewEvent onclose={() => (opening = false)} />{/if}

<style>
button {
  max-width: 30%;
}
</style>
