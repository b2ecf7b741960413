<script lang="ts">
import { t } from "../../lib/texts";
import Stepper from "../../pad/Stepper.svelte";
import type { PadEntryProps } from "../../table/game";
import { nameOf } from "../../table/names";
import Segments from "../../ui/Segments.svelte";
import Toggle from "../../ui/Toggle.svelte";
import type { BridgeView, Contract, PadDeal } from "../../wire/bridge";
import { strainLabel } from "./words";

let { table, view, deal = $bindable() }: PadEntryProps = $props();
const entry = $derived(deal as PadDeal);
const { rules } = $derived(view as BridgeView);
const contract = $derived(entry.contract);
const honours = $derived(entry.honours ? `${entry.honours.side} ${entry.honours.points}` : "");

function set(changes: Partial<Contract>) {
  entry.contract = { level: 1, strain: "NT", doubled: 0, declarer: 0, ...contract, ...changes };
  // Made exactly, until the scorer says otherwise.
  if (changes.level) entry.tricks = changes.level + 6;
}

function setHonours(choice: string) {
  const [side, points] = choice.split(" ").map(Number);
  entry.honours = choice ? { side, points } : null;
}
</script>

{#if contract}
  <Segments label={t("bridge-contract")} values={[1, 2, 3, 4, 5, 6, 7]} chosen={contract.level} name={String} onchange={(level) => set({ level })} />
  <Segments label={t("bridge-pad.strain")} values={["C", "D", "H", "S", "NT"]} chosen={contract.strain} name={strainLabel} onchange={(strain) => set({ strain })} />
  <Segments
    label={t("bridge-call.X")}
    values={[0, 1, 2]}
    chosen={contract.doubled}
    name={(doubled) => t(["no", "bridge-pad.doubled", "bridge-pad.redoubled"][doubled])}
    onchange={(doubled) => set({ doubled })}
  />
  <Segments
    label={t("bridge-pad.declarer")}
    values={[0, 1, 2, 3]}
    chosen={contract.declarer}
    name={(seat) => (table.seats[seat].name ? nameOf(table, seat) : t(`bridge-seat-${seat}`))}
    onchange={(declarer) => set({ declarer })}
  />
  <Stepper name="tricks" label={t("pad-tricks")} bind:value={entry.tricks} />
  {#if rules.honours}
    <Segments
      label={t("bridge-option-honours")}
      values={contract.strain === "NT" ? ["", "0 150", "1 150"] : ["", "0 100", "0 150", "1 100", "1 150"]}
      chosen={honours}
      name={(choice) => (choice ? t(`bridge-side-${choice[0]}`) + choice.slice(1) : t("no"))}
      onchange={setHonours}
    />
  {/if}
{/if}
<Toggle
  label={t("bridge-passed-out")}
  checked={!contract}
  onchange={(on) => (on ? ([entry.contract, entry.honours] = [null, null]) : set({ level: 1 }))}
/>
<Toggle label={t("stop-match")} checked={entry.last} onchange={(on) => (entry.last = on)} />
