<script lang="ts">
import { t } from "../lib/texts";
import Icon from "../ui/Icon.svelte";
import type { Streak } from "../wire/daily";

const { streak }: { streak: Streak } = $props();
</script>

{#if streak.days}
  <strong class="chip"><Icon name="flame" size={16} />{t("daily-deal.streak", { days: streak.days })}</strong>
{/if}

<style>
.chip {
  color: var(--gold);
  background: var(--bar);
  font-size: 0.875rem;
}
</style>
