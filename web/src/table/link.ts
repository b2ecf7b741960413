// A table's socket, which mends itself.
import type { PlayInfo, ServerMessage, Update } from "../wire/replies";
import type { ClientMessage } from "../wire/requests";

/** `blocked` means that the room answers over HTTP, but sockets do not reach it. */
export type LinkStatus = "connecting" | "online" | "lost" | "blocked";

// The server is never silent for more than ten seconds.
const SILENCE_MS = 13_000;
const PROBE_MS = 1500;
const CONNECT_MS = 5000;
const LONGEST_RETRY_MS = 2000;
const WAKE_EVENTS = ["visibilitychange", "online", "pageshow"];

export class Link {
  #socket?: WebSocket;
  #timer?: ReturnType<typeof setTimeout>;
  #failures = 0;
  // Failures in a row while the room answered over HTTP.
  #refusals = 0;
  #play: PlayInfo | null = null;

  constructor(
    private readonly table: string,
    private readonly onmessage: (message: ServerMessage) => void,
    private readonly onstatus: (status: LinkStatus) => void,
  ) {
    for (const name of WAKE_EVENTS) addEventListener(name, this.#wake);
    this.#connect();
  }

  send(message: ClientMessage): boolean {
    const open = this.#socket?.readyState === WebSocket.OPEN;
    if (open) this.#socket?.send(JSON.stringify(message));
    return open;
  }

  close(): void {
    for (const name of WAKE_EVENTS) removeEventListener(name, this.#wake);
    this.#drop();
  }

  #connect(): void {
    this.#drop();
    const url = new URL(`api/tables/${this.table}/socket`, document.baseURI);
    this.#socket = new WebSocket(url.href.replace(/^http/, "ws"));
    this.#socket.onclose = () => this.#retry();
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#expectWithin(CONNECT_MS);
  }

  #receive(message: ServerMessage): void {
    this.#expectWithin(SILENCE_MS);
    if (message.type === "ping") this.send({ type: "pong", n: message.n });
    if (message.type === "hello") this.#refusals = 0;
    if (message.type === "update") {
      this.#failures = 0;
      this.#complete(message);
      this.onstatus("online");
    }
    this.onmessage(message);
  }

  // After the first, an update holds only what has changed in the play.
  #complete(update: Update): void {
    const [before, changes] = [this.#play, update.changes];
    if (before && changes) {
      const view = { ...(before.view as object), ...(changes.view as object) };
      update.play = { ...before, ...changes, view };
    }
    this.#play = update.play ?? before;
  }

  // A socket can look open long after a phone has slept, so ask it.
  #wake = (): void => {
    if (document.hidden || this.#socket?.readyState === WebSocket.CONNECTING) return;
    if (this.send({ type: "ping", n: 0 })) this.#expectWithin(PROBE_MS);
    else this.#connect();
  };

  #expectWithin(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), ms);
  }

  #retry(): void {
    this.#drop();
    this.onstatus(this.#refusals > 2 ? "blocked" : "lost");
    const wait = Math.min(LONGEST_RETRY_MS, 150 * 2 ** this.#failures++);
    this.#timer = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
    fetch("healthz")
      .then((response) => response.ok)
      .catch(() => false)
      .then((alive) => {
        this.#refusals = alive && this.#failures ? this.#refusals + 1 : 0;
      });
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
