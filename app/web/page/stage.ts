import { make } from "./dom";
import type { Language } from "./messages";
import { type Phrase, say } from "./words";

/** The canvas, and what the page itself shows over it: progress, and notices. */
export class Stage {
  readonly canvas = make("canvas", { "aria-hidden": "true" });
  private readonly notices = new Map<Phrase, HTMLElement>();
  private readonly noticeBoard = make("div", { class: "notices" });
  private readonly loading: HTMLElement;
  private readonly bar = make("progress", { max: "1" });

  constructor(
    readonly root: HTMLElement,
    public language: Language,
  ) {
    this.loading = make("label", { class: "loading" }, say(language, "loading"), this.bar);
    root.classList.add("plumbline");
    root.replaceChildren(this.canvas, this.loading, this.noticeBoard);
  }

  showProgress(share: number): void {
    this.bar.value = share;
  }

  endLoading(): void {
    this.loading.remove();
  }

  /** It stays until the user closes it. */
  tell(phrase: Phrase, detail?: unknown): void {
    const close = make("button", { type: "button" }, say(this.language, "close"));
    close.onclick = () => this.withdraw(phrase);
    this.insist(phrase, detail).append(close);
  }

  /** It stays until it is withdrawn. */
  insist(phrase: Phrase, detail?: unknown): HTMLElement {
    this.withdraw(phrase);
    const notice = make("div", { role: "alert" }, make("p", {}, say(this.language, phrase, detail)));
    this.notices.set(phrase, notice);
    this.noticeBoard.append(notice);
    return notice;
  }

  withdraw(phrase: Phrase): void {
    this.notices.get(phrase)?.remove();
  }

  /** Whether an event is for the page's own parts, and not the program's. */
  owns(event: Event): boolean {
    return event.target instanceof Element && event.target.closest(".notices, a") !== null;
  }
}
