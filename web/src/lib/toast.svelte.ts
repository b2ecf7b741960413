const SHOWN_MS = 3600;

export const toast = $state({ text: "", count: 0 });

let timer: ReturnType<typeof setTimeout>;

/** Shows one sentence for a moment. An empty one clears it. */
export function say(text: string): void {
  toast.text = text;
  toast.count += 1;
  clearTimeout(timer);
  timer = setTimeout(() => {
    toast.text = "";
  }, SHOWN_MS);
}
