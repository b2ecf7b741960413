// Paths are relative to the <base> that the server writes.
import { say } from "./toast.svelte";

function current() {
  const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
  return { path, query: Object.fromEntries(new URLSearchParams(location.search)) };
}

export const route = $state(current());

function arrive(): void {
  Object.assign(route, current());
  // What was said belongs to the page that has been left.
  say("");
}

addEventListener("popstate", arrive);

export function go(path: string, replace = false): void {
  history[replace ? "replaceState" : "pushState"](null, "", new URL(path, document.baseURI));
  arrive();
  scrollTo(0, 0);
}

/** Notes in the address what a reload should keep. An empty value takes its name out. */
export function remember(changes: Record<string, string | number>): void {
  const kept = Object.entries({ ...route.query, ...changes }).filter(([, value]) => value);
  route.query = Object.fromEntries(kept.map(([name, value]) => [name, String(value)]));
  try {
    history.replaceState(null, "", `${location.pathname}?${new URLSearchParams(route.query)}`);
  } catch {
    // Safari refuses more than a few changes a second.
  }
}

/** A click handler for links within the room. */
export function follow(event: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
  if (event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  const { href } = event.currentTarget;
  // A second tap on a link must not cost a second tap on Back.
  go(href, href === location.href);
}
