<!-- Calls the teacher to the pupil's table, or withdraws the call. -->
<script lang="ts">
import { ignoreSecondTap } from "../lib/taps";
import { t } from "../lib/texts";
import Icon from "../ui/Icon.svelte";
import type { ClassClient } from "./client.svelte";

const { client }: { client: ClassClient } = $props();
const calling = $derived(client.info.calls.length > 0);
</script>

<button type="button" class={["button small", { primary: calling }]} onclickcapture={ignoreSecondTap} onclick={() => client.act({ type: "call", on: !calling })}>
  <Icon name="bell" size={16} />{t(calling ? "class-call.withdraw" : "class-call")}
</button>
