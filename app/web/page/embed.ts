// <plumbline-scene>: a live figure in any page.

import { Assets } from "./assets";
import { make } from "./dom";
import { Lab, type Scripting } from "./lab";
import type { Program } from "./program";
import STYLE from "./style.css";
import { say } from "./words";

/** A browser gives a page about 16 contexts, so beyond these, figures that are out of sight lend theirs. */
const MAX_CONTEXTS = 8;

const script = document.currentScript ?? document.querySelector("script[src*='embed.js']");
const assets = new Assets(new URL(script instanceof HTMLScriptElement ? script.src : location.href));
/** The one that was seen longest ago is first. */
const withContexts = new Set<SceneElement>();

/** Without the blank lines round it, or the indent that the page gives every line. */
function unindented(text: string): string {
  const lines = text
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split("\n");
  const indent = lines.reduce(
    (least, line) => (line.trim() === "" ? least : Math.min(least, line.search(/\S/))),
    Infinity,
  );
  return `${lines.map((line) => line.slice(indent)).join("\n")}\n`;
}

function pageParsed(): Promise<unknown> {
  if (document.readyState !== "loading") return Promise.resolve();
  return new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed, { once: true }));
}

class SceneElement extends HTMLElement implements Scripting {
  static readonly observedAttributes = ["lesson"];
  /** They start one after another, so that they never need all their contexts at once. */
  private static lastStart: Promise<unknown> = Promise.resolve();

  ready: Promise<void>;
  private connected: () => void = () => undefined;
  private lab: Lab | undefined;
  private text: string | undefined;
  private lender: WEBGL_lose_context | null | undefined;
  private isInSight = false;
  private readonly sight = new IntersectionObserver((entries) => {
    this.isInSight = entries.at(-1)?.isIntersecting === true;
    if (this.isInSight) this.takeContext();
  });

  constructor() {
    super();
    const style = new CSSStyleSheet();
    style.replaceSync(STYLE);
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [style];
    this.ready = this.startWhenConnected();
  }

  connectedCallback(): void {
    this.connected();
  }

  /** One that has only been moved goes on. Otherwise it frees its memory, and keeps its text in case it is put back. */
  disconnectedCallback(): void {
    const stopIfGone = (): void => {
      if (this.isConnected || this.lab === undefined) return;
      this.lab.stop();
      this.sight.disconnect();
      if (withContexts.delete(this)) this.lender?.loseContext();
      this.lab = this.lender = undefined;
      this.ready = this.startWhenConnected();
    };
    setTimeout(() => void this.ready.then(stopIfGone, stopIfGone));
  }

  attributeChangedCallback(): void {
    if (this.text !== undefined) this.lab?.change((program) => this.open(program));
  }

  scene(): string {
    return this.running().scene();
  }

  setScene(text: string): void {
    this.running().setScene(text);
  }

  values(): unknown {
    return this.running().values();
  }

  private running(): Lab {
    if (this.lab === undefined) throw new Error("Plumbline is not running. Wait for its promise, ready.");
    return this.lab;
  }

  private open(program: Program): void {
    const lesson = this.getAttribute("lesson");
    if (lesson === null) program.ask("openScene", unindented(this.textContent));
    else program.ask("openLesson", lesson);
  }

  private startWhenConnected(): Promise<void> {
    const ready = new Promise<void>((resolve) => (this.connected = resolve)).then(pageParsed).then(() => {
      const started = SceneElement.lastStart.then(() => this.start());
      SceneElement.lastStart = started.catch(() => undefined);
      return started;
    });
    ready.catch(() => undefined); // The figure says why.
    return ready;
  }

  private async start(): Promise<void> {
    this.takeContext();
    const language = this.closest("[lang]")?.getAttribute("lang");
    const frame = make("div");
    this.shadowRoot?.replaceChildren(frame);
    const lab = (this.lab = new Lab(frame, assets, {
      isWholePage: false,
      isFigure: !this.hasAttribute("panels"),
      isDark: this.getAttribute("theme") === "dark",
      fragment: language ? `lang=${language}` : "",
      open: (program) => (this.text === undefined ? this.open(program) : program.ask("openScene", this.text)),
      // A listener may call back in, which must wait for the frame to end.
      onRevision: () => queueMicrotask(() => this.noteChange()),
    }));
    await lab.ready;
    this.lender = lab.stage.canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context");
    this.sight.observe(this);
    if (!this.hasAttribute("panels")) this.addLink(lab);
  }

  private noteChange(): void {
    const before = this.text;
    this.text = this.scene();
    if (before !== undefined && before !== this.text) this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  private addLink(lab: Lab): void {
    const link = make(
      "a",
      { href: new URL("index.html", assets.base).href, target: "_blank", rel: "noopener" },
      say(lab.stage.language, "openInLab"),
    );
    const aim = (): void => {
      link.hash = lab.use((program) => program.ask("link", null));
    };
    for (const type of ["pointerenter", "focus", "click"]) link.addEventListener(type, aim);
    lab.stage.root.append(link);
  }

  private takeContext(): void {
    const hadOne = withContexts.delete(this);
    for (const other of withContexts) {
      if (withContexts.size < MAX_CONTEXTS) break;
      if (other.isInSight || !other.lender) continue;
      other.lender.loseContext();
      withContexts.delete(other);
    }
    withContexts.add(this);
    if (!hadOne && this.lender) setTimeout(() => this.lender?.restoreContext()); // Not before it has heard of the loss.
  }
}

if (customElements.get("plumbline-scene") === undefined) customElements.define("plumbline-scene", SceneElement);
