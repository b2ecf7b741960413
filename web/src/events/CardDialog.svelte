<!-- A pair's convention card. Anyone may read it, and the pair or the director change it. -->
<script lang="ts">
import { untrack } from "svelte";
import { cardOf, offered, optionsOf, systemLabel, systems } from "../games/bridge/conventions";
import ReadCard from "../games/bridge/ReadCard.svelte";
import WrittenCard from "../games/bridge/WrittenCard.svelte";
import { impliedBy, type Options, withChanges } from "../lib/options";
import { t } from "../lib/texts";
import OptionField from "../lobby/OptionField.svelte";
import Dialog from "../ui/Dialog.svelte";
import Segments from "../ui/Segments.svelte";
import type { EventClient } from "./client.svelte";
import { ownPair, pairNames } from "./words";

const { client, pair, onclose }: { client: EventClient; pair: number; onclose: () => void } =
  $props();

const event = $derived(client.event);
const editable = $derived(event.phase !== "over" && (event.you_direct || pair === ownPair(event)));
let chosen = $state.raw(untrack(() => optionsOf(event.pairs[pair].card)));
const values = $derived({ ...impliedBy("bridge", chosen), ...chosen });
const card = $derived(cardOf(values, "ns"));

function change(changes: Options) {
  chosen = withChanges("bridge", chosen, changes, values);
}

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
    <Segments label={t("bridge-system")} values={systems()} chosen={card.system} name={systemLabel} onchange={(ns_system) => change({ ns_system })} />
    <details>
      <summary>{t("event-card.switches")}</summary>
      <div class="stack">
        {#each offered("ns_", values).filter(({ name }) => name !== "ns_system") as option (option.name)}
          <OptionField game="bridge" {option} grouped value={values[option.name]} onchange={(value) => change({ [option.name]: value })} />
        {/each}
      </div>
    </details>
    <ReadCard {card} title={t("event-card")}>{t("bridge-read-card")}</ReadCard>
    <p class="muted">{t("event-card.help")}</p>
  {:else}
    <WrittenCard card={event.pairs[pair].card} />
  {/if}
</Dialog>
