<!-- A contract and its tricks, as a scorer or a director writes them. -->
<script lang="ts" module>
export function blankResult() {
  return { contract: { level: 1, strain: "NT", doubled: 0, declarer: 0 }, tricks: 7 };
}
</script>

<script lang="ts">
import { untrack } from "svelte";
import { t } from "../../lib/texts";
import NumberField from "../../ui/NumberField.svelte";
import Segments from "../../ui/Segments.svelte";
import Toggle from "../../ui/Toggle.svelte";
import type { Contract } from "../../wire/bridge";
import { resultLabel, STRAINS, seatLabel, strainLabel } from "./words";

interface Props {
  result: { contract: Contract | null; tricks: number };
  seatName?: (seat: number) => string;
}

let { result = $bindable(), seatName = seatLabel }: Props = $props();
const contract = $derived(result.contract);

// A new contract is made exactly, until the scorer gives its tricks. Those then stay.
let tricksGiven = untrack(() => !!contract && resultLabel(result) !== resultLabel(blankResult()));
let beforePassingOut: Props["result"] = blankResult();

function set(changes: Partial<Contract>) {
  result.contract = { ...blankResult().contract, ...contract, ...changes };
  if (changes.level && !tricksGiven) result.tricks = changes.level + 6;
}

function setTricks(tricks: number) {
  result.tricks = tricks;
  tricksGiven = true;
}

function passOut(on: boolean) {
  if (on) beforePassingOut = { contract, tricks: result.tricks };
  Object.assign(result, on ? { contract: null, tricks: 0 } : beforePassingOut);
}
</script>

{#if contract}
  <Segments label={t("bridge-contract")} values={[1, 2, 3, 4, 5, 6, 7]} chosen={contract.level} name={String} onchange={(level) => set({ level })} />
  <Segments label={t("bridge-pad.strain")} values={STRAINS} chosen={contract.strain} name={strainLabel} onchange={(strain) => set({ strain })} />
  <Segments
    label={t("bridge-call.X")}
    values={[0, 1, 2]}
    chosen={contract.doubled}
    name={(doubled) => t(["no", "bridge-pad.doubled", "bridge-pad.redoubled"][doubled])}
    onchange={(doubled) => set({ doubled })}
  />
  <Segments label={t("bridge-pad.declarer")} values={[0, 1, 2, 3]} chosen={contract.declarer} name={seatName} onchange={(declarer) => set({ declarer })} />
  <NumberField name="tricks" label={t("pad-tricks")} most={13} bind:value={() => result.tricks, setTricks} />
{/if}
<Toggle label={t("bridge-passed-out")} checked={!contract} onchange={passOut} />
