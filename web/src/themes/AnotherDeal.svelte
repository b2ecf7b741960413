<!-- At a table where a theme is being practised: goes on to a new deal on it. -->
<script lang="ts">
import { Attempts } from "../lib/attempts.svelte";
import { loadTexts, t } from "../lib/texts";

const { theme, small = false }: { theme: string; small?: boolean } = $props();
const attempts = new Attempts();

async function another() {
  const [{ practise }] = await Promise.all([import("./playing"), loadTexts("themes")]);
  await practise(theme, true);
}
</script>

<button type="button" class={["button", small ? "small dark" : "primary"]} disabled={attempts.busy} onclick={() => attempts.run(another)}>
  {t("themes.another")}
</button>
