<!-- A number to type or to step. A phone's number keys have no minus sign. -->
<script lang="ts">
import { t } from "../lib/texts";

interface Props {
  name: string;
  label: string;
  least?: number;
  most?: number;
  value: number;
}

let { name, label, least = 0, most = Infinity, value = $bindable() }: Props = $props();
</script>

<div class="row">
  <bdi class="grow clip">{label}</bdi>
  <button type="button" class="button" aria-label={t("one-less", { label })} disabled={value <= least} onclick={() => value--}>−</button>
  <input
    class="field"
    type="number"
    inputmode="numeric"
    {name}
    aria-label={label}
    bind:value={() => value, (typed) => (value = Math.trunc(typed ?? 0))}
    onfocus={(event) => event.currentTarget.select()}
  />
  <button type="button" class="button" aria-label={t("one-more", { label })} disabled={value >= most} onclick={() => value++}>+</button>
</div>

<style>
.button {
  width: 44px;
  padding: 0;
  font-size: 1.3rem;
}
input {
  width: 60px;
  padding: 0;
  appearance: textfield;
  font-weight: 700;
  text-align: center;
}
input::-webkit-inner-spin-button {
  appearance: none;
}
</style>
