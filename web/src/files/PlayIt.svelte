<!-- Opens a table with this board's cards, and bots in the other seats. -->
<script lang="ts">
import { seatLabel } from "../games/bridge/words";
import { api } from "../lib/api";
import { explain } from "../lib/explain";
import { againstBots, settingsFor } from "../lib/prefs.svelte";
import { go } from "../lib/router.svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import { me } from "../player/me.svelte";
import Dialog from "../ui/Dialog.svelte";
import Segments from "../ui/Segments.svelte";
import type { FileBoard } from "../wire/files";

const { board, onclose }: { board: FileBoard; onclose: () => void } = $props();
let seat = $derived(board.ending.contract?.declarer ?? 2);

async function sit() {
  // What the file leaves out follows from the board's number.
  const options = {
    deals: 1,
    board: board.number ?? 1,
    first: board.dealer ?? undefined,
    vulnerable: board.vulnerable ?? undefined,
  };
  const rules = { game: "bridge", preset: "duplicate", options };
  const wanted = {
    rules,
    settings: againstBots(settingsFor("bridge")),
    name: me.person.name,
    seat,
    pack: board.hands.flat().join(" "),
  };
  try {
    go(`t/${await api<string>("tables", wanted)}`);
  } catch (error) {
    say(explain(error));
  }
}
</script>

<Dialog title={t("files.play")} {onclose}>
  <Segments label={t("files.seat")} values={[0, 1, 2, 3]} chosen={seat} name={seatLabel} onchange={(one) => (seat = one)} />
  {#snippet footer()}<button type="button" class="button primary" onclick={sit}>{t("play-now")}</button>{/snippet}
</Dialog>
