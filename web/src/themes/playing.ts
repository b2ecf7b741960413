// Tables at which one person plays a prepared board, or a deal on a theme, with bots.
import { api, Refusal } from "../lib/api";
import type { Options } from "../lib/options";
import { againstBots, prefs, settingsFor } from "../lib/prefs.svelte";
import { go } from "../lib/router.svelte";
import { read, write } from "../lib/storage";
import { me } from "../player/me.svelte";
import type { PreparedBoard, ThemeInfo } from "../wire/prepared";

const SOUTH = 2;
const CARDS_KEY = "tapete-practice";

/** Returns the table's id. The table starts after `calls`. */
export function openBoard(
  board: PreparedBoard,
  calls: string[],
  cards: Options,
  seat: number,
  theme?: string,
) {
  const { number, dealer, vulnerable, hands } = board;
  const options = { ...cards, deals: 1, board: number, first: dealer, vulnerable };
  const usual = againstBots(settingsFor("bridge"));
  // A theme is what the room's own bots bid, and a beginner does not know every call.
  const level = usual.level === "beginner" ? "club" : usual.level;
  return api<string>("tables", {
    rules: { game: "bridge", preset: "duplicate", options },
    settings: { ...usual, level, outside: null, theme },
    name: me.person.name,
    seat,
    pack: hands.flat().join(" "),
    moves: calls.map((call) => `call ${call}`),
  });
}

/** The convention cards for practice. At first, both sides have North-South's usual one. */
export function practiceCards(): Options {
  const usual = Object.entries(prefs.rules.bridge?.options ?? {});
  const own = usual.filter(([name]) => name.startsWith("ns_"));
  const theirs = own.map(([name, value]) => [name.replace("ns_", "ew_"), value]);
  return read(CARDS_KEY) ?? Object.fromEntries([...own, ...theirs]);
}

export function keepPracticeCards(cards: Options): void {
  write(CARDS_KEY, cards);
}

/** Goes to a new deal on a theme, in which South has the lesson's hand. */
export async function practise(theme: string, replace = false): Promise<void> {
  const found = (await api<ThemeInfo[]>("themes")).find(({ name }) => name === theme);
  if (!found) throw new Refusal("no-such-table");
  const options = practiceCards();
  const dealer = (4 + SOUTH - found.learner) % 4;
  // Of the sixteen boards, four have that dealer: one for each vulnerability.
  const first = dealer + 1 + 4 * Math.floor(4 * Math.random());
  const [board] = await api<PreparedBoard[]>("themes/deal", { theme, first, options });
  go(`t/${await openBoard(board, [], options, SOUTH, theme)}`, replace);
}
