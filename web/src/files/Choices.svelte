<!-- The cards that can be played now, each with the tricks that its side then takes. -->
<script lang="ts">
import { isRed } from "../games/bridge/words";
import { cardLabel } from "../lib/cards";
import { cardName, t } from "../lib/texts";
import Card from "../ui/Card.svelte";
import type { Step } from "../wire/files";

interface Props {
  choice: Step;
  declarer: number;
  /** The card that comes next in this line. */
  next?: string;
  onchoose: (card: string) => void;
}

const { choice, declarer, next, onchoose }: Props = $props();
const WIDTH = 46;
const MOST_IN_A_ROW = 7;
const own = (value: number) => (choice.seat % 2 === declarer % 2 ? value : 13 - value);
</script>

<div class={["choices", { many: Object.keys(choice.values).length > MOST_IN_A_ROW }]}>
  {#each Object.entries(choice.values) as [card, value] (card)}
    {const best = $derived(value === choice.best)}
    <button
      type="button"
      class={{ next: card === next }}
      data-card={card}
      aria-label={t("files.value", { card: cardName(card), tricks: own(value), best: best ? "yes" : "no" })}
      onclick={() => onchoose(card)}
    >
      <Card {card} width={WIDTH} />
      <b class={["paper", { red: isRed(card[1]) }]}>{cardLabel(card)}</b>
      <span class={{ best }}>{own(value)}</span>
    </button>
  {/each}
</div>

<style>
.choices {
  display: flex;
  justify-content: center;
  padding-top: 11px;
}
button {
  position: relative;
  display: grid;
  flex: 0 1 50px;
  grid-template-columns: minmax(0, 1fr);
  gap: 3px;
  min-width: 0;
}
button:last-child {
  flex: 0 0 46px;
}
.next :global(img) {
  translate: 0 -7px;
  outline: 3px solid var(--gold);
}
span {
  width: min(100% - 1px, 46px);
  border-radius: 4px;
  color: #ffd9d4;
  background: var(--glass);
  font-size: 14px;
  line-height: 20px;
}
.best {
  border-radius: 10px;
  color: #2b2008;
  background: var(--gold);
  font-weight: 700;
}
b {
  display: none;
  border-radius: 5px;
  line-height: 26px;
}
.red {
  color: var(--red);
}
.next b {
  outline: 3px solid var(--gold);
}
/* One row would leave a thumb too little of each card, and two rows of faces do not fit. */
@media (max-width: 560px), (max-height: 480px) {
  .many {
    flex-wrap: wrap;
    gap: 4px 3px;
    padding-top: 4px;
  }
  .many button {
    flex: 0 0 calc((100% - 19px) / 7);
    gap: 1px;
  }
  .many :global(img) {
    display: none;
  }
  .many b {
    display: block;
  }
  .many span {
    width: 100%;
  }
}
</style>
