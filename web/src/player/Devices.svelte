<script lang="ts" module>
import { language, t } from "../lib/texts";
import type { Device } from "../wire/players";

export function deviceName({ label }: Device): string {
  return label || t("devices.unknown");
}
</script>

<script lang="ts">
import { me } from "./me.svelte";

const { onsignout }: { onsignout: (device: Device) => void } = $props();

function lastUse({ current, seen }: Device): string {
  if (current) return t("devices.this");
  const date = new Date(seen * 1000).toLocaleDateString(language(), { dateStyle: "medium" });
  return t("devices.seen", { date });
}
</script>

<h3>{t("devices")}</h3>
<ul class="plain-list stack">
  {#each me.devices as device (device.id)}
    <li class="row" data-device={device.current ? "this" : "other"}>
      <div class="grow" id="device-{device.id}">
        <p class="clip">{deviceName(device)}</p>
        <p class="muted">{lastUse(device)}</p>
      </div>
      <button type="button" class="button small" aria-describedby="device-{device.id}" onclick={() => onsignout(device)}>
        {t("sign-out.yes")}
      </button>
    </li>
  {/each}
</ul>
