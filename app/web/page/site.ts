// The lab as a page of its own.

import { Address } from "./address";
import { Assets } from "./assets";
import { keepFiles, keptFiles } from "./kept_files";
import { Lab, type Scripting } from "./lab";
import type { Whereabouts } from "./messages";
import type { FileKeeper, Program } from "./program";
import { PACKED_ID } from "./single_file";
import { Store, usableStorage } from "./store";
import { placeFiles } from "./user_files";

declare global {
  var plumbline: Scripting;
}

/** What a tab keeps for its own next load. */
interface TabRecord {
  version: 1;
  id: string;
  address: string;
  place: Whereabouts;
}

/** It is fetched for everyone in the end, so that choosing it works at once. */
const JAPANESE_DELAY_MS = 2000;
const TAB_KEY = "plumbline/tab";
const storage = usableStorage("localStorage");
const tabStorage = usableStorage("sessionStorage");
const before = JSON.parse(tabStorage?.getItem(TAB_KEY) ?? "null") as TabRecord | null;
const tab = before?.id ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
/** A page that was saved with a scene opens on it. */
const savedFragment = document.querySelector<HTMLMetaElement>("meta[name=plumbline-opens]")?.content ?? "";
const namesScene = /(^|[#&])(lesson|scene)=/.test(location.hash);
const fragment = [namesScene ? "" : savedFragment, location.hash.slice(1)].join("&");

async function prepare(program: Program): Promise<FileKeeper | undefined> {
  if (storage === null) {
    lab.stage.tell("noStorage");
    return undefined;
  }
  const store = await Store.open(program.files, storage);
  try {
    await placeFiles(program.files, await keptFiles(tab, store.unsavedWork()));
  } catch (error) {
    console.warn(error); // A scene says which of its files it lacks.
  }
  return store;
}

/** True if closing the tab now would lose work. */
function keepWork(): boolean {
  const { kept, unsaved, place } = lab.use((program) => program.ask("leave", null));
  try {
    tabStorage?.setItem(
      TAB_KEY,
      JSON.stringify({ version: 1, id: tab, address: location.href, place } satisfies TabRecord),
    );
  } catch {
    tabStorage?.removeItem(TAB_KEY);
  }
  return unsaved && (!kept || storage === null);
}

const address = new Address((scene, to) => {
  void lab.ready.then(async () => {
    if (to.includes("lang=")) await lab.use((program) => lab.addJapanese(program));
    lab.change((program) => program.ask("goBack", { scene, fragment: to }));
  });
});

const lab: Lab = new Lab(document.querySelector("main") ?? document.body, new Assets(new URL(location.href)), {
  isWholePage: true,
  isFigure: false,
  isDark: false,
  fragment,
  prepare,
  open: (program) => {
    program.ask("arrive", { fragment, isReturning: before !== null });
    if (before?.address === location.href) program.ask("restore", before.place);
  },
  onScreen: (screen) => {
    document.documentElement.lang = screen.language;
    address.show(screen);
  },
  onFiles: (batch) => void keepFiles(tab, batch).catch(console.warn),
});

globalThis.plumbline = {
  ready: lab.ready,
  scene: () => lab.scene(),
  setScene: (text) => lab.setScene(text),
  values: () => lab.values(),
};

function onReady(): void {
  setTimeout(() => void lab.use((program) => lab.addJapanese(program)), JAPANESE_DELAY_MS);
  document.addEventListener("visibilitychange", keepWork);
  window.addEventListener("pagehide", keepWork);
  window.addEventListener("beforeunload", (event) => keepWork() && event.preventDefault());
  if (document.getElementById(PACKED_ID) === null && location.protocol !== "file:" && "serviceWorker" in navigator)
    navigator.serviceWorker.register("offline.js").catch(console.warn);
}

lab.ready.then(onReady, () => undefined);
