// Answers the page from the runtime, which may have yet to start, and may stop and start again.
import { Refusal } from "../../src/lib/api";
import type { Backend, Channel } from "../../src/lib/backend";
import { read, write } from "../../src/lib/storage";
import type { Launcher, Running } from "./launcher.svelte";
import { persistence } from "./persistence.svelte";

// The first page is drawn from the last answers to these, so nobody waits for the next.
const LAST_ANSWERS = { me: null, tables: [] };
// The list is read again once a new table has had the worker to itself.
const AFTER_DEALING_MS = 500;

function firstPagePath(path: string, { method }: RequestInit): string | undefined {
  // A change to the player is answered with the player too.
  if (path.split("?")[0] === "me") return "me";
  return path === "tables" && method !== "POST" ? path : undefined;
}

/** A request that the runtime's end cuts short may have been carried out, as over a network. */
function answerOf({ runtime, signal }: Running, path: string, request: RequestInit) {
  return new Promise<Response>((resolve, reject) => {
    const cut = () => reject(new Refusal("unreachable"));
    signal.addEventListener("abort", cut);
    runtime
      .fetch(path, request)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", cut));
  });
}

export class AppBackend implements Backend {
  /** `built` has the answers that were worked out when the app was built, by path. */
  constructor(
    private readonly launcher: Launcher,
    private readonly built: Record<string, string>,
  ) {
    document.addEventListener("visibilitychange", () => document.hidden && this.#noteGames());
  }

  /** The request's time limit is dropped: a worker loses nothing, however long it takes. */
  async fetch(path: string, { signal: _, ...request }: RequestInit = {}): Promise<Response> {
    if (Object.hasOwn(this.built, path)) return new Response(this.built[path]);
    if (path.startsWith("import")) persistence.askOnce();
    const kept = firstPagePath(path, request);
    const response = await new Promise<Response>((resolve, refuse) => {
      const proceed = (running: Running) => resolve(answerOf(running, path, request));
      const kind = kept || request.priority === "low" ? "background" : "request";
      this.launcher.wait({ kind, proceed, refuse });
    });
    if (kept && response.ok) write(`last/${kept}`, await response.clone().json());
    return response;
  }

  connect(path: string): Channel {
    let inner: Channel | undefined;
    let stopped: AbortSignal | undefined;
    const onclose = () => channel.onclose?.();
    const channel: Channel = {
      get readyState() {
        return inner?.readyState ?? WebSocket.CONNECTING;
      },
      onmessage: null,
      onclose: null,
      send: (text) => inner?.send(text),
      close() {
        withdraw();
        stopped?.removeEventListener("abort", onclose);
        inner?.close();
      },
    };
    const proceed = ({ runtime, signal }: Running) => {
      [inner, stopped] = [runtime.connect(path), signal];
      inner.onmessage = (event) => channel.onmessage?.(event);
      inner.onclose = onclose;
      stopped.addEventListener("abort", onclose);
      // With a table or a pad open there is something to keep, and something new to list.
      persistence.askOnce();
      setTimeout(() => this.#noteGames(), AFTER_DEALING_MS);
    };
    const withdraw = this.launcher.wait({ kind: "channel", proceed });
    return channel;
  }

  lastAnswer<Reply>(path: keyof typeof LAST_ANSWERS): Reply | null {
    if (this.launcher.running) return null;
    return read<Reply>(`last/${path}`) ?? (LAST_ANSWERS[path] as Reply);
  }

  /** The app may be closed at a table, and should open on a list that has that table. */
  #noteGames(): void {
    if (!this.launcher.running) return;
    for (const path of Object.keys(LAST_ANSWERS)) this.fetch(path).catch(() => {});
  }
}
