<!-- How far the coach has come in judging. -->
<script lang="ts">
const { label, done, count }: { label: string; done: number; count: number } = $props();
</script>

<label class="muted">{label}<progress value={done} max={count}></progress></label>

<style>
progress {
  display: block;
  width: 100%;
  accent-color: var(--green);
}
</style>
