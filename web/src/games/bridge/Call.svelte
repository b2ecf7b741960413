<script lang="ts">
import { callName } from "./words";

const { call }: { call: string } = $props();
</script>

<span class={{ red: /^\d[HD]|X/.test(call), pass: call === "P" }}>{callName(call)}</span>

<style>
span {
  font-weight: 700;
}
.red {
  color: var(--red);
}
.pass {
  color: var(--green);
  font-weight: 500;
}
</style>
