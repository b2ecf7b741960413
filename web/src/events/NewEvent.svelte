<script lang="ts" module>
export interface GivenBoard {
  number: number;
  dealer: number;
  vulnerable: Board["vulnerable"];
  hands: string[][];
}

/** A file may hold a board once for each table, and two sessions may share their numbers. */
function distinct(given: GivenBoard[]): Board[] {
  const byCards = new Map<string, Board>();
  for (const { number, dealer, vulnerable, hands } of given) {
    const cards = hands.map((hand) => [...hand].sort().join(" "));
    const key = [...cards].sort().join();
    if (!byCards.has(key)) byCards.set(key, { number, dealer, vulnerable, pack: cards.join(" ") });
  }
  const boards = [...byCards.values()];
  const clash = new Set(boards.map(({ number }) => number)).size < boards.length;
  return clash ? boards.map((board, place) => ({ ...board, number: place + 1 })) : boards;
}
</script>

<script lang="ts">
import { untrack } from "svelte";
import { api, explain } from "../lib/api";
import { prefs, settingsFor } from "../lib/prefs.svelte";
import { gameInfo, room } from "../lib/room.svelte";
import { go } from "../lib/router.svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import Stepper from "../pad/Stepper.svelte";
import Dialog from "../ui/Dialog.svelte";
import Segments from "../ui/Segments.svelte";
import type { Board, NewEvent } from "../wire/event-requests";

const { boards: given, onclose }: { boards?: GivenBoard[]; onclose: () => void } = $props();
const FORMATS = ["teams", "fixed", "mitchell", "howell"] as const;
const brought = untrack(() => given && distinct(given));
const most = Math.min(room.event_boards, brought?.length ?? Infinity);

let format: NewEvent["format"] = $state("teams");
let tables = $state(3);
let count = $state(brought ? most : 8);
let title = $state("");
let settings = $state(settingsFor("bridge"));
let opening = $state(false);

async function open(start: boolean) {
  const boards = brought ? brought.slice(0, Math.max(0, count)) : count;
  const size = format === "teams" ? 2 : tables;
  const wanted: NewEvent = { format, tables: size, boards, title, name: prefs.name, settings, start };
  opening = true;
  try {
    const id = await api<string>("events", wanted);
    go(`t/${id}`);
  } catch (error) {
    say(explain(error));
    opening = false;
  }
}
</script>

<Dialog title={t("event.new")} {onclose}>
  <Segments label={t("event.kind")} values={FORMATS} chosen={format} name={(name) => t(`event-format-${name}.short`)} onchange={(name) => (format = name)} />
  <p class="muted">{t(`event-format-${format}.help`)}</p>
  {#if format !== "teams"}
    <Stepper name="tables" label={t("event.tables")} least={2} most={room.event_tables} bind:value={tables} />
  {/if}
  <Stepper name="boards" label={t("event.boards")} least={1} {most} bind:value={count} />
  {#if brought}<p class="muted">{t("event.given", { count: Math.min(count, most), of: brought.length })}</p>{/if}
  <Segments
    label={t("setting-level")}
    values={gameInfo("bridge").levels as (typeof settings.level)[]}
    chosen={settings.level}
    name={(level) => t(`level-${level}`)}
    onchange={(level) => (settings.level = level)}
  />
  <input class="field" name="title" maxlength={2 * room.name_length} placeholder={t("event.title")} aria-label={t("event.title")} bind:value={title} />
  {#snippet footer()}
    <div class="row">
      <button type="button" class="button grow" disabled={opening} onclick={() => open(true)}>{t("event.alone")}</button>
      <button type="button" class="button primary grow" disabled={opening} onclick={() => open(false)}>{t("with-friends")}</button>
    </div>
  {/snippet}
</Dialog>
