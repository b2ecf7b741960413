/** Whether an id is that of a class, or of one of its tables. */
export function isOfClass(id: string): boolean {
  return id.startsWith("cl-");
}

/** Names a request, so that the room knows it if it is sent again. */
export function randomId(): string {
  // Not randomUUID, which plain HTTP lacks.
  const parts = [...crypto.getRandomValues(new Uint32Array(3))];
  return parts.map((part) => part.toString(36).padStart(7, "0")).join("");
}
