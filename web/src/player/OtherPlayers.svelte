<!-- The other people who play in this browser. One tap switches to any of them. -->
<script lang="ts">
import { Attempts } from "../lib/attempts.svelte";
import { t } from "../lib/texts";
import Icon from "../ui/Icon.svelte";
import { changeMe, me, personName } from "./me.svelte";

const attempts = new Attempts();
</script>

{#each me.others as other}
  <button
    type="button"
    class="button"
    disabled={attempts.busy}
    onclick={() => attempts.run(() => changeMe({ type: "switch", person: other.id }))}
  >
    <Icon name="person" size={18} />
    <span class="clip">{other.name ? t("play-as", { name: other.name }) : t("play-as.unnamed", { name: personName(other), games: other.games })}</span>
  </button>
{/each}
