<!-- On the first page, below the games, so that its late arrival moves none of them. -->
<script lang="ts">
import { follow, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import Icon from "../ui/Icon.svelte";
import { pathOf } from "./asking";
import { dueToday } from "./due.svelte";

const due = dueToday();
</script>

{#if due.ids.length}
  <a class="button dark" href={to(pathOf(due.ids[0], { due: "1" }))} onclick={follow}>
    <Icon name="bulb" />{t("puzzles.due", { count: due.ids.length })}
  </a>
{/if}
