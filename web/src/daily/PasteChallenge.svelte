<!-- For the app, which a room's link does not open, nor any link once it is on an iPhone's home screen. -->
<script lang="ts">
import { go } from "../lib/router.svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";

let pasted = $state("");

function open(event: SubmitEvent) {
  event.preventDefault();
  const path = pasted.match(/challenge\/[\w-]+/)?.[0];
  if (path) go(path);
  else say(t("daily-page.not-a-link"));
}
</script>

<form class="row" onsubmit={open}>
  <input class="field grow" inputmode="url" autocomplete="off" placeholder={t("daily-page.paste")} aria-label={t("daily-page.paste")} bind:value={pasted} />
  <button class="button" disabled={!pasted.trim()}>{t("daily-page.open")}</button>
</form>
