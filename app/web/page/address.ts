import type { Screen } from "./messages";

interface Entry {
  scene: string;
}

/** Gives each scene that is shown an entry in the history, so that Back and Forward go between them. */
export class Address {
  private shown: { scene: string; fragment: string } | undefined;
  /** The next screen is that of the entry that the browser is already on. */
  private isTravelling = true;

  /** `go` gets no scene for an address that the user has typed or followed. */
  constructor(go: (scene: string, fragment: string) => void) {
    window.addEventListener("popstate", ({ state }) => {
      this.isTravelling = true;
      this.shown = undefined;
      go((state as Entry | null)?.scene ?? "", location.hash.slice(1));
    });
  }

  show({ scene, fragment }: Screen): void {
    if (scene === this.shown?.scene && fragment === this.shown.fragment) return;
    const isNew = !this.isTravelling && scene !== this.shown?.scene;
    this.isTravelling = false;
    this.shown = { scene, fragment };
    const address = location.href.replace(/#.*/, "") + (fragment === "" ? "" : `#${fragment}`);
    try {
      history[isNew ? "pushState" : "replaceState"]({ scene } satisfies Entry, "", address);
    } catch (error) {
      console.warn(error); // A sandboxed frame has no history, and Safari limits how fast it may change.
    }
  }
}
