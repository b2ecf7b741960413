<!-- What ends the match, under its score sheet. -->
<script lang="ts">
import { t } from "../../lib/texts";

const { game, rules }: { game: string; rules: { target: number; deals?: number | null } } =
  $props();
</script>

<p class="muted">
  {t(`${game}-goal`, { target: rules.target })}
  {#if rules.deals}{t("deal-limit", { deals: rules.deals })}{/if}
</p>

<style>
p {
  margin-top: 8px;
  text-align: center;
}
</style>
