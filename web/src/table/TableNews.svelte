<!-- Tells the player what others have changed. -->
<script lang="ts">
import { untrack } from "svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import { newsBetween } from "./news";
import type { Session } from "./session.svelte";

const { session }: { session: Session } = $props();

let before = untrack(() => session.table);
$effect(() => {
  const { table } = session;
  untrack(() => {
    const news = newsBetween(before, table);
    if (session.seat.answer === "given" && before.your_seat === null && table.your_seat !== null)
      news.unshift(t("seat-news.given"));
    if (news.length) say(news.join(" "));
  });
  before = table;
});
</script>
