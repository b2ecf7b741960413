<script lang="ts">
import { prefs } from "../lib/prefs.svelte";
import { follow } from "../lib/router.svelte";
import { listOf, t } from "../lib/texts";
import ToolTile from "../lobby/ToolTile.svelte";
import Icon from "../ui/Icon.svelte";
import NewPad from "./NewPad.svelte";

let opening = $state(false);
</script>

<ToolTile id="pad" icon="sheet" below={prefs.pads.length ? recent : undefined}>
  <button type="button" class="button" onclick={() => (opening = true)}>{t("pad.new")}</button>
</ToolTile>
{#snippet recent()}
  <div>
    {#each prefs.pads as { id, game, names } (id)}
      <a class="row" href="pad/{id}" onclick={follow}>
        <span class="grow clip"><strong>{t(game)}</strong> {listOf(names.filter(Boolean))}</span><Icon name="next" />
      </a>
    {/each}
  </div>
{/snippet}
{#if opening}<NewPad onclose={() => (opening = false)} />{/if}

<style>
a {
  min-height: 44px;
  border-top: 1px solid var(--line);
  text-decoration: none;
}
</style>
