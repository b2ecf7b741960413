<!-- Sends a finished deal to a friend. -->
<script lang="ts">
import { Attempts } from "../lib/attempts.svelte";
import { loadTexts, t } from "../lib/texts";
import Icon from "../ui/Icon.svelte";
import type Dialog from "./ChallengeDialog.svelte";

interface Props {
  table: string;
  deal: number;
  /** Makes it a line of text, among more important buttons. */
  plain?: boolean;
  onclose?: () => void;
}

const { table, deal, plain = false, onclose }: Props = $props();
const attempts = new Attempts();
let Shown: typeof Dialog | undefined = $state.raw();

async function show() {
  const [loaded] = await Promise.all([import("./ChallengeDialog.svelte"), loadTexts("daily")]);
  Shown = loaded.default;
}

function close() {
  Shown = undefined;
  onclose?.();
}
</script>

<button type="button" class={plain ? "muted" : "button"} onclick={() => attempts.run(show)}>
  {#if !plain}<Icon name="bolt" size={18} />{/if}{t("challenge.send")}
</button>
{#if Shown}<Shown {table} {deal} onclose={close} />{/if}
