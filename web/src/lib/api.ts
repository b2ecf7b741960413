import type { Refused } from "../wire/replies";
import { t } from "./texts";

export class Refusal extends Error {
  constructor(
    readonly code: string,
    readonly details: Refused["details"] = {},
  ) {
    super(code);
  }
}

/** A GET, or with a body a POST. Throws a `Refusal`. */
export async function api<Reply>(path: string, body?: unknown): Promise<Reply> {
  const headers = { "content-type": "application/json" };
  const request = body === undefined ? {} : { method: "POST", headers, body: JSON.stringify(body) };
  try {
    const response = await fetch(`api/${path}`, request);
    if (response.status === 403 && !response.headers.get("content-type")?.includes("json")) {
      throw new Refusal("foreign-origin");
    }
    const reply = await response.json();
    if (!response.ok) throw new Refusal(reply.code ?? "unreachable", reply.details);
    return reply;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("unreachable");
  }
}

export function explain(error: unknown): string {
  const { code, details } = error instanceof Refusal ? error : new Refusal("unreachable");
  return t(`error-${code}`, details);
}
