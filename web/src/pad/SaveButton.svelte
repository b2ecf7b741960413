<!-- Sends its form, under the reason why that last failed. -->
<script lang="ts">
import { t } from "../lib/texts";
import type { Operation } from "./operation.svelte";

const { operation, busy }: { operation: Operation; busy: boolean } = $props();
</script>

{#if operation.problem}<p class="note problem" role="alert">{operation.explanation}</p>{/if}
<!-- Not `disabled`, which would drop the focus. -->
<button class="button primary" aria-disabled={busy}>{t(busy ? "pad.saving" : "save")}</button>
