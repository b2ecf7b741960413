<!-- Writes one deal on a score pad or, with no `place`, its names. -->
<script lang="ts">
import { untrack } from "svelte";
import { gameModule } from "../games";
import { api, Refusal } from "../lib/api";
import { explain } from "../lib/explain";
import { t } from "../lib/texts";
import type { Seating } from "../table/types";
import Dialog from "../ui/Dialog.svelte";
import Names from "./Names.svelte";
import type { ScorePad } from "./pad";

interface Props {
  pad: ScorePad;
  table: Seating;
  place?: number;
  /** Fetches the pad again, after someone else has written in it. */
  refresh: () => Promise<void>;
  onsave: (pad: ScorePad) => void;
  onclose: () => void;
}

const { pad, table, place: asked, refresh, onsave, onclose }: Props = $props();
// The version of the pad that the writer saw.
let base = untrack(() => pad);
const form = gameModule(base.game).pad;
const opened = untrack(() => asked);
const isNew = opened === base.deals.length;
let place = $state(opened);
let deal = $state(structuredClone(base.deals[opened ?? -1] ?? form?.blankDeal(base.names.length)));
let names = $state([...base.names]);
let problem: unknown = $state();

async function save(remove = false) {
  const deals = [...base.deals];
  if (place !== undefined) deals.splice(place, 1, ...(remove ? [] : [deal]));
  try {
    onsave(await api<ScorePad>(`pads/${base.id}`, { version: base.version, names, deals }));
    onclose();
  } catch (error) {
    problem = error;
    if (!(error instanceof Refusal) || error.code !== "pad-changed") return;
    // What was typed stays, and a second tap writes it on the newer pad.
    await refresh();
    base = pad;
    if (isNew) place = base.deals.length;
    if (place !== undefined) names = [...base.names];
  }
}
</script>

<Dialog title={place === undefined ? t("seats") : `${t(`${pad.game}.deal`)} ${place + 1}`} {onclose}>
  {#if place === undefined}
    <Names game={pad.game} seats={pad.names.length} bind:names />
  {:else if form}
    <form.Entry {table} view={pad.view} bind:deal />
  {/if}
  {#snippet footer()}
    {#if problem}<p class="note problem" role="alert">{explain(problem)}</p>{/if}
    <div class="row">
      {#if place !== undefined && !isNew}
        <button type="button" class="button" onclick={() => save(true)}>{t("pad.remove")}</button>
      {/if}
      <button type="button" class="button primary grow" onclick={() => save()}>{t("save")}</button>
    </div>
  {/snippet}
</Dialog>
