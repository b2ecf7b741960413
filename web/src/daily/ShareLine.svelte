<!-- A daily result in a line, with the way to the same cards if there is one that others can use. -->
<script lang="ts">
import { api } from "../lib/api";
import { IN_APP } from "../lib/backend";
import { to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import CopyField from "../ui/CopyField.svelte";
import type { DealResult } from "../wire/daily";
import type { Invitation } from "../wire/replies";
import { appLink, shareLine } from "./words";

const { result, day }: { result: DealResult; day: string } = $props();

let url = $state(IN_APP ? appLink(to("daily")) : undefined);
const text = $derived([shareLine(result, day), url].filter(Boolean).join(" "));

// Without the link, the line is still worth sharing.
if (!IN_APP)
  api<Invitation>("daily/invitation").then(
    ({ link }) => (url = link?.url),
    () => {},
  );
</script>

<div>
  <p class="muted">{t("deal-result.share")}</p>
  <CopyField label={t("deal-result.share")} shared={{ text }} />
</div>

<style>
p {
  margin-bottom: 4px;
}
</style>
