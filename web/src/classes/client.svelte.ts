import { Client } from "../lib/client.svelte";
import type { ClassAction } from "../wire/class-requests";
import type { ClassInfo } from "../wire/classes";

export class ClassClient extends Client<ClassInfo, ClassAction> {
  constructor(id: string) {
    super(`classes/${id}`);
  }
}
