<!-- An app on an iPhone's home screen has cookies of its own, so it starts as a new player. -->
<script lang="ts">
import { t } from "../lib/texts";
import { me } from "./me.svelte";
import TakeLink from "./TakeLink.svelte";

// Safari has a flag of its own, and does not always match the media query.
const standalone =
  ("standalone" in navigator && navigator.standalone === true) ||
  matchMedia("(display-mode: standalone)").matches;
let taking = $state(false);
</script>

{#if standalone && me.person.new}
  <div class="note paper row">
    <p class="grow">{t("new-app")}</p>
    <button type="button" class="button small primary" onclick={() => (taking = true)}>{t("take-link")}</button>
  </div>
{/if}
{#if taking}<TakeLink onclose={() => (taking = false)} />{/if}
