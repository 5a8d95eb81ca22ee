// Copies of the files that were opened, in IndexedDB, so that a reload or recovered work still finds its meshes.

import { mebibytesOf, type UserFile } from "./user_files";

interface Batch {
  tab: string;
  time: number;
  files: UserFile[];
}

const TABLE = "batches";
const MAX_MEBIBYTES = 256;
/** Of those that no unsaved work names. */
const KEPT_MS = 24 * 60 * 60 * 1000;

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("IndexedDB"));
  });
}

async function table(): Promise<IDBObjectStore> {
  const opening = indexedDB.open("plumbline", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE, { keyPath: "time" });
  const database = await resultOf(opening);
  const batches = database.transaction(TABLE, "readwrite").objectStore(TABLE);
  database.close(); // Once that transaction is over.
  return batches;
}

export async function keepFiles(tab: string, files: UserFile[]): Promise<void> {
  if (mebibytesOf(files) > MAX_MEBIBYTES) return;
  // A file from the disk cannot be read once it has changed there, so its bytes are copied.
  const copies = await Promise.all(
    files.map(async ({ path, blob }) => ({ path, blob: new Blob([await blob.arrayBuffer()]) })),
  );
  await resultOf(
    (await table()).put({ tab, time: performance.timeOrigin + performance.now(), files: copies } satisfies Batch),
  );
}

/** The latest of each name among this tab's, and those that came with one that `work` names. It drops old ones. */
export async function keptFiles(tab: string, work: string): Promise<UserFile[]> {
  const batches = await table();
  const wanted: Batch[] = [];
  for (const batch of (await resultOf(batches.getAll())) as Batch[]) {
    if (batch.tab === tab || batch.files.some(({ path }) => work.includes(path))) wanted.push(batch);
    else if (batch.time < Date.now() - KEPT_MS) batches.delete(batch.time);
  }
  wanted.sort((a, b) => Number(a.tab === tab) - Number(b.tab === tab));
  return [...new Map(wanted.flatMap(({ files }) => files).map((file) => [file.path, file])).values()];
}
