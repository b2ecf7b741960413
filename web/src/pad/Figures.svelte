<!-- One number for each player. -->
<script lang="ts">
import { figure, t } from "../lib/texts";
import { nameOf } from "../table/names";
import type { Seating } from "../table/types";
import NumberField from "../ui/NumberField.svelte";

interface Props {
  table: Seating;
  name: string;
  label: string;
  least?: number;
  most?: number;
  figures: number[];
}

let { table, name, label, least, most, figures = $bindable() }: Props = $props();
</script>

<section class="stack" aria-label={label}>
  <div class="row">
    <strong class="grow">{label}</strong>
    <span class="muted">{t("pad-sum", { sum: figure(figures.reduce((sum, one) => sum + one, 0)) })}</span>
  </div>
  {#each figures as _, seat}
    <NumberField name="{name}-{seat}" label={nameOf(table, seat)} {least} {most} bind:value={figures[seat]} />
  {/each}
</section>

<style>
section {
  gap: 5px;
}
</style>
