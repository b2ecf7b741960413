<!-- Opens a class or sets homework, with the boards in the editor. -->
<script lang="ts">
import { tick, untrack } from "svelte";
import { seatLabel } from "../games/bridge/words";
import { api } from "../lib/api";
import { Attempts } from "../lib/attempts.svelte";
import { randomId } from "../lib/ids";
import { gameInfo, room } from "../lib/room.svelte";
import { go } from "../lib/router.svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import NameForm from "../table/NameForm.svelte";
import BoardsEditor from "../themes/BoardsEditor.svelte";
import Choice from "../themes/Choice.svelte";
import { Draft } from "../themes/draft.svelte";
import NumberField from "../ui/NumberField.svelte";
import Segments from "../ui/Segments.svelte";
import type { NewClass } from "../wire/class-requests";
import type { ClassClient } from "./client.svelte";
import { draftOf, lessonOf } from "./lesson";
import Settings from "./Settings.svelte";

/** `after` is the class whose homework this is. */
const { group, after }: { group: string | null; after?: ClassClient } = $props();
const SEATS = ["lesson", "leader", "north", "east", "south", "west"] as const;
const draft = untrack(() => (after ? draftOf(after.info, "homework") : new Draft()));
const attempts = new Attempts();
let kind: "live" | "homework" = $state(untrack(() => (after ? "homework" : "live")));
let seat: (typeof SEATS)[number] = $state("lesson");
let tables = $state(2);
let level: NewClass["level"] = $state("club");
let settings = $state({ hints: true, take_backs: true, together: false, notes_first: false });
const homework = $derived(kind === "homework");
const compass = (name: typeof seat) => SEATS.indexOf(name) - 2;
let last = { id: "", wanted: "" };

async function open(name: string) {
  if (!draft.boards.length) return say(t("class-new.no-boards"));
  if (draft.faulty) return say(t("editor.faulty", { number: draft.faulty }));
  const wanted = {
    ...lessonOf(draft),
    name,
    group,
    tables,
    level,
    settings,
    homework: homework ? seat : null,
  };
  // The same request keeps its id, so that it opens one class if an answer is lost.
  if (last.wanted !== JSON.stringify(wanted))
    last = { id: randomId(), wanted: JSON.stringify(wanted) };
  const id = await api<string>("classes", { id: last.id, ...wanted } satisfies NewClass);
  const linked = after;
  await linked?.send({ type: "link-homework", homework: id });
  go(`t/${id}`, true);
  await tick();
  if (linked) draft.discard();
}
</script>

<main class="editor-page">
  <BoardsEditor {draft}>
    <div class="two-columns">
      <div class="stack">
        {#if !after}
          <Segments label={t("class-kind")} values={["live", "homework"] as const} chosen={kind} name={(one) => t(`class-kind.${one}`)} onchange={(one) => (kind = one)} />
        {/if}
        <p class="muted">{t(`class-kind.${kind}-help`)}</p>
        {#if homework}
          <Choice label={t("class-seat")} values={SEATS} name={(one) => (compass(one) < 0 ? t(`class-seat-${one}`) : seatLabel(compass(one)))} bind:value={seat} />
          {#if compass(seat) < 0}<p class="muted">{t(`class-seat-${seat}.help`)}</p>{/if}
        {:else}
          <NumberField name="tables" label={t("event.tables")} least={1} most={room.event_tables} bind:value={tables} />
        {/if}
      </div>
      <div class="stack">
        <details>
          <summary>{t("class-new.more")}</summary>
          <div class="stack">
            <Settings {settings} {homework} onchange={(name, on) => (settings[name] = on)} />
            <Choice label={t("setting-level")} values={gameInfo("bridge").levels} name={(one) => t(`level-${one}`)} bind:value={level} />
          </div>
        </details>
        <NameForm action={t(homework ? "class-homework" : "class-new")} onname={(name) => attempts.run(() => open(name))} />
      </div>
    </div>
  </BoardsEditor>
</main>

<style>
.two-columns {
  padding-top: 12px;
  border-top: 1px solid var(--line);
}
summary {
  padding: 9px 0;
  font-weight: 600;
}
</style>
