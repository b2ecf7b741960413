<!-- A call with what its maker says that it means: as much as fits, and the rest a tap away. -->
<script lang="ts">
import { t } from "../../lib/texts";
import Dialog from "../../ui/Dialog.svelte";
import Call from "./Call.svelte";

interface Props {
  call: string;
  name: string;
  said: string;
  /** Its writer has another button that shows it whole. */
  own: boolean;
}

const { call, name, said, own }: Props = $props();
let size: DOMRectReadOnly | undefined = $state();
let cut = $state(false);
let reading = $state(false);

function measure(node: HTMLElement) {
  // Half a line, since a suit's symbol can stand out of the first.
  cut = !!size && !!said && node.scrollHeight > size.height + 8;
}
</script>

<p class="opening grow" bind:contentRect={size} {@attach measure}>
  <Call {call} />
  <em class="said">{t("bridge-alert.by", { name })} <bdi>{said}</bdi></em>
</p>
{#if cut && !own}
  <button type="button" class="button small" onclick={() => (reading = true)}>{t("bridge-alert.more")}</button>
{/if}
{#if reading}
  <Dialog title={t("bridge-alert.meaning")} onclose={() => (reading = false)}>
    <p class="whole"><Call {call} /> <bdi>{said}</bdi></p>
  </Dialog>
{/if}

<style>
p {
  overflow-wrap: anywhere;
}
.opening {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: var(--lines, 5);
  line-clamp: var(--lines, 5);
  overflow: hidden;
}
@media (max-height: 523px) {
  .opening {
    --lines: 3;
  }
}
.said {
  color: #0d4499;
  font-style: normal;
}
button {
  width: min-content;
  border-radius: 12px;
}
.whole {
  font-size: 1rem;
  line-height: 1.4;
}
</style>
