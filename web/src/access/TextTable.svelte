<script lang="ts">
import { gameModule } from "../games";
import { t } from "../lib/texts";
import { waitingFor } from "../table/names";
import type { Session } from "../table/session.svelte";

const { session }: { session: Session } = $props();
const { table, play } = $derived(session);
const turn = $derived(
  session.isMyTurn || session.isUndecided ? t("your-turn") : waitingFor(table, play.waiting),
);
</script>

<ul class="plain-list stack">
  {#each [turn, ...gameModule(table.game).describe(play, table)].filter(Boolean) as line}<li>{line}</li>{/each}
</ul>
<p class="muted">{t("typed.keys")}</p>

<style>
ul {
  gap: 6px;
}
</style>
