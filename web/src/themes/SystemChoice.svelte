<!-- One convention card for both sides, as in a lesson. -->
<script lang="ts">
import { cardOf, offered, systemLabel } from "../games/bridge/conventions";
import ReadCard from "../games/bridge/ReadCard.svelte";
import { impliedBy, type Options, withChanges } from "../lib/options";
import { gameInfo } from "../lib/room.svelte";
import { t } from "../lib/texts";
import OptionField from "../lobby/OptionField.svelte";
import Dialog from "../ui/Dialog.svelte";

const { options, onchange }: { options: Options; onchange: (options: Options) => void } = $props();
const usual = gameInfo("bridge").presets[0].options;
const values = $derived({ ...usual, ...impliedBy("bridge", options), ...options });
const card = $derived(cardOf(values, "ns"));
let open = $state(false);

function change(name: string, value: unknown) {
  const changes = { [name]: value, [name.replace("ns_", "ew_")]: value };
  onchange(withChanges("bridge", options, changes, values));
}
</script>

<div class="row">
  <p class="grow">{t("system-choice")} <strong>{systemLabel(card.system)}</strong></p>
  <button type="button" class="button small" onclick={() => (open = true)}>{t("system-choice.change")}</button>
</div>
{#if open}
  <Dialog title={t("event-card")} onclose={() => (open = false)}>
    <p class="muted">{t("system-choice.help")}</p>
    <ReadCard {card} title={t("event-card")}>{t("bridge-read-card")}</ReadCard>
    {#each offered("ns_", values) as option (option.name)}
      <OptionField game="bridge" {option} grouped value={values[option.name]} onchange={(value) => change(option.name, value)} />
    {/each}
    {#snippet footer()}<button type="button" class="button primary" onclick={() => (open = false)}>{t("editor.done")}</button>{/snippet}
  </Dialog>
{/if}
