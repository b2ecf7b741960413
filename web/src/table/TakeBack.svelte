<!-- A request to take a move back, for those who must agree and for whoever made it. -->
<script lang="ts">
import { untrack } from "svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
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
  <section class="panel paper row" aria-label={t("take-back")}>
    {#if asked.awaited.includes(table.your_seat)}
      <p class="grow" role="alert">{t("take-back.asks", { name: nameOf(table, asked.seat) })}</p>
      <button type="button" class="button small" onclick={() => answer(false)}>{t("no")}</button>
      <button type="button" class="button small primary" onclick={() => answer(true)}>{t("take-back.agree")}</button>
    {:else}
      <p class="grow" role="status">{t("take-back.waiting", { names: namesOf(table, asked.awaited) })}</p>
      <button type="button" class="button small" onclick={() => answer(false)}>{t("cancel")}</button>
    {/if}
  </section>
{/if}

<style>
section {
  position: absolute;
  top: 4px;
  left: 50%;
  z-index: 600;
  width: min(100% - 12px, 480px);
  padding: 8px 10px 8px 14px;
  font-size: 0.92rem;
  line-height: 1.2;
  translate: -50%;
}
</style>
