<!-- The deals that were deleted, on any phone. Each can be put back where it was. -->
<script lang="ts">
import { untrack } from "svelte";
import { gameModule } from "../games";
import { Attempts } from "../lib/attempts.svelte";
import { t } from "../lib/texts";
import type { Seating } from "../table/types";
import Icon from "../ui/Icon.svelte";
import { Operation } from "./operation.svelte";
import { aboutDeal, type ScorePad } from "./pad";

interface Props {
  pad: ScorePad;
  table: Seating;
  /** The id of the deal that was just deleted here, whose undo is in plain sight. */
  latest?: string;
  adopt: (pad: ScorePad) => void;
}

const { pad, table, latest, adopt }: Props = $props();
const undoable = $derived(pad.deleted.find(({ id }) => id === latest));
const others = $derived(pad.deleted.filter(({ id }) => id !== latest));
const attempts = new Attempts();

function restore(deal: string) {
  const operation = new Operation(pad.id, adopt);
  attempts.run(async () => {
    if (!(await operation.send({ type: "restore", deal }))) throw operation.problem;
  });
}

function summary(figures: unknown): string {
  const lines = gameModule(pad.game).pad?.lines(figures, table) ?? [];
  return lines.flatMap(({ label, value }) => (value ? `${label}: ${value}` : [])).join(" · ");
}
</script>

{#if undoable}
  {#key undoable.id}
    <!-- The number that it had then, whatever is deleted afterwards. -->
    {const number = untrack(() => undoable.number)}
    <div class="row note">
      <p class="grow" role="status">{t("pad-deleted.done", aboutDeal(pad.game, number))}</p>
      <button type="button" class="button small" onclick={() => restore(undoable.id)} {@attach (button) => button.focus()}>
        <Icon name="undo" size={18} />{t("removed.undo")}
      </button>
    </div>
  {/key}
{/if}
{#if others.length}
  <details>
    <summary>{t("pad-deleted", { count: others.length })}</summary>
    <ul class="plain-list">
      {#each others as { id, number, figures } (id)}
        <li class="row">
          <p class="grow">
            <strong>{t(`${pad.game}.deal`)} {number}</strong>
            <span class="muted">{summary(figures)}</span>
          </p>
          <button type="button" class="button small" aria-label={t("pad-deleted.restore-deal", aboutDeal(pad.game, number))} onclick={() => restore(id)}>
            {t("pad-deleted.restore")}
          </button>
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
.note {
  padding-block: 6px;
}
summary {
  padding-block: 10px;
}
li {
  padding-block: 6px;
  border-top: 1px solid var(--line);
}
.muted {
  display: block;
  overflow-wrap: anywhere;
}
</style>
