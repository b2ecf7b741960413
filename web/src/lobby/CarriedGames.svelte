<!-- The receiving end of a private link. -->
<script lang="ts">
import { api } from "../lib/api";
import { explain } from "../lib/explain";
import { go } from "../lib/router.svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import Confirm from "../ui/Confirm.svelte";

const { onarrival }: { onarrival: () => void } = $props();
let tokens: string | undefined = $state();

function read() {
  tokens = location.hash.match(/^#carry=(.+)/)?.[1];
  // Keep the secret out of the browser's history.
  if (tokens) go("", true);
}

async function accept() {
  try {
    await api("carry", { tokens });
    say(t("carry.done"));
    onarrival();
  } catch (error) {
    say(explain(error));
  }
}

read();
</script>

<svelte:window onhashchange={read} />
{#if tokens}<Confirm id="carry" onyes={accept} onclose={() => (tokens = undefined)} />{/if}
