<!-- Who sits where, with the host's controls. -->
<script lang="ts">
import { gameModule } from "../games";
import { IN_APP } from "../lib/backend";
import { botKeys, botName, botOf, keyOf } from "../lib/bots";
import { has, t } from "../lib/texts";
import IconButton from "../ui/IconButton.svelte";
import type { SeatInfo } from "../wire/replies";
import HeadStarts from "./HeadStarts.svelte";
import { absenceOf, nameOf } from "./names";
import Portrait from "./Portrait.svelte";
import { isOrganised } from "./parent";
import type { Session } from "./session.svelte";

const { session }: { session: Session } = $props();
const table = $derived(session.table);
const gathering = $derived(!session.frame);
const races = $derived(gameModule(table.game).settings?.includes("untimed_races"));

function notes(seat: SeatInfo, number: number): string {
  const position = `${table.game}-seat-${number}`;
  return [
    has(position) && t(position),
    number === table.your_seat && t("you"),
    seat.host && !IN_APP && t("host"),
    absenceOf(table, number),
    seat.bot &&
      !seat.person &&
      (seat.outside ? t("outside-bot") : t("bot-of-level", { level: seat.bot })),
    seat.head_start_ms && t("head-start.given", { seconds: seat.head_start_ms / 1000 }),
  ]
    .filter(Boolean)
    .join(" · ");
}

function setBot(seat: number, key: string | null) {
  session.send({ type: "set-bot", seat, ...(key ? botOf(key) : { level: null }) });
}
</script>

<ol class="plain-list">
  {#each table.seats as seat, number}
    {const name = $derived(nameOf(table, number))}
    <li class="row" data-seat={number}>
      <Portrait {table} seat={number} size={36} />
      <div class="grow">
        <p class="name clip"><bdi>{name}</bdi></p>
        <p class="muted">{notes(seat, number)}</p>
      </div>
      {#if table.you_host}
        {#if !seat.person && !isOrganised(table)}
          {const chosen = $derived(keyOf(seat.bot, seat.outside))}
          <select
            class="field"
            aria-label={t("who-sits", { number: number + 1 })}
            value={chosen}
            onchange={(event) => setBot(number, event.currentTarget.value)}
          >
            {#if gathering}<option value="">{t("no-bot")}</option>{/if}
            {#each botKeys(table.game) as key}
              <option value={key}>{botName(key)}</option>
            {/each}
            {#if chosen && !botKeys(table.game).includes(chosen)}<option value={chosen} disabled>{seat.outside}</option>{/if}
          </select>
        {:else if gathering && number !== table.your_seat}
          <IconButton icon="close" label={t("free-seat", { name })} onclick={() => setBot(number, null)} />
        {:else if seat.person && !seat.present && !seat.bot}
          <button type="button" class="button small" onclick={() => setBot(number, table.settings.level)}>
            {t("cover-seat")}
          </button>
        {/if}
        {#if gathering}
          <IconButton
            icon="swap"
            label={t("move-seat", { name })}
            onclick={() => session.send({ type: "swap-seats", one: number, other: (number + 1) % table.seats.length })}
          />
        {/if}
      {:else if gathering && !seat.person && table.your_seat !== null}
        {const own = $derived(table.seats[table.your_seat].name)}
        <button type="button" class="button small" onclick={() => session.send({ type: "sit", name: own, seat: number })}>
          {t("sit-here")}
        </button>
      {/if}
    </li>
  {/each}
</ol>
{#if races && table.you_host && !table.fixed}<HeadStarts {session} />{/if}

<style>
li {
  min-height: 52px;
  border-top: 1px solid var(--line);
}
.name {
  font-weight: 600;
}
.muted {
  font-size: 0.8rem;
  line-height: 1.2;
}
select {
  max-width: 112px;
  text-overflow: ellipsis;
  min-height: 36px;
  font-size: 0.875rem;
}
</style>
