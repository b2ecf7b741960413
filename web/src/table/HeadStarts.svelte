<!-- The host's handicaps for a game with races. -->
<script lang="ts">
import { t } from "../lib/texts";
import { labelOf } from "./names";
import type { Session } from "./session.svelte";

const { session }: { session: Session } = $props();
const OFFERED_MS = [0, 200, 400, 700, 1000, 1500];
const table = $derived(session.table);
</script>

<details>
  <summary class="muted">{t("head-start")}</summary>
  <p class="muted">{t(table.settings.untimed_races ? "head-start.untimed" : "head-start.help")}</p>
  {#each table.seats as { person, head_start_ms }, seat}
    {#if person && !table.settings.untimed_races}
      <label class="row">
        <bdi class="grow clip">{labelOf(table, seat)}</bdi>
        <select
          class="field"
          value={head_start_ms}
          onchange={(event) => session.send({ type: "set-head-start", seat, ms: Number(event.currentTarget.value) })}
        >
          {#each OFFERED_MS as ms}<option value={ms}>{t("seconds", { seconds: ms / 1000 })}</option>{/each}
        </select>
      </label>
    {/if}
  {/each}
</details>

<style>
label {
  margin-top: 6px;
}
</style>
