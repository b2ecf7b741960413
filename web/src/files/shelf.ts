// The files that this browser has opened, and their analyses. The room keeps none.
// Where the browser refuses storage, all still works until the page is reloaded.

export interface Kept {
  id: string;
  name: string;
  boards: number;
  opened: number;
  /** Where the reader chose one. */
  codePage?: number;
}

const MOST_KEPT = 8;

const database = new Promise<IDBDatabase>((resolve, reject) => {
  const request = indexedDB.open("tapete-files");
  request.onupgradeneeded = () => request.result.createObjectStore("shelf");
  request.onsuccess = () => resolve(request.result);
  request.onerror = reject;
}).catch(() => undefined);

async function use<T>(action: (shelf: IDBObjectStore) => IDBRequest<T>): Promise<T | undefined> {
  const opened = await database;
  return new Promise<T | undefined>((resolve) => {
    if (!opened) return resolve(undefined);
    const transaction = opened.transaction("shelf", "readwrite");
    const request = action(transaction.objectStore("shelf"));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => resolve(undefined);
  }).catch(() => undefined);
}

// An array sorts after any string.
const under = (...prefix: string[]) => IDBKeyRange.bound(prefix, [...prefix, []]);

/** The latest first. */
export async function keptFiles(): Promise<Kept[]> {
  const files = await use<Kept[]>((shelf) => shelf.getAll(under("file")));
  return (files ?? []).sort((one, other) => other.opened - one.opened);
}

export async function keep(file: Kept, bytes: ArrayBuffer): Promise<void> {
  await use((shelf) => {
    shelf.put(bytes, ["bytes", file.id]);
    return shelf.put(file, ["file", file.id]);
  });
  for (const { id } of (await keptFiles()).slice(MOST_KEPT)) await forget(id);
}

export async function forget(id: string): Promise<void> {
  await use((shelf) => {
    shelf.delete(["file", id]);
    shelf.delete(["bytes", id]);
    return shelf.delete(under("answer", id));
  });
}

export function bytesOf(id: string): Promise<ArrayBuffer | undefined> {
  return use((shelf) => shelf.get(["bytes", id]));
}

export async function answersOf(id: string): Promise<[string, unknown][]> {
  return (await use((shelf) => shelf.getAll(under("answer", id)))) ?? [];
}

export function keepAnswer(id: string, question: string, answer: unknown): void {
  use((shelf) => shelf.put([question, answer], ["answer", id, question]));
}
