<!-- The buttons of a turn. None of them lies where a card can. -->
<script lang="ts">
import { t } from "../../lib/texts";
import type { Box } from "../../table/geometry";
import type { Session } from "../../table/session.svelte";
import Confirm from "../../ui/Confirm.svelte";
import type { Taps } from "./taps.svelte";
import type { Cuadrado } from "./types";

interface Props {
  session: Session<Cuadrado>;
  taps: Taps;
  box: Box;
  /** Puts away the cards that the player is looking at, if there are any. */
  dismiss?: () => void;
}

const { session, taps, box, dismiss }: Props = $props();
const { race } = $derived(session.play);
let confirming = $state(false);
</script>

{#snippet button(label: string, onclick: () => void, primary = false)}
  <button type="button" class={["button", primary ? "primary" : "dark"]} data-choice={taps.isChoosing || undefined} {onclick}>{label}</button>
{/snippet}

<div
  class={["controls", { holding: taps.offer("discard") }]}
  style:left="{box.x}px"
  style:top="{box.y}px"
  style:width="{box.width}px"
  style:height="{box.height}px"
>
  {#if taps.offer("ready")}
    {@render button(t("cuadrado-ready"), () => taps.make("ready"), true)}
  {:else if taps.offer("discard")}
    {@render button(t("cuadrado-discard"), () => taps.make("discard"), true)}
  {:else if taps.power && taps.choice}
    {@render button(t("cancel"), () => taps.putPowerAway())}
  {:else if taps.power}
    {@render button(t("cuadrado-use", { power: taps.power.verb }), () => taps.usePower(), true)}
    {@render button(t("cuadrado-skip"), () => taps.make("skip"))}
  {:else if taps.offer("draw")}
    {@render button(t("cuadrado-draw"), () => taps.make("draw"), true)}
    {#if taps.offer("stand")}{@render button(t("cuadrado-stand"), () => (confirming = true))}{/if}
  {:else if dismiss}
    {@render button(t("cuadrado-seen"), dismiss, true)}
  {/if}
  {#if race && session.isUndecided && !taps.choice && !taps.offer("discard")}
    {@render button(t("cuadrado-decline"), () => session.send({ type: "decline", race: race.name }))}
  {/if}
</div>
{#if confirming}
  <Confirm id="cuadrado-stand" onyes={() => taps.make("stand")} onclose={() => (confirming = false)} />
{/if}

<style>
.controls {
  position: absolute;
  z-index: 75;
  display: grid;
  align-content: center;
  gap: 10px;
}
/* The drawn card is above. A second tap on Draw lands on it, not on Discard. */
.holding {
  align-content: end;
}
</style>
