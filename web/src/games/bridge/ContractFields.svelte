<!-- A contract and its declarer. -->
<script lang="ts">
import { t } from "../../lib/texts";
import Segments from "../../ui/Segments.svelte";
import type { Contract } from "../../wire/bridge";
import { STRAINS, seatLabel, strainLabel } from "./words";

interface Props {
  contract: Contract;
  seatName?: (seat: number) => string;
  onchange: (changes: Partial<Contract>) => void;
}

const { contract, seatName = seatLabel, onchange }: Props = $props();
</script>

<Segments label={t("bridge-contract")} values={[1, 2, 3, 4, 5, 6, 7]} chosen={contract.level} name={String} onchange={(level) => onchange({ level })} />
<Segments label={t("bridge-pad.strain")} values={STRAINS} chosen={contract.strain} name={strainLabel} onchange={(strain) => onchange({ strain })} />
<Segments
  label={t("bridge-call.X")}
  values={[0, 1, 2]}
  chosen={contract.doubled}
  name={(doubled) => t(["no", "bridge-pad.doubled", "bridge-pad.redoubled"][doubled])}
  onchange={(doubled) => onchange({ doubled })}
/>
<Segments label={t("bridge-pad.declarer")} values={[0, 1, 2, 3]} chosen={contract.declarer} name={seatName} onchange={(declarer) => onchange({ declarer })} />
