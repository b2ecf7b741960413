<script lang="ts">
import { gameModule } from "../games";
import { api } from "../lib/api";
import { Attempts } from "../lib/attempts.svelte";
import { randomId } from "../lib/ids";
import { differences } from "../lib/options";
import type { RulesChoice } from "../lib/prefs.svelte";
import { gameInfo } from "../lib/room.svelte";
import { go } from "../lib/router.svelte";
import { t } from "../lib/texts";
import HouseRules from "../lobby/HouseRules.svelte";
import Dialog from "../ui/Dialog.svelte";
import Segments from "../ui/Segments.svelte";
import type { Pad } from "../wire/replies";
import Names from "./Names.svelte";
import { gamesWithPad, PATIENCE_MS } from "./pad";

const { onclose }: { onclose: () => void } = $props();

const games = gamesWithPad();
let game = $state(games[0]);
let names: string[] = $state([]);
let editing = $state(false);
const info = $derived(gameInfo(game));
let choice: RulesChoice = $derived({
  preset: info.presets[0].name,
  options: { ...gameModule(game).pad?.options },
});
const seats = $derived(
  Number(
    choice.options.seats ?? info.presets.find(({ name }) => name === choice.preset)?.options.seats,
  ),
);

// With it, asking again after a lost answer leads to the same pad.
const id = randomId();
const attempts = new Attempts();

async function open() {
  const seated = Array.from({ length: seats }, (_, seat) => names[seat] ?? "");
  const wanted = { id, rules: { game, ...choice }, names: seated };
  go(`pad/${(await api<Pad>("pads", wanted, PATIENCE_MS)).id}`);
}
</script>

{#if editing}
  <HouseRules game={info} {choice} onsave={(rules) => (choice = rules)} onclose={() => (editing = false)} />
{:else}
  <Dialog title={t("pad")} {onclose} onsubmit={() => attempts.run(open)}>
    <Segments label={t("pad.game")} values={games} chosen={game} name={t} onchange={(name) => (game = name)} />
    <div class="row">
      <p class="grow">
        {t("rules-changed", { preset: t(`${game}-preset-${choice.preset}`), changes: differences(game, choice.options, choice.preset).length })}
      </p>
      <button type="button" class="button small" onclick={() => (editing = true)}>{t("change-rules")}</button>
    </div>
    <Names {game} {seats} bind:names />
    {#snippet footer()}<button class="button primary">{t("pad.open")}</button>{/snippet}
  </Dialog>
{/if}
