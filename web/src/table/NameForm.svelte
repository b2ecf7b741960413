<script lang="ts">
import { prefs } from "../lib/prefs.svelte";
import { room } from "../lib/room.svelte";
import { t } from "../lib/texts";

const { action, onname }: { action: string; onname: (name: string) => void } = $props();
let name = $state(prefs.name);

function sit(event: SubmitEvent) {
  event.preventDefault();
  prefs.name = name.trim();
  onname(name);
}
</script>

<form class="row" onsubmit={sit}>
  <input
    class="field grow"
    name="name"
    autocomplete="given-name"
    maxlength={room.name_length}
    placeholder={t("your-name")}
    aria-label={t("your-name")}
    bind:value={name}
  />
  <button class="button primary" disabled={!name.trim()}>{action}</button>
</form>
