<script lang="ts">
import CardText from "../coach/CardText.svelte";
import { gameModule } from "../games";
import { go } from "../lib/router.svelte";
import { has, language, partsOf, t } from "../lib/texts";
import type { GameInfo, PresetInfo } from "../wire/replies";
import CardFigure from "./CardFigure.svelte";
import LearnTabs from "./LearnTabs.svelte";

const { game, preset }: { game: GameInfo; preset: PresetInfo } = $props();

/** An entry's first line is its heading. */
function entries(id: string): string[][] {
  return partsOf(id).map((part) => t(part).split("\n"));
}

function caption(name: string): string {
  return t(has(`figure-${name}`) ? `figure-${name}` : `figure-${game.name}.${name}`);
}

const glossary = $derived(
  entries(`glossary-${game.name}`).sort(([one], [other]) => one.localeCompare(other, language())),
);
</script>

<LearnTabs game={game.name} tab="rules">
  <section class="panel paper stack">
    <h2>{t("guide.how")}</h2>
    {#if game.presets.length > 1}
      <label class="row">
        {t("variant")}
        <select
          class="field grow"
          value={preset.name}
          onchange={(event) => go(`rules/${game.name}/${event.currentTarget.value}`, true)}
        >
          {#each game.presets as { name }}<option value={name}>{t(`${game.name}-preset-${name}`)}</option>{/each}
        </select>
      </label>
    {/if}
    <p class="note">{t(`${game.name}-preset-${preset.name}.help`)}</p>
    <p><CardText text={t(`guide-${game.name}`)} /></p>
    <div class="figures">
      {#each gameModule(game.name).figures?.(preset.options) ?? [] as figure}<CardFigure {figure} caption={caption(figure.name)} />{/each}
    </div>
    {#each gameModule(game.name).rules(preset.options) as paragraph}<p><CardText text={paragraph} /></p>{/each}
  </section>
  {#each ["questions", "disputes"] as part}
    <section class="panel paper stack">
      <h2>{t(`guide.${part}`)}</h2>
      {#if preset.name !== game.presets[0].name}
        <p class="muted">{t("guide.standard", { preset: t(`${game.name}-preset-${game.presets[0].name}`) })}</p>
      {/if}
      {#each entries(`${part}-${game.name}`) as [heading, words]}
        <div><h3><CardText text={heading} /></h3><p><CardText text={words} /></p></div>
      {/each}
    </section>
  {/each}
  <section class="panel paper stack">
    <h2>{t("guide.glossary")}</h2>
    <dl class="stack">
      {#each glossary as [term, meaning]}
        <div><dt>{term}</dt><dd><CardText text={meaning} /></dd></div>
      {/each}
    </dl>
  </section>
</LearnTabs>

<style>
.figures {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr));
  gap: 12px 16px;
}
h3,
dt {
  color: var(--green);
  font:
    700 1rem / 1.4 system-ui,
    sans-serif;
}
dl,
dd {
  margin: 0;
}
</style>
