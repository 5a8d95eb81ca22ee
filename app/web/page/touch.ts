import type { Loop } from "./loop";
import type { Point, ProgramEvent } from "./messages";

/** How far a finger may stray in a tap, in CSS pixels. */
const SLOP = 7;
/** After which a finger that stays still is holding something down. */
const HOLD_MS = 250;
/** How long a flicked panel takes to lose all but 1/e of its speed. */
const GLIDE_MS = 260;

type Gesture =
  | { kind: "none" }
  | { kind: "landed"; from: Point }
  | { kind: "drag"; from: Point | null }
  | { kind: "swipe"; from: Point; speed: number; time: number }
  | { kind: "pinch" };

function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

function press(at: Point, down: boolean): ProgramEvent {
  return { type: "button", at, button: 0, down, clicks: 1 };
}

/** Tells a tap, a drag, a swipe and a pinch apart. Nothing is pressed until it is clear which it is. */
export class Touch {
  private readonly fingers = new Map<number, Point>();
  private gesture: Gesture = { kind: "none" };
  private glide = 0;

  constructor(
    private readonly loop: Loop,
    private readonly canSwipe: (at: Point) => boolean,
  ) {}

  land(finger: number, at: Point): void {
    cancelAnimationFrame(this.glide);
    this.fingers.set(finger, at);
    this.loop.isHeld = true;
    if (this.fingers.size === 1) {
      const landed = (this.gesture = { kind: "landed", from: at });
      setTimeout(() => this.gesture === landed && !this.canSwipe(at) && this.begin(at, at, 0), HOLD_MS);
      return;
    }
    this.gesture = { kind: "pinch" };
    this.callOff();
  }

  move(finger: number, at: Point, time: number): void {
    const before = this.fingers.get(finger);
    if (before === undefined) return;
    this.fingers.set(finger, at);
    if (this.gesture.kind === "landed" && distance(at, this.gesture.from) > SLOP)
      this.begin(this.gesture.from, at, time);
    const gesture = this.gesture;
    // A slow tap is still a tap, however the finger trembles.
    if (gesture.kind === "drag" && gesture.from !== null && distance(at, gesture.from) > SLOP) gesture.from = null;
    if (gesture.kind === "drag" && gesture.from === null) this.loop.soon({ type: "move", at, finger: true });
    if (gesture.kind === "pinch") this.pinch(finger, before, at);
    if (gesture.kind !== "swipe") return;
    const down = at[1] - before[1];
    gesture.speed = 0.4 * gesture.speed + (0.6 * down) / Math.max(time - gesture.time, 8);
    gesture.time = time;
    this.loop.soon({ type: "swipe", from: gesture.from, down });
  }

  /** True if it ended a tap or a drag. `isCancelled` if the browser has taken the finger for itself. */
  lift(finger: number, time: number, isCancelled: boolean): boolean {
    const at = this.fingers.get(finger);
    if (at === undefined) return false;
    this.fingers.delete(finger);
    if (this.fingers.size > 0) return false;
    const gesture = this.gesture;
    const events: ProgramEvent[] = [];
    this.gesture = { kind: "none" };
    this.loop.isHeld = false;
    if (isCancelled) {
      this.callOff();
    } else if (gesture.kind === "landed") {
      events.push(
        { type: "move", at: gesture.from, finger: true },
        press(gesture.from, true),
        press(gesture.from, false),
      );
    } else if (gesture.kind === "drag") {
      events.push(press(gesture.from ?? at, false));
    } else if (gesture.kind === "swipe" && time - gesture.time < 80) {
      this.glideOn(gesture.from, gesture.speed, performance.now());
    }
    this.loop.now(...events, { type: "leave" });
    return events.length > 0;
  }

  private callOff(): void {
    this.loop.soon({ type: "pinch", middle: [-1, -1], shift: [0, 0], spread: 1 });
  }

  private begin(from: Point, at: Point, time: number): void {
    if (Math.abs(at[1] - from[1]) > Math.abs(at[0] - from[0]) && this.canSwipe(from)) {
      this.gesture = { kind: "swipe", from, speed: 0, time };
      return;
    }
    this.gesture = { kind: "drag", from };
    this.loop.soon({ type: "move", at: from, finger: true }, press(from, true));
  }

  private pinch(finger: number, before: Point, at: Point): void {
    const pair = [...this.fingers].slice(0, 2);
    const other = pair.find(([id]) => id !== finger)?.[1];
    if (other === undefined || !pair.some(([id]) => id === finger)) return;
    this.loop.soon({
      type: "pinch",
      middle: [(at[0] + other[0]) / 2, (at[1] + other[1]) / 2],
      shift: [(at[0] - before[0]) / 2, (at[1] - before[1]) / 2],
      spread: Math.max(distance(at, other), SLOP) / Math.max(distance(before, other), SLOP),
    });
  }

  private glideOn(from: Point, speed: number, since: number): void {
    if (Math.abs(speed) < 0.08) return;
    this.glide = requestAnimationFrame(() => {
      const now = performance.now();
      const kept = Math.exp((since - now) / GLIDE_MS);
      this.loop.soon({ type: "swipe", from, down: speed * GLIDE_MS * (1 - kept) });
      this.glideOn(from, speed * kept, now);
    });
  }
}
