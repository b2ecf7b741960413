<!-- What a class wants of a pupil now, and the boards that they have played. -->
<script lang="ts">
import { seatLabel } from "../games/bridge/words";
import { follow, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import NameForm from "../table/NameForm.svelte";
import Icon from "../ui/Icon.svelte";
import BoardResults from "./BoardResults.svelte";
import CallButton from "./CallButton.svelte";
import type { ClassClient } from "./client.svelte";
import Messages from "./Messages.svelte";
import Places from "./Places.svelte";
import { reader, tableName, teacherName } from "./words";

const { client }: { client: ClassClient } = $props();
const info = $derived(client.info);
const name = $derived(teacherName(info));
const you = $derived(reader(info));
const place = $derived(you?.place ?? null);
const played = $derived(
  info.boards.filter(({ number }) => info.results.some(({ board }) => board === number)),
);
const enter = (name: string) => client.act({ type: "enter", name });
</script>

<main class="two-columns">
  <div class="stack">
    <section class="panel paper stack">
      <h2>{t(info.homework ? "class-welcome.homework" : "class-welcome", { name })}</h2>
      <p class="note row"><Icon name="eye" /><span>{t(info.homework ? "class-sight.homework" : "class-sight", { name })}</span></p>
      {#if info.phase === "over"}
        <p role="status">{t("error-class-over")}</p>
      {:else if !you || you.left}
        <NameForm action={t(info.homework ? "class-enter.homework" : "class-enter")} onname={enter} />
      {:else if place === null}
        <p role="status">{t("class-enter.waiting", { name })}</p>
        <button type="button" class="button" onclick={() => enter(info.your_name)}>{t("class-enter.again")}</button>
      {:else}
        {#if !info.homework}
          <p>{t("event-place", { table: tableName(info, Math.floor(place / 4)), seat: seatLabel(place % 4) })}</p>
        {/if}
        {#if info.next}
          <a class="button primary" href={to(`t/${info.next.table_id}`)} onclick={follow}>{t("event-next", { board: info.next.board })}</a>
        {:else}
          <p role="status">{t(info.homework ? "class-wait.homework" : info.phase === "gathering" ? "class-wait.start" : "class-wait", { name })}</p>
        {/if}
        {#if info.homework}
          <p class="muted">{t("class-done", { done: played.length, all: info.boards.length })}</p>
        {:else}
          <div class="row wrap">
            <CallButton {client} />
            <button type="button" class="button small" onclick={() => client.act({ type: "withdraw" })}>{t("class-enter.withdraw")}</button>
          </div>
        {/if}
      {/if}
      {#if info.linked_homework}
        <a class="button" href={to(`t/${info.linked_homework}`)} onclick={follow}><Icon name="pencil" size={18} />{t("class-homework.go")}</a>
      {/if}
    </section>
    {#if info.messages.length}
      <section class="panel paper stack"><h2>{t("class-messages", { name })}</h2><Messages {info} /></section>
    {/if}
  </div>
  <div class="stack">
    {#each played as { number } (number)}
      <section class="panel paper stack">
        <h2>{t("bridge-board", { number })}</h2>
        <BoardResults {info} board={number} />
      </section>
    {/each}
    {#if !info.homework && info.phase !== "over"}<Places {client} />{/if}
  </div>
</main>

<style>
main {
  padding: clamp(10px, 4vw - 4px, 36px) max(10px, 50% - 500px);
}
</style>
