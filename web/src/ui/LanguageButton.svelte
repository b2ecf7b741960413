<script lang="ts">
import { prefs } from "../lib/prefs.svelte";
import { language, t } from "../lib/texts";
import Icon from "./Icon.svelte";

const other = $derived(language() === "es" ? "en" : "es");
</script>

<button type="button" class="button small" lang={other} onclick={() => (prefs.language = other)}>
  <Icon name="globe" size={18} />{t("other-language")}
</button>
