<!-- What the teacher has written, the latest first. -->
<script lang="ts">
import type { ClassInfo } from "../wire/classes";
import { tableName } from "./words";

const { info }: { info: ClassInfo } = $props();
</script>

<ul class="plain-list" aria-live="polite">
  {#each [...info.messages].reverse() as { id, table, text } (id)}
    <li>{#if table !== null}<strong><bdi>{tableName(info, table)}</bdi>:</strong>{/if} <bdi>{text}</bdi></li>
  {/each}
</ul>

<style>
li {
  padding-block: 4px;
  overflow-wrap: anywhere;
}
li + li {
  border-top: 1px solid var(--line);
}
</style>
