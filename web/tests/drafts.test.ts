import { beforeEach, expect, test, vi } from "vitest";
import { type Draft, draftOn, keepDraft } from "../src/pad/drafts";
import { DealEdit } from "../src/pad/edit.svelte";
import type { ScorePad } from "../src/pad/pad";

const [BLANK, TYPED] = [{ points: [0, 0] }, { points: [20, 6] }];

let edit: DealEdit;
let posted: { id: string; attempt: number }[];

function reload() {
  keepDraft("p1", edit.draft);
  edit = new DealEdit("p1", () => {}, draftOn("p1") as Draft);
}

beforeEach(() => {
  posted = [];
  // The room never answers.
  vi.stubGlobal("fetch", (_: string, { body }: { body: string }) => {
    posted.push(JSON.parse(body));
    return new Promise(() => {});
  });
  edit = new DealEdit("p1", () => {}, { figures: BLANK, before: BLANK, number: 3, seen: 7 });
});

test("only a form that is open and has been written in leaves a draft", () => {
  expect(edit.draft).toBeUndefined();
  edit.figures = TYPED;
  reload();
  reload();
  expect(edit.figures).toEqual(TYPED);
  edit.leave();
  keepDraft("p1", edit.draft);
  expect(draftOn("p1")).toBeNull();
});

test("a correction is still to its deal, as its writer saw it", () => {
  [edit.target, edit.figures] = ["d2", TYPED];
  reload();
  edit.save();
  expect(posted).toMatchObject([{ type: "correct", deal: "d2", seen: 7, figures: TYPED }]);
});

test("a save that a reload cut short counts once, even if it is altered", () => {
  edit.figures = TYPED;
  edit.save();
  reload();
  edit.save();
  reload();
  edit.figures = { points: [19, 7] };
  edit.save();
  const [{ id }] = posted;
  expect(posted).toMatchObject([0, 0, 1].map((attempt) => ({ id, attempt })));
});

test("the form does not come back for a save that did arrive", () => {
  edit.figures = TYPED;
  edit.save();
  reload();
  edit.notice({ deal_ids: [posted[0].id], deals: [TYPED], deleted: [] } as unknown as ScorePad);
  expect(edit.outcome).toBe("saved");
});
