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
import Toggle from "../../ui/Toggle.svelte";
import type { Contract } from "../../wire/bridge";
import ContractFields from "./ContractFields.svelte";
import { resultLabel, seatLabel } from "./words";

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
  <ContractFields {contract} {seatName} onchange={set} />
  <NumberField name="tricks" label={t("pad-tricks")} most={13} bind:value={() => result.tricks, setTricks} />
{/if}
<Toggle label={t("bridge-passed-out")} checked={!contract} onchange={passOut} />
