<!-- Says why the table has stopped when it waits for someone who is away, and what comes next. -->
<script lang="ts">
import { untrack } from "svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import { me } from "../player/me.svelte";
import SwitchPlayer from "../player/SwitchPlayer.svelte";
import Notice from "./Notice.svelte";
import { namesOf } from "./names";
import type { Session } from "./session.svelte";

// Long enough for a reload to pass unremarked.
const NOTICE_DELAY_MS = 2000;

const { session }: { session: Session } = $props();
const { table, play } = $derived(session);
const missing = $derived(
  play.waiting.filter((seat) => {
    const { person, present, bot } = table.seats[seat];
    return person && !present && !bot;
  }),
);
// In an event no bot steps in unasked, and the others may simply not have come yet.
const stalled = $derived(missing.length > 0 && table.your_seat !== null && !table.event);
const covered = $derived(table.your_seat !== null && !!table.seats[table.your_seat].bot);
const sharesDevice = $derived(
  missing.some((seat) => me.others.some(({ name }) => name === table.seats[seat].name)),
);
let overdue = $state(false);

$effect(() => {
  overdue = false;
  if (!stalled) return;
  const timer = setTimeout(() => (overdue = true), NOTICE_DELAY_MS);
  return () => clearTimeout(timer);
});
$effect(() => {
  if (covered) untrack(() => say(t("absence.over")));
});

function cover() {
  for (const seat of missing) session.send({ type: "set-bot", seat, level: table.settings.level });
}
</script>

{#if stalled && overdue && !table.take_back_asked}
  <Notice text={t("absence", { names: namesOf(table, missing), count: missing.length })}>
    {#if sharesDevice}<SwitchPlayer />{/if}
    {#if table.you_host}
      <button type="button" class="button small" onclick={cover}>{t("absence.cover")}</button>
    {/if}
  </Notice>
{/if}
