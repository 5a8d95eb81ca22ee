import type { Keyboard } from "./keyboard";
import type { Loop } from "./loop";
import type { Point, ProgramEvent } from "./messages";
import type { Mirror } from "./mirror";
import type { Stage } from "./stage";
import type { Touch } from "./touch";

/** The program's left, right and middle, as bits of MouseEvent.buttons. */
const BUTTONS = [1, 2, 4];
const DOUBLE_CLICK_MS = 400;
/** For each WheelEvent.deltaMode: pixels, lines and pages. */
const UNITS_PER_NOTCH = [100, 3, 0.2];

/** Passes on the mouse, a pen and fingers by where they are, whatever element of the mirror is there. */
export class Pointer {
  private buttons = 0;
  private modifiers = "";
  private lastPress = { time: -Infinity, at: [0, 0] as Point };
  private hasJustLifted = false;

  constructor(
    private readonly stage: Stage,
    private readonly loop: Loop,
    private readonly mirror: Mirror,
    private readonly keyboard: Keyboard,
    private readonly touch: Touch,
  ) {}

  /** `takesWheel` is false while a figure leaves that to its page. */
  listen(takesWheel: () => boolean): void {
    const root = this.stage.root;
    root.addEventListener("pointerdown", (event) => this.land(event));
    root.addEventListener("pointermove", (event) => this.move(event));
    root.addEventListener("pointerup", (event) => this.lift(event));
    root.addEventListener("pointercancel", (event) => this.lift(event));
    root.addEventListener("pointerleave", (event) => {
      if (event.pointerType !== "touch") this.loop.soon({ type: "leave" });
    });
    root.addEventListener("wheel", (event) => takesWheel() && this.turnWheel(event), { passive: false });
    root.addEventListener("click", (event) => {
      const control = this.mirror.controlAt(event.target);
      if (control !== undefined && !this.hasJustLifted) this.keyboard.activate(control);
    });
    // These would move the focus, open the browser's menu, or click once more.
    for (const type of ["mousedown", "contextmenu", "touchend"]) {
      root.addEventListener(type, (event) => {
        if (this.isPrograms(event) && event.cancelable && !this.wasOnField) event.preventDefault();
      });
    }
  }

  /** Whether the last press was the active field's own. */
  private wasOnField = false;

  /** Only a screen reader can press what is scrolled out of sight, and it clicks too. */
  private isPrograms(event: Event): boolean {
    return !this.stage.owns(event) && this.mirror.controlAt(event.target)?.offscreen === undefined;
  }

  private placeOf(event: MouseEvent): Point {
    const canvas = this.stage.canvas;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    // A page of slides may have scaled the figure.
    const scale = (shown: number, pixels: number): number => pixels / this.loop.ratio / Math.max(shown, 1);
    return [(event.clientX - left) * scale(width, canvas.width), (event.clientY - top) * scale(height, canvas.height)];
  }

  private land(event: PointerEvent): void {
    this.wasOnField = event.target === this.mirror.activeField;
    if (this.wasOnField || !this.isPrograms(event)) return;
    if (event.isTrusted) this.stage.root.setPointerCapture(event.pointerId);
    if (event.pointerType === "touch") this.touch.land(event.pointerId, this.placeOf(event));
    else this.changeButtons(event, event.buttons);
  }

  private move(event: PointerEvent): void {
    if (event.pointerType === "touch") this.touch.move(event.pointerId, this.placeOf(event), event.timeStamp);
    else if (this.buttons !== 0 && event.buttons !== this.buttons) this.changeButtons(event, event.buttons);
    else if (this.buttons !== 0 || event.buttons === 0) this.loop.soon(...this.moved(event));
  }

  private lift(event: PointerEvent): void {
    const isFinger = event.pointerType === "touch";
    if (
      isFinger ? !this.touch.lift(event.pointerId, event.timeStamp, event.type === "pointercancel") : this.buttons === 0
    )
      return;
    if (isFinger) this.mirror.takeFocus();
    else this.changeButtons(event, 0);
    this.hasJustLifted = true;
    setTimeout(() => (this.hasJustLifted = false));
  }

  private moved(event: MouseEvent): ProgramEvent[] {
    const move: ProgramEvent = { type: "move", at: this.placeOf(event), finger: false };
    const held = { type: "modifiers", ctrl: event.ctrlKey || event.metaKey, shift: event.shiftKey } as const;
    const before = this.modifiers;
    this.modifiers = JSON.stringify(held);
    return before === this.modifiers && event.type === "pointermove" ? [move] : [held, move];
  }

  private changeButtons(event: PointerEvent, buttons: number): void {
    const at = this.placeOf(event);
    const events = this.moved(event);
    const { time, at: lastAt } = this.lastPress;
    const isDouble = event.timeStamp - time < DOUBLE_CLICK_MS && Math.hypot(at[0] - lastAt[0], at[1] - lastAt[1]) < 4;
    for (const [button, bit] of BUTTONS.entries()) {
      if (((buttons ^ this.buttons) & bit) !== 0)
        events.push({ type: "button", at, button, down: (buttons & bit) !== 0, clicks: isDouble ? 2 : 1 });
    }
    if (this.buttons === 0) this.lastPress = { time: event.timeStamp, at };
    this.buttons = buttons;
    this.loop.isHeld = buttons !== 0;
    this.loop.now(...events);
    this.mirror.takeFocus();
  }

  private turnWheel(event: WheelEvent): void {
    if (event.target === this.mirror.activeField && event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    // A pinch on a touchpad comes as small turns with Ctrl.
    const isPinch = event.ctrlKey && event.deltaMode === 0 && Math.abs(event.deltaY) < 50;
    const units = isPinch ? 14 : (UNITS_PER_NOTCH[event.deltaMode] ?? 1);
    this.loop.soon(
      { type: "move", at: this.placeOf(event), finger: false },
      { type: "wheel", turn: [-event.deltaX / units, -event.deltaY / units] },
    );
  }
}
