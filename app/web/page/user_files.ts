// The user's own files, which come by picker or drop into the program's working directory.

import type { Files } from "page-program";

import { make } from "./dom";
import { USER_FOLDER } from "./program";

/** They are held in memory. */
export const MAX_MEBIBYTES = 512;
const MAX_FILES = 2000;

export interface UserFile {
  /** Within the working directory. */
  path: string;
  blob: Blob;
}

export function asUserFiles(files: Iterable<File>): UserFile[] {
  return [...files].map((blob) => ({ path: blob.name, blob }));
}

export function pickFiles(inside: HTMLElement, take: (files: UserFile[]) => void): void {
  // It accepts every type, since a phone would grey out those that it does not know.
  const picker = make("input", { type: "file", multiple: "", hidden: "" });
  picker.addEventListener("change", () => take(asUserFiles(picker.files ?? [])));
  inside.querySelector("input[type=file]")?.remove();
  inside.append(picker);
  picker.click();
}

async function addEntry(entry: FileSystemEntry, found: UserFile[]): Promise<void> {
  if (entry.name.startsWith(".")) return;
  if (found.length >= MAX_FILES) throw new Error(`> ${String(MAX_FILES)} files`);
  if (entry.isFile) {
    const blob = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    found.push({ path: entry.fullPath.slice(1), blob });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const inner of batch) await addEntry(inner, found);
  }
}

/** A folder keeps its shape, so that a scene finds its meshes. Call it before the event ends. */
export async function droppedFiles(data: DataTransfer): Promise<UserFile[]> {
  const entries = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return asUserFiles(data.files);
  const found: UserFile[] = [];
  for (const entry of entries) await addEntry(entry, found);
  return found;
}

export function mebibytesOf(batch: UserFile[]): number {
  return batch.reduce((sum, { blob }) => sum + blob.size, 0) / 2 ** 20;
}

export async function placeFiles(files: Files, batch: UserFile[]): Promise<void> {
  for (const { path, blob } of batch) {
    const bytes = new Uint8Array(await blob.arrayBuffer());
    const place = `${USER_FOLDER}/${path}`;
    files.mkdirTree(place.slice(0, place.lastIndexOf("/")));
    files.writeFile(place, bytes, { canOwn: true });
  }
}
