<!-- A request to take a move back, for those who must agree and for whoever made it. -->
<script lang="ts">
import { untrack } from "svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import Notice from "./Notice.svelte";
import { nameOf, namesOf } from "./names";
import type { Session } from "./session.svelte";

const { session }: { session: Session } = $props();
const table = $derived(session.table);
const asked = $derived(table.take_back_asked);
const answer = (agrees: boolean) => session.send({ type: "answer-take-back", agrees });

let before = untrack(() => table);
$effect(() => {
  const now = table;
  untrack(() => {
    if (now.take_backs > before.take_backs) say(t("take-back.done"));
    else if (before.take_back_asked && !now.take_back_asked) say(t("take-back.dropped"));
  });
  before = now;
});
</script>

{#if asked && table.your_seat !== null}
  {#if asked.awaited.includes(table.your_seat)}
    <Notice text={t("take-back.asks", { name: nameOf(table, asked.seat) })}>
      <button type="button" class="button small" onclick={() => answer(false)}>{t("no")}</button>
      <button type="button" class="button small primary" onclick={() => answer(true)}>{t("take-back.agree")}</button>
    </Notice>
  {:else}
    <Notice text={t("take-back.waiting", { names: namesOf(table, asked.awaited) })}>
      <button type="button" class="button small" onclick={() => answer(false)}>{t("cancel")}</button>
    </Notice>
  {/if}
{/if}
