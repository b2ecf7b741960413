<!-- For a player with no name, whose result others will see. -->
<script lang="ts">
import { Attempts } from "../lib/attempts.svelte";
import { t } from "../lib/texts";
import { changeMe, me } from "../player/me.svelte";
import NameField from "../ui/NameField.svelte";

const attempts = new Attempts();
</script>

{#if !me.person.name}
  <p class="muted">{t("deal-result.name")}</p>
  <NameField action={t("save")} onname={(name) => attempts.run(() => changeMe({ type: "rename", name }))} />
{/if}
