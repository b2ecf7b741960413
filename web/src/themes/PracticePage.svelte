<!-- The themes, each of which opens a table with a deal on it. -->
<script lang="ts">
import { api } from "../lib/api";
import { Attempts } from "../lib/attempts.svelte";
import { explain } from "../lib/explain";
import { follow, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import Bar from "../ui/Bar.svelte";
import Icon from "../ui/Icon.svelte";
import type { ThemeInfo } from "../wire/prepared";
import { keepPracticeCards, practiceCards, practise } from "./playing";
import SystemChoice from "./SystemChoice.svelte";

const attempts = new Attempts();
let options = $state.raw(practiceCards());
let chosen = $state("");

function setCards(changed: typeof options) {
  options = changed;
  keepPracticeCards(changed);
}

function choose(theme: string) {
  chosen = theme;
  attempts.run(() => practise(theme));
}
</script>

<svelte:head><title>{t("themes")} · Tapete</title></svelte:head>

<div class="screen">
  <Bar title={t("themes")} back={{ path: "learn", label: t("places.back", { place: t("places.learn") }) }} />
  <main class="panel paper stack">
    <p>{t("practice")}</p>
    <SystemChoice {options} onchange={setCards} />
    {#await api<ThemeInfo[]>("themes") then themes}
      <ul class="plain-list">
        {#each themes as { name }}
          <li>
            <button type="button" class="row" data-theme={name} disabled={attempts.busy} onclick={() => choose(name)}>
              <span class="grow"><strong>{t(`theme-${name}`)}</strong><span class="muted">{t(`theme-${name}.line`)}</span></span>
              {#if attempts.busy && chosen === name}<span class="muted" role="status">{t("dealing.busy")}</span>{:else}<Icon name="next" />{/if}
            </button>
          </li>
        {/each}
      </ul>
    {:catch error}
      <p class="note problem" role="alert">{explain(error)}</p>
    {/await}
    <a class="button" href={to("boards")} onclick={follow}>{t("practice.own")}</a>
  </main>
</div>

<style>
.screen {
  padding-bottom: 12px;
}
main {
  width: min(640px, 100% - 16px);
  margin: 12px auto 0;
}
li {
  border-top: 1px solid var(--line);
}
button {
  width: 100%;
  padding: 8px 0;
  text-align: left;
}
button:hover {
  color: var(--green);
}
strong {
  display: block;
}
</style>
