<script lang="ts">
import type { SocketStatus } from "../lib/socket";
import { t } from "../lib/texts";

const { status }: { status: SocketStatus } = $props();
</script>

{#if status === "lost" || status === "blocked"}
  <p class="note problem" role="status">{t(`link-${status}`)}</p>
{/if}

<style>
p {
  position: sticky;
  top: 0;
  z-index: 800;
  border-radius: 0;
  text-align: center;
}
</style>
