<script lang="ts">
import { untrack } from "svelte";
import { t } from "../lib/texts";
import Dialog from "../ui/Dialog.svelte";
import Names from "./Names.svelte";
import { Operation } from "./operation.svelte";
import type { ScorePad } from "./pad";
import SaveButton from "./SaveButton.svelte";

interface Props {
  pad: ScorePad;
  adopt: (pad: ScorePad) => void;
  onclose: () => void;
}

const { pad, adopt, onclose }: Props = $props();
const opened = untrack(() => pad);
const operation = untrack(() => new Operation(pad.id, adopt));
let names = $state([...opened.names]);
// Only the names that were typed here are sent, so that another phone's are not undone.
let sent: (string | null)[] = opened.names.map(() => null);

async function save() {
  sent = names.map((name, seat) =>
    name === opened.names[seat] && sent[seat] === null ? null : name,
  );
  if (await operation.send({ type: "rename", names: sent })) onclose();
}
</script>

<Dialog title={t("seats")} {onclose} onsubmit={save}>
  <Names game={pad.game} seats={pad.names.length} bind:names />
  {#snippet footer()}<SaveButton {operation} busy={operation.busy} />{/snippet}
</Dialog>
