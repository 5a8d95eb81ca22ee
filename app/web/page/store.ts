// The program's store is a folder of small files, in the desktop's formats. Each is an item of localStorage, which
// can be written while a tab closes.

import type { Files } from "page-program";

import { binaryString, bytesOf } from "./dom";
import { Locks } from "./locks";
import { type FileKeeper, STORE_FOLDER } from "./program";

const PREFIX = "plumbline/";

/** Null if the browser refuses it, or keeps nothing in it. */
export function usableStorage(kind: "localStorage" | "sessionStorage"): Storage | null {
  try {
    const storage = window[kind];
    if (storage.length === 0) {
      storage.setItem(PREFIX, "");
      storage.removeItem(PREFIX);
    }
    return storage;
  } catch {
    return null;
  }
}

function keyOf(path: string): string {
  return PREFIX + path.slice(STORE_FOLDER.length + 1);
}

/**
 * Each tab copies its unsaved work to a file of its own, and holds a lock beside it. Should another tab take that file
 * for abandoned all the same, its owner writes it again.
 */
export class Store implements FileKeeper {
  private readonly locks = new Locks();
  private readonly ownWork = new Set<string>();

  private constructor(
    private readonly files: Files,
    private readonly storage: Storage,
  ) {}

  static async open(files: Files, storage: Storage): Promise<Store> {
    const store = new Store(files, storage);
    await store.locks.survey();
    store.load(() => true);
    window.addEventListener("storage", () => store.keepOwnWork());
    window.addEventListener("pageshow", () => store.keepOwnWork());
    return store;
  }

  /** All the unsaved work of every tab, as one text. */
  unsavedWork(): string {
    const keys = Object.keys(this.storage).filter((key) => key.startsWith(PREFIX) && key.endsWith(".unsaved"));
    return new TextDecoder().decode(bytesOf(keys.map((key) => this.storage.getItem(key)).join("")));
  }

  written(path: string): boolean {
    if (path.endsWith(".unsaved")) this.ownWork.add(path);
    try {
      this.storage.setItem(keyOf(path), binaryString(this.files.readFile(path)));
      return true;
    } catch {
      return false;
    }
  }

  removed(path: string): void {
    this.ownWork.delete(path);
    this.storage.removeItem(keyOf(path));
  }

  refresh(): void {
    this.load((name) => name.endsWith(".json"));
  }

  lock(path: string): boolean {
    return this.locks.take(keyOf(path));
  }

  unlock(path: string): void {
    this.locks.release(keyOf(path));
  }

  private load(isWanted: (name: string) => boolean): void {
    for (const key of Object.keys(this.storage)) {
      const name = key.slice(PREFIX.length);
      if (key.startsWith(PREFIX) && /^\w[\w.-]*$/.test(name) && isWanted(name))
        this.files.writeFile(`${STORE_FOLDER}/${name}`, bytesOf(this.storage.getItem(key) ?? ""));
    }
  }

  private keepOwnWork(): void {
    for (const path of this.ownWork) if (this.storage.getItem(keyOf(path)) === null) this.written(path);
  }
}
