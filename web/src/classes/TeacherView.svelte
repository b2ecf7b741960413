<!-- The teacher's page: every table at a glance or one of them close up, and her controls. -->
<script lang="ts">
import { untrack } from "svelte";
import { keepScreenOn } from "../lib/awake";
import { randomId } from "../lib/ids";
import { follow, route, to } from "../lib/router.svelte";
import { sound } from "../lib/sounds";
import { ignoreSecondTap } from "../lib/taps";
import { listOf, t } from "../lib/texts";
import PrivateLink from "../player/PrivateLink.svelte";
import Invite from "../table/Invite.svelte";
import Confirm from "../ui/Confirm.svelte";
import Icon from "../ui/Icon.svelte";
import type { ClassClient } from "./client.svelte";
import DealDialog from "./DealDialog.svelte";
import MessageDialog from "./MessageDialog.svelte";
import OneTable from "./OneTable.svelte";
import Places from "./Places.svelte";
import ResultGrid from "./ResultGrid.svelte";
import Settings from "./Settings.svelte";
import TableCard from "./TableCard.svelte";
import { namesOf, tableName, tablesWithPeople, waiting } from "./words";

const { client }: { client: ClassClient } = $props();
const info = $derived(client.info);
const over = $derived(info.phase === "over");
const live = $derived(info.phase === "playing" && !info.homework);
const asked = $derived(Number(route.query.table) - 1);
const table = $derived(info.phase === "playing" && info.tables[asked] ? asked : null);
const callers = $derived(listOf(info.calls.map((one) => tableName(info, one))));
const startId = randomId();
let open: "write" | "deal" | "again" | "close" | "device" | undefined = $state();
const onclose = () => (open = undefined);

let calls = untrack(() => info.calls);
$effect(() => {
  if (info.calls.some((one) => !calls.includes(one))) untrack(() => sound("turn"));
  calls = info.calls;
});
$effect(() => {
  if (live) return keepScreenOn();
});
</script>

<main class="stack">
  {#if !over}
    <div class="controls row wrap" onclickcapture={ignoreSecondTap}>
      {#if info.phase === "gathering"}
        <button type="button" class="button primary" onclick={() => client.act({ type: "deal", id: startId, board: info.boards[0].number })}>{t("class-start")}</button>
      {:else if live}
        <button type="button" class={["button", { primary: info.paused }]} onclick={() => client.act({ type: "pause", on: !info.paused })}>
          <Icon name={info.paused ? "next" : "pause"} size={18} />{t(info.paused ? "class-pause.end" : "class-pause")}
        </button>
      {/if}
      <button type="button" class="button" onclick={() => (open = "write")}>
        <Icon name="chat" size={18} />{table === null ? t("class-write.all") : t("class-write")}
      </button>
      {#if live || table !== null}
        <button type="button" class="button" onclick={() => (open = "again")}><Icon name="swap" size={18} turn={90} />{t("class-deal.again")}</button>
      {/if}
      {#if live}
        <button type="button" class="button" onclick={() => (open = "deal")}><Icon name="skip" size={18} />{t("class-deal")}</button>
      {/if}
      {#if info.next}<a class="button" href={to(`t/${info.next.table_id}`)} onclick={follow}><Icon name="cards" size={18} />{t("class-own-seat")}</a>{/if}
      <p class="news" role="status">
        {#if info.calls.length}<span>{t("class-call.from", { tables: callers })}</span>{/if}
        {#if live && waiting(info).length}<span>{t("event-waiting", { names: namesOf(info, waiting(info)) })}</span>{/if}
        {#if info.paused}<span>{t("error-class-paused")}</span>{/if}
      </p>
    </div>
  {/if}
  {#if table !== null}
    <OneTable {client} {table} />
  {:else}
    {#if live}
      <div class="tables">
        {#each tablesWithPeople(info) as one (one)}<TableCard {client} table={one} compact />{:else}<p>{t("class-tables.none")}</p>{/each}
      </div>
    {/if}
    {#if info.phase !== "gathering"}<ResultGrid {info} />{/if}
    <div class="two-columns">
      {#if !over}
        <div class="stack">
          {#if !live}
            <section class="panel paper stack">
              <h2>{t(info.homework ? "class-invite.homework" : "class-invite")}</h2>
              <Invite id={info.id} code={info.code} grouped={!!info.group} arrived={info.people.length > 1} />
            </section>
          {/if}
          {#if !info.homework}<Places {client} />{/if}
        </div>
      {/if}
      <div class="stack">
        <section class="panel paper stack">
          <h2>{t("event.boards")}: {info.boards.length}</h2>
          <div class="row wrap">
            <a class="button" href={to(`t/${info.id}?page=boards`)} onclick={follow}><Icon name="pencil" size={18} />{t(over ? "class-boards.see" : "class-boards")}</a>
            {#if !info.homework}<a class="button" href={to(`t/${info.id}?page=homework`)} onclick={follow}>{t("class-homework")}</a>{/if}
            {#if info.linked_homework}<a class="button" href={to(`t/${info.linked_homework}`)} onclick={follow}>{t("class-homework.results")}</a>{/if}
          </div>
        </section>
        {#if !over}
          <section class="panel paper stack">
            <h2>{t("class-settings")}</h2>
            <Settings settings={info.settings} homework={!!info.homework} onchange={(setting, on) => client.act({ type: "adjust", setting, on })} />
          </section>
        {/if}
        <div class="row wrap">
          <button type="button" class="button dark" onclick={() => (open = "device")}>{t("class-device")}</button>
          {#if !over}<button type="button" class="button dark" onclick={() => (open = "close")}>{t(info.homework ? "class-close-homework" : "class-close")}</button>{/if}
        </div>
      </div>
    </div>
  {/if}
</main>

{#if open === "write"}
  <MessageDialog {client} {table} {onclose} />
{:else if open === "deal" || open === "again"}
  <DealDialog {client} {table} again={open === "again"} {onclose} />
{:else if open === "device"}
  <PrivateLink {onclose} />
{:else if open === "close"}
  <Confirm id={info.homework ? "class-close-homework" : "class-close"} onyes={() => client.act({ type: "close" })} {onclose} />
{/if}

<style>
main {
  --side: max(10px, 50% - 760px);
  padding: 0 var(--side) 16px;
}
main > :global(:first-child:not(.controls)) {
  margin-top: 12px;
}
.controls {
  gap: 6px;
  margin-inline: calc(-1 * var(--side));
  padding: 6px var(--side);
  background: var(--bar);
}
.controls > .button {
  padding-inline: 12px;
}
@media (max-width: 599px) {
  .controls > .button {
    flex: 1 1 40%;
    padding-inline: 6px;
    font-size: 0.875rem;
  }
}
/* On a phone they take too much of the screen to stay in sight. */
@media (min-width: 700px) and (min-height: 500px) {
  .controls {
    position: sticky;
    top: 0;
    z-index: 10;
  }
}
.news {
  display: flex;
  flex: 1 1 12em;
  flex-wrap: wrap;
  gap: 0 12px;
  /* A call must not move the buttons under the teacher's finger. */
  min-height: 1.2em;
  color: var(--gold);
  font-weight: 600;
  line-height: 1.2;
}
.tables {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
  gap: 10px;
}
</style>
