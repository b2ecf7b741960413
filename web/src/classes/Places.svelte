<!-- Who sits where. The teacher changes a place by tapping it, as a pupil can before the start. -->
<script lang="ts">
import { seatLabel } from "../games/bridge/words";
import { room } from "../lib/room.svelte";
import { t } from "../lib/texts";
import Dialog from "../ui/Dialog.svelte";
import Icon from "../ui/Icon.svelte";
import NumberField from "../ui/NumberField.svelte";
import Segments from "../ui/Segments.svelte";
import type { ClassClient } from "./client.svelte";
import { namesOf, personAt, personName, reader, TEACHER, tableName, waiting } from "./words";

/** With `only`, just that table. */
const { client, only }: { client: ClassClient; only?: number } = $props();
const info = $derived(client.info);
const teaches = $derived(info.you === TEACHER);
const mayMove = $derived(info.phase === "gathering" && reader(info)?.left === false);
const tables = $derived(only === undefined ? [...Array(info.table_count).keys()] : [only]);
const candidates = $derived(
  info.people
    .filter(({ left }) => !left)
    .sort((one, other) => Number(one.place !== null) - Number(other.place !== null)),
);
let wantedTables = $derived(info.table_count);
let changing: number | undefined = $state();

async function resize() {
  if (!(await client.act({ type: "resize", tables: wantedTables })))
    wantedTables = info.table_count;
}

function choose(place: number) {
  if (teaches) changing = place;
  else client.act({ type: "enter", name: info.your_name, place });
}

async function give(place: number, person: number | null) {
  if (await client.act({ type: "place", place, person })) changing = undefined;
}
</script>

<section class="panel paper stack">
  <div>
    <h2>{t("seats")}</h2>
    {#if teaches}<p class="muted">{t("class-places")}</p>{/if}
  </div>
  {#if teaches && only === undefined}
    <NumberField name="tables" label={t("event.tables")} least={1} most={room.event_tables} bind:value={wantedTables} oncommit={resize} />
  {/if}
  {#if waiting(info).length}<p class="note">{t("event-waiting", { names: namesOf(info, waiting(info)) })}</p>{/if}
  {#each tables as table (table)}
    <div class="table">
      {#if only === undefined}<h3>{tableName(info, table)}</h3>{/if}
      {#each [0, 1, 2, 3] as seat}
        {const place = $derived(4 * table + seat)}
        {const person = $derived(personAt(info, place))}
        <button
          type="button"
          class={["row", { own: person !== null && person === info.you, free: person === null }]}
          data-place={place}
          disabled={!teaches && !(mayMove && person === null)}
          onclick={() => choose(place)}
        >
          <Icon name={person === null ? "bot" : "person"} size={20} />
          <span class="grow">
            <bdi class="clip">{personName(info, person)}</bdi>
            <span class="muted">{seatLabel(seat)}</span>
            {#if teaches && person && !info.here.includes(person)}<strong>{t("event-lineup.absent")}</strong>{/if}
          </span>
        </button>
      {/each}
    </div>
  {/each}
</section>
{#if changing !== undefined}
  {const place = $derived(changing)}
  <Dialog title={t("event-place", { table: tableName(info, Math.floor(place / 4)), seat: seatLabel(place % 4) })} onclose={() => (changing = undefined)}>
    <Segments
      label={t("event-place.give")}
      values={[...candidates.map(({ number }) => number), -1]}
      chosen={personAt(info, place) ?? -1}
      name={(person) => personName(info, person < 0 ? null : person)}
      onchange={(person) => give(place, person < 0 ? null : person)}
    />
    <p class="muted">{t("class-places.how")}</p>
  </Dialog>
{/if}

<style>
.table {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 4px 8px;
}
h3 {
  grid-column: 1 / -1;
  font-size: 1rem;
}
button {
  padding: 3px 8px;
  border: 1.5px solid var(--line);
  border-radius: 10px;
  background: var(--paper);
  line-height: 1.2;
  text-align: left;
}
.own {
  border-color: var(--green);
  background: #e2efe2;
}
.free {
  border-style: dashed;
  color: var(--muted);
  background: none;
}
bdi {
  display: block;
  font-weight: 600;
}
strong {
  color: var(--red);
  font-size: 0.78rem;
}
</style>
