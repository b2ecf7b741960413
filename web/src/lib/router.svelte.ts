// Paths are relative to the <base> that the server writes.
function current(): string {
  return location.pathname.slice(new URL(document.baseURI).pathname.length);
}

export const route = $state({ path: current() });

addEventListener("popstate", () => {
  route.path = current();
});

export function go(path: string, replace = false): void {
  history[replace ? "replaceState" : "pushState"](null, "", new URL(path, document.baseURI));
  route.path = current();
  scrollTo(0, 0);
}

/** A click handler for links within the room. */
export function follow(event: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
  if (event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  go(event.currentTarget.href);
}
