// A class's boards, on their way into the editor and out of it.
import { onDestroy } from "svelte";
import { blankRecipe, Draft } from "../themes/draft.svelte";
import type { NewClass } from "../wire/class-requests";
import type { ClassInfo } from "../wire/classes";

/** Each board keeps its theme, which says where a pupil sits at homework. */
export function lessonOf(draft: Draft): Pick<NewClass, "title" | "boards" | "options"> {
  const boards = draft.boards.map((board, place) => ({
    ...board,
    theme: draft.entries[place].recipe?.theme ?? null,
  }));
  return { ...draft.set, boards };
}

/** A draft of the class's boards, for a component. Changes that were never sent are still in it. */
export function draftOf({ id, edition, title, options, prepared }: ClassInfo, use: string): Draft {
  const draft = new Draft(`${id}/${use}/${edition}`);
  if (draft.entries.length) return draft;
  const entries = prepared.map(({ theme, ...board }, id) => ({
    id,
    board,
    recipe: { ...blankRecipe(), theme },
  }));
  Object.assign(draft.state, { title, options, entries });
  const untouched = JSON.stringify(draft.set);
  onDestroy(() => JSON.stringify(draft.set) === untouched && draft.discard());
  return draft;
}
