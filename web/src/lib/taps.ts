// The second half of a double tap lands on whatever the first has brought under the finger.

const SOON_MS = 500;
const NEAR_PX = 30;

let last: PointerEvent | undefined;
let touchedAgain = false;

// Not every browser counts a finger's taps in a click's `detail`.
function noteTouch(next: PointerEvent): void {
  touchedAgain =
    next.pointerType === "touch" &&
    last !== undefined &&
    next.timeStamp - last.timeStamp < SOON_MS &&
    Math.hypot(next.clientX - last.clientX, next.clientY - last.clientY) < NEAR_PX;
  last = next;
}

addEventListener("pointerdown", noteTouch, true);

/** A click from the keyboard, whose `detail` is zero, never is. */
export function isSecondTap({ detail }: MouseEvent): boolean {
  return detail > 1 || (detail === 1 && touchedAgain);
}

/** A capturing click handler. */
export function ignoreSecondTap(click: MouseEvent): void {
  if (!isSecondTap(click)) return;
  click.preventDefault();
  click.stopPropagation();
}
