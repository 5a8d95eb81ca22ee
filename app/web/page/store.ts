// The program's store is a folder of small files, in the desktop's formats. Each is an item of localStorage, which
// can be written while a tab closes.

import type { Files } from "page-program";

import { binaryString, bytesOf } from "./dom";
import { Locks } from "./locks";
import { merged } from "./merge";
import { type FileKeeper, STORE_FOLDER } from "./program";

const PREFIX = "plumbline/";
/** A tab hears of another's write a little late, so two writes within this time may each have missed the other. */
const CROSSING_MS = 3000;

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
  private readonly lastWrites = new Map<string, { base: string | null; mine: string; time: number }>();
  private readonly ownWork = new Set<string>();

  private constructor(
    private readonly files: Files,
    private readonly storage: Storage,
  ) {}

  static async open(files: Files, storage: Storage): Promise<Store> {
    const store = new Store(files, storage);
    await store.locks.findHeld();
    store.load(() => true);
    window.addEventListener("storage", ({ key }) => {
      store.keepOwnWork();
      if (key !== null) store.mendCrossedWrite(key);
    });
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
      const [base, mine] = [this.storage.getItem(keyOf(path)), binaryString(this.files.readFile(path))];
      this.storage.setItem(keyOf(path), mine);
      if (path.endsWith(".json")) this.lastWrites.set(keyOf(path), { base, mine, time: Date.now() });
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

  private mendCrossedWrite(key: string): void {
    const last = this.lastWrites.get(key);
    if (last === undefined || Date.now() > last.time + CROSSING_MS) return;
    try {
      const [base, mine, theirs] = [last.base, last.mine, this.storage.getItem(key)].map((text): unknown =>
        JSON.parse(text ?? "{}"),
      );
      const both = JSON.stringify(merged(base, mine, theirs));
      if (both !== JSON.stringify(theirs)) this.storage.setItem(key, both);
    } catch (error) {
      console.warn(error); // The program sets a damaged file aside.
    }
  }

  private keepOwnWork(): void {
    for (const path of this.ownWork) if (this.storage.getItem(keyOf(path)) === null) this.written(path);
  }
}
