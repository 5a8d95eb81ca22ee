import { make } from "./dom";
import { plainText } from "./mathml";
import type { Control, Screen } from "./messages";
import { say } from "./words";

/** Several changes within this time are said as one. */
const PAUSE_MS = 250;

function announcedIn(controls: Control[]): string[] {
  return controls.flatMap((control) => {
    // The row that the arrow keys are on, as in Search, while a field keeps the keyboard.
    if (control.focused && control.field === undefined) return [control.name];
    if (!control.announced) return announcedIn(control.children ?? []);
    return [control.math ? plainText(control.math) : (control.value ?? control.name)];
  });
}

/** Has a screen reader say the results, marks and messages that have changed. */
export class Announcer {
  readonly region = make("div", { role: "status", "aria-live": "polite", class: "unseen" });
  private said: Set<string> | undefined;
  private timer = 0;

  show(screen: Screen): void {
    const texts = announcedIn(screen.controls).filter((text) => text.trim() !== "");
    if (screen.selected !== "") texts.unshift(say(screen.language, "selected", screen.selected));
    this.said ??= new Set(texts);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      const news = texts.filter((text) => !this.said?.has(text));
      this.said = new Set(texts);
      // New elements, so that words that were said before are said again.
      if (news.length > 0) this.region.replaceChildren(...news.map((text) => make("p", {}, text)));
    }, PAUSE_MS);
  }
}
