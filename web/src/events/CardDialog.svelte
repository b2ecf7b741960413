<!-- A pair's convention card. Anyone may read it, and the pair or the director change it. -->
<script lang="ts">
import { untrack } from "svelte";
import { valueLabel } from "../lib/options";
import { gameInfo } from "../lib/room.svelte";
import { t } from "../lib/texts";
import Dialog from "../ui/Dialog.svelte";
import Segments from "../ui/Segments.svelte";
import Toggle from "../ui/Toggle.svelte";
import type { ConventionCard } from "../wire/events";
import type { EventClient } from "./client.svelte";
import { ownPair, pairNames } from "./words";

const { client, pair, onclose }: { client: EventClient; pair: number; onclose: () => void } =
  $props();
const SWITCHES = ["transfers", "weak_twos", "keycard"] as const;
const ranges = gameInfo("bridge").options.find(({ name }) => name === "ns_notrump")?.offered;
const rangeLabel = (range: string) => valueLabel("ns_notrump", range);

const event = $derived(client.event);
const editable = $derived(event.phase !== "over" && (event.you_direct || pair === ownPair(event)));
const card = $state(untrack(() => ({ ...event.pairs[pair].card })));

async function save() {
  if (await client.act({ type: "set-card", pair, card })) onclose();
}
</script>

{#snippet saving()}
  <button type="button" class="button primary" onclick={save}>{t("save")}</button>
{/snippet}

<Dialog title={t("event-card")} {onclose} footer={editable ? saving : undefined}>
  <p><bdi>{pairNames(event, pair)}</bdi></p>
  {#if editable}
    <Segments label={t("bridge-card-notrump")} values={ranges as ConventionCard["notrump"][]} chosen={card.notrump} name={rangeLabel} onchange={(range) => (card.notrump = range)} />
    {#each SWITCHES as name}
      <Toggle label={t(`bridge-card-${name}`)} help={t(`bridge-card-${name}.help`)} checked={card[name]} onchange={(on) => (card[name] = on)} />
    {/each}
    <p class="muted">{t("event-card.help")}</p>
  {:else}
    {const { notrump, ...switches } = $derived(event.pairs[pair].card)}
    <p class="row"><span class="grow">{t("bridge-card-notrump")}</span><strong>{rangeLabel(notrump)}</strong></p>
    {#each SWITCHES as name}
      <p class="row"><span class="grow">{t(`bridge-card-${name}`)}</span><strong>{valueLabel(name, switches[name])}</strong></p>
    {/each}
  {/if}
</Dialog>
