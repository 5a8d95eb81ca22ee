import { focusedIn } from "./dom";
import { editOf, isFieldElement } from "./field";
import { keyMessage } from "./keys";
import type { Loop } from "./loop";
import { type Control, type KeyMessage, type ProgramEvent, Request } from "./messages";
import type { Mirror } from "./mirror";
import type { Program } from "./program";
import { isField } from "./roles";

const PASTE: KeyMessage = {
  type: "key",
  place: -1,
  key: "V",
  down: true,
  ctrl: true,
  shift: false,
  alt: false,
  repeat: false,
};

/** Shares the keys out among the program, the mirror's controls and the browser. */
export class Keyboard {
  private readonly held = new Map<number, KeyMessage>();
  private lastEdit = "";

  constructor(
    private readonly program: Program,
    private readonly loop: Loop,
    private readonly mirror: Mirror,
  ) {}

  /** `surface` hears the keys: the figure, or the whole document. */
  listen(surface: GlobalEventHandlers & EventTarget, signal: AbortSignal): void {
    const element = this.mirror.element;
    surface.addEventListener("keydown", (event) => this.press(event), { signal });
    surface.addEventListener("keyup", (event) => this.release(keyMessage(event)), { signal });
    surface.addEventListener("paste", (event) => this.paste(event), { signal });
    window.addEventListener("blur", () => this.releaseAll(), { signal });
    document.addEventListener("selectionchange", () => this.sendEdit(), { signal });
    element.addEventListener("input", (event) => this.takeInput(event));
    element.addEventListener("scroll", () => this.sendEdit(), true);
    element.addEventListener("focusin", (event) => this.takeFocus(event));
    element.addEventListener("focusout", (event) => {
      if (!(event.relatedTarget instanceof Node && element.contains(event.relatedTarget))) this.releaseAll();
    });
    element.addEventListener("compositionstart", () => (this.mirror.isComposing = true));
    element.addEventListener("compositionend", () => {
      this.mirror.isComposing = false;
      this.sendEdit();
    });
  }

  /** For a click that no pointer made: Enter or Space on a control, or a screen reader's. */
  activate(control: Control): void {
    if (control.id === undefined || (control.focused === true && isField(control))) return;
    if (control.role === "handle") this.program.ask("select", control.id);
    this.loop.now(
      ...this.leaving(),
      control.role === "handle" ? { type: "redraw" } : { type: "control", request: Request.activate, id: control.id },
    );
  }

  private leaving(): ProgramEvent[] {
    return this.mirror.activeField ? [{ type: "control", request: Request.leaveField, id: 0 }] : [];
  }

  private takeFocus(event: FocusEvent): void {
    if (this.mirror.isUpdating || event.target === this.mirror.activeField) return;
    const control = this.mirror.controlAt(event.target);
    if (control !== undefined && isFieldElement(event.target)) {
      this.activate(control);
      return;
    }
    const hasPlace = control?.id !== undefined && control.role !== "handle";
    this.loop.now(
      ...this.leaving(),
      hasPlace ? { type: "control", request: Request.reveal, id: control.id ?? 0 } : { type: "redraw" },
    );
  }

  /** A script or a form filler may put text in a field that does not have the keyboard. */
  private takeInput({ target }: Event): void {
    const control = this.mirror.controlAt(target);
    if (isFieldElement(target) && target !== this.mirror.activeField && control !== undefined) {
      const text = target.value;
      this.activate(control);
      target.value = text;
    }
    this.lastEdit = "";
    this.sendEdit();
  }

  private sendEdit(): void {
    const field = this.mirror.activeField;
    if (
      field === undefined ||
      this.mirror.isComposing ||
      this.mirror.isUpdating ||
      field !== focusedIn(this.mirror.element)
    )
      return;
    const edit = editOf(field, this.loop.ratio);
    const written = JSON.stringify(edit);
    if (written === this.lastEdit) return;
    this.lastEdit = written;
    this.loop.now(edit);
  }

  private press(event: KeyboardEvent): void {
    const target = event.composedPath()[0];
    // An input method's keys are its own. Safari sends the one that ends a composition after that has ended.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    if (isFieldElement(target) && (event.isComposing || event.keyCode === 229)) return;
    if (target instanceof Element && target.closest(".notices, a") !== null) return;
    const key = keyMessage(event);
    if (key.ctrl && key.key === "V") return; // The text comes with the paste event.
    if (target instanceof HTMLElement && this.pressOnControl(target, key, event)) return;
    if (!this.isProgramsKey(target, key)) return;
    if (key.key !== "Shift" && key.key !== "Modifier") event.preventDefault();
    this.sendEdit();
    this.held.set(key.place, key);
    this.loop.now(key);
    // A Mac sends no release for a key that was pressed with Command.
    if (event.metaKey && key.key !== "Modifier") this.release({ ...key, down: false });
  }

  private isProgramsKey(target: EventTarget | undefined, key: KeyMessage): boolean {
    if (isFieldElement(target)) {
      const own = target instanceof HTMLTextAreaElement ? ["Escape"] : ["Escape", "Enter", "Up", "Down"];
      return (own.includes(key.key) && !key.alt) || this.program.ask("claims", key);
    }
    // Tab steps through the objects only from the picture. Anywhere else, it goes to the next control.
    const role = this.mirror.controlAt(target ?? null)?.role;
    return (
      (key.key !== "Tab" || role === "picture" || target === this.mirror.element) && this.program.ask("claims", key)
    );
  }

  /** True if the control that has the keyboard makes its own use of the key. */
  private pressOnControl(target: HTMLElement, key: KeyMessage, event: KeyboardEvent): boolean {
    const control = this.mirror.controlAt(target);
    const modal = this.mirror.modal;
    if (key.ctrl || key.alt) return false;
    if (target instanceof HTMLButtonElement && (key.key === "Enter" || key.key === "Space")) return true;
    const sense = { Up: -1, Left: -1, Down: 1, Right: 1 }[key.key];
    if (control?.role === "slider" && sense !== undefined) {
      const rises = key.key === "Up" || key.key === "Right";
      this.loop.now({ type: "control", request: rises ? Request.increase : Request.decrease, id: control.id ?? 0 });
    } else if (modal !== undefined && (key.key === "Tab" || (modal.role === "menu" && sense !== undefined))) {
      const stops = [...modal.querySelectorAll<HTMLElement>("button, input, textarea, [tabindex='0']")];
      const step = sense ?? (key.shift ? -1 : 1);
      stops
        .at((Math.max(stops.indexOf(target), step < 0 ? 0 : -1) + step) % stops.length)
        ?.focus({ preventScroll: true });
    } else {
      return false;
    }
    event.preventDefault();
    return true;
  }

  private release(key: KeyMessage): void {
    const pressed = this.held.get(key.place);
    if (this.held.delete(key.place) && pressed !== undefined) this.loop.now({ ...key, key: pressed.key });
  }

  private releaseAll(): void {
    for (const key of [...this.held.values()]) this.release({ ...key, down: false, ctrl: false, shift: false });
  }

  private paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text === "") return;
    this.program.ask("setPasted", text);
    if (this.program.ask("claims", PASTE)) {
      event.preventDefault();
      this.loop.now(PASTE, { ...PASTE, down: false, ctrl: false });
    }
    this.program.ask("setPasted", null);
  }
}
