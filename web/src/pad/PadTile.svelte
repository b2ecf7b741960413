<script lang="ts">
import { prefs } from "../lib/prefs.svelte";
import { follow } from "../lib/router.svelte";
import { listOf, t } from "../lib/texts";
import Icon from "../ui/Icon.svelte";
import NewPad from "./NewPad.svelte";

let opening = $state(false);
</script>

<section class="panel paper stack">
  <div class="row head">
    <Icon name="sheet" size={40} />
    <div class="grow">
      <h2>{t("pad")}</h2>
      <p class="muted">{t("pad.line")}</p>
    </div>
    <button type="button" class="button" onclick={() => (opening = true)}>{t("pad.new")}</button>
  </div>
  {#each prefs.pads as { id, game, names } (id)}
    <a class="row" href="pad/{id}" onclick={follow}>
      <span class="grow clip"><strong>{t(game)}</strong> {listOf(names.filter(Boolean))}</span><Icon name="next" />
    </a>
  {/each}
</section>
{#if opening}<NewPad onclose={() => (opening = false)} />{/if}

<style>
section {
  gap: 0;
}
.head + a {
  margin-top: 10px;
}
a {
  min-height: 44px;
  border-top: 1px solid var(--line);
  text-decoration: none;
}
</style>
