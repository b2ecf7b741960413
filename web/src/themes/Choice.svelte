<!-- One choice among several, on one line. -->
<script lang="ts" generics="Value">
interface Props {
  label: string;
  values: readonly Value[];
  value: Value;
  name: (value: Value) => string;
}

let { label, values, value = $bindable(), name }: Props = $props();
</script>

<label class="row">
  <span class="grow">{label}</span>
  <select class="field" bind:value>
    {#each values as one}<option value={one}>{name(one)}</option>{/each}
  </select>
</label>

<style>
select {
  width: 62%;
}
</style>
