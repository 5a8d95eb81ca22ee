import type { ProgramEvent, Stepped } from "./messages";
import type { Program } from "./program";

/** How long the picture must rest before the tree of controls is built again. */
const REST_MS = 120;
/** More pixels than this cost more than they show. */
const MAX_PIXELS = 16e6;

/** Steps the program when there is something for it to do, and never otherwise. */
export class Loop {
  /** Canvas pixels to a CSS pixel. */
  ratio = 1;
  /** While a pointer is down, and frames should be as cheap as they can be. */
  isHeld = false;
  /** While the page has a field of its own over the canvas, which must keep up with every frame. */
  describesAll = false;
  private events: ProgramEvent[] = [];
  private size: [number, number];
  private frame = 0;
  private timer = 0;
  private restTimer = 0;
  private isStepping = false;
  private hasStopped = false;
  /** A message comes sooner than a timer can. */
  private readonly channel = new MessageChannel();
  private isMessageSent = false;

  constructor(
    private readonly program: Program,
    private readonly canvas: HTMLCanvasElement,
    private readonly onStep: (stepped: Stepped) => void,
    private readonly onFailure: (error: unknown) => void,
  ) {
    const { width, height } = canvas.getBoundingClientRect();
    this.size = [width, height];
    this.channel.port1.onmessage = () => {
      this.isMessageSent = false;
      this.step(false);
    };
  }

  /** Follows the canvas's size, and the density of the display that it is on. */
  watchSize(): void {
    new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      if (width === 0 || (width === this.size[0] && height === this.size[1])) return;
      this.size = [width, height];
      this.now({ type: "redraw" });
    }).observe(this.canvas);
    const watchDensity = (): void => {
      const onChange = (): void => {
        this.now({ type: "redraw" });
        watchDensity();
      };
      matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`).addEventListener("change", onChange, { once: true });
    };
    watchDensity();
  }

  /** For what comes in floods. It is acted on with the browser's next frame. */
  soon(...events: ProgramEvent[]): void {
    this.events.push(...events);
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.step(false);
    });
  }

  /** For a key or a click. A browser lets a page use the clipboard or the keyboard only before that event ends. */
  now(...events: ProgramEvent[]): void {
    if (this.isStepping) {
      this.soon(...events);
      return;
    }
    this.events.push(...events);
    this.step(true);
  }

  stop(): void {
    this.hasStopped = true;
    this.channel.port1.close();
  }

  private resizeCanvas(): void {
    const [width, height] = [this.size[0] || 640, this.size[1] || 400];
    this.ratio = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (width * height)));
    const pixels = (length: number): number => Math.max(Math.round(length * this.ratio), 1);
    if (this.canvas.width === pixels(width) && this.canvas.height === pixels(height)) return;
    this.canvas.width = pixels(width);
    this.canvas.height = pixels(height);
    this.events.push({ type: "redraw" });
  }

  private step(describe: boolean): void {
    if (this.hasStopped) return;
    this.resizeCanvas();
    const { width, height } = this.canvas;
    const events = this.events.splice(0);
    this.isStepping = true;
    try {
      // The event that says so comes later.
      if (this.canvas.getContext("webgl2")?.isContextLost()) this.program.ask("setContext", false);
      const stepped = this.program.ask("step", {
        events,
        describe: describe || this.describesAll,
        width,
        height,
        ratio: this.ratio,
      });
      this.onStep(stepped);
      this.plan(stepped, describe);
    } catch (error) {
      this.stop();
      this.onFailure(error);
    } finally {
      this.isStepping = false;
    }
  }

  private plan({ drew, screen, needsFrame, idle }: Stepped, wasAsked: boolean): void {
    clearTimeout(this.timer);
    if (needsFrame) this.soon();
    // A hidden tab gets no frames, and its jobs should still go on.
    if (idle === 0 && !this.isMessageSent) {
      this.isMessageSent = true;
      this.channel.port2.postMessage(null);
    } else if (idle !== null) {
      this.timer = window.setTimeout(() => this.step(false), idle);
    }
    if (!drew && !(wasAsked && needsFrame)) return;
    clearTimeout(this.restTimer);
    if (screen === undefined && !this.isHeld)
      this.restTimer = window.setTimeout(() => this.now({ type: "redraw" }), REST_MS);
  }
}
