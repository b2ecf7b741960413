<!-- The room's other addresses, for a host whose link has one that guests cannot reach. -->
<script lang="ts">
import { api } from "../lib/api";
import { t } from "../lib/texts";
import type { LanAddress } from "../wire/replies";
import Icon from "./Icon.svelte";

const { onchoose }: { onchoose: (address: string) => Promise<void> } = $props();

let addresses: LanAddress[] = $state([]);

async function list() {
  // The link is of use without the choice, so a failure here is not worth a message.
  addresses = await api<LanAddress[]>("lan").catch(() => []);
}

async function choose(address: string) {
  await onchoose(address);
  await list();
}

list();
</script>

{#if addresses.some(({ chosen }) => !chosen)}
  <fieldset>
    <legend>{t("nobody-arrives.address")}</legend>
    {#each addresses as { ip, adapter, chosen } (`${ip} ${adapter}`)}
      <button type="button" class="button" aria-pressed={chosen} onclick={() => choose(ip)}>
        <span class="mark">{#if chosen}<Icon name="check" size={18} />{/if}</span>
        {ip} <small>{adapter}</small>
      </button>
    {/each}
  </fieldset>
{/if}

<style>
fieldset {
  display: grid;
  gap: 6px;
  min-width: 0;
  margin: 8px 0 0;
  padding: 0;
  border: 0;
}
legend {
  margin-bottom: 6px;
  padding: 0;
}
button {
  min-width: 0;
}
button[aria-pressed="true"] {
  border-color: currentColor;
}
.mark {
  display: flex;
  flex: 0 0 18px;
}
small {
  margin-left: auto;
  overflow: hidden;
  font-weight: normal;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
