<script lang="ts">
import { gameInfo, room } from "../lib/room.svelte";
import { has, t } from "../lib/texts";

let {
  game,
  seats,
  names = $bindable(),
}: { game: string; seats: number; names: string[] } = $props();

function label(seat: number): string {
  const id = `${game}-seat-${seat}`;
  return has(id) ? t(id) : t("player-number", { number: seat + 1 });
}
</script>

<div>
  {#each { length: seats } as _, seat}
    <input class="field" maxlength={room.name_length} placeholder={label(seat)} aria-label={label(seat)} bind:value={names[seat]} />
  {/each}
</div>
{#if gameInfo(game).partnerships}<p class="muted">{t("pad-partners")}</p>{/if}

<style>
div {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 6px;
}
</style>
