<!-- A whole number to type or to step. Its form is not sent while it holds anything else. -->
<script lang="ts">
import { MINUS, readNumber, tidyNumber, withOtherSign } from "../lib/numbers";
import { figure, t } from "../lib/texts";

interface Props {
  name: string;
  label: string;
  least?: number;
  most?: number;
  value: number;
  /** For a field with no form: a good number was stepped to, or typed to its end. */
  oncommit?: () => void;
}

let { name, label, least = 0, most = Infinity, value = $bindable(), oncommit }: Props = $props();
const id = $props.id();
let input: HTMLInputElement;
// What was typed stays, even if it is no number yet, until the value is changed from outside.
let typed: { text: string; value: number } | undefined = $state.raw();
let reported = $state(false);
const text = $derived(typed?.value === value ? typed.text : figure(value));
const number = $derived(readNumber(text));
const problem = $derived.by(() => {
  if (number === undefined) return t("number-field.whole");
  if (number >= least && number <= most) return "";
  return t(most === Infinity ? "number-field.least" : "number-field.range", { least, most });
});

$effect(() => {
  input.setCustomValidity(problem);
  if (!problem) reported = false;
});

function write(next: string, afterCaret = 0) {
  typed = { text: next, value: readNumber(next) ?? Math.max(least, 0) };
  value = typed.value;
  if (input.value === next) return;
  input.value = next;
  const caret = Math.max(0, next.length - afterCaret);
  input.setSelectionRange(caret, caret);
}

function oninput() {
  write(tidyNumber(input.value), input.value.length - (input.selectionEnd ?? 0));
}

function changeSign() {
  write(withOtherSign(text));
  if (number === undefined) input.focus();
}

function step(by: number) {
  typed = undefined;
  value = Math.max(least, Math.min(most, (number ?? 0) + by));
  oncommit?.();
}

function onkeydown(event: KeyboardEvent) {
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  step(by);
}

function onchange() {
  if (!oncommit) return;
  if (problem) reported = true;
  else oncommit();
}

function oninvalid(event: Event) {
  // The browser's own bubble is gone in a moment.
  event.preventDefault();
  reported = true;
  if (input.form?.querySelector("input:invalid") === input) input.focus();
}

function bringIntoSight(message: HTMLElement) {
  if (document.activeElement === input) message.scrollIntoView({ block: "nearest" });
}

/** So that typing replaces the number, but not a sign that waits for its digits. */
function selectNumber() {
  if (text !== MINUS) input.select();
}
</script>

<!-- A press leaves the focus where it is, so that a phone's keypad stays open. -->
{#snippet key(symbol: string, message: string, onclick: () => void, disabled = false)}
  <button type="button" class="button" aria-label={t(message, { label })} {disabled} {onclick} onmousedown={(event) => event.preventDefault()}>
    {symbol}
  </button>
{/snippet}

<div>
  <div class="row">
    <label class="grow" for={id}><bdi>{label}</bdi></label>
    <!-- A phone's number keys may have no minus sign. -->
    {#if least < 0}<span class="sign">{@render key("+/−", "number-field.sign", changeSign)}</span>{/if}
    {@render key(MINUS, "one-less", () => step(-1), value <= least)}
    <input
      bind:this={input}
      class="field"
      role="spinbutton"
      inputmode="numeric"
      autocomplete="off"
      maxlength="6"
      {id}
      {name}
      value={text}
      aria-valuenow={number}
      aria-valuemin={Number.isFinite(least) ? least : undefined}
      aria-valuemax={Number.isFinite(most) ? most : undefined}
      aria-invalid={reported}
      aria-describedby={reported ? `${id}-problem` : undefined}
      {oninput}
      {onkeydown}
      {onchange}
      {oninvalid}
      onfocus={selectNumber}
      onclick={() => text === "0" && selectNumber()}
    />
    {@render key("+", "one-more", () => step(1), value >= most)}
  </div>
  {#if reported}<p id="{id}-problem" role="alert" {@attach bringIntoSight}>{problem}</p>{/if}
</div>

<style>
.row {
  gap: 4px;
}
label {
  line-height: 1.15;
  overflow-wrap: anywhere;
}
.button {
  width: 44px;
  padding: 0;
  font-size: 1.3rem;
}
.sign .button {
  border-radius: 10px;
  font-size: 0.9rem;
}
input {
  width: 56px;
  padding: 0;
  font-weight: 700;
  text-align: center;
}
[aria-invalid="true"] {
  border-color: var(--red);
  outline-color: var(--red);
}
p {
  padding-top: 4px;
  color: var(--red);
  font-size: 0.875rem;
  text-align: right;
}
</style>
