import { focusedIn, make, setAttribute } from "./dom";
import { type FieldElement, isFieldElement, updateField } from "./field";
import type { Control, Screen } from "./messages";
import { elementFor, isGroup, keyOf, mirroredChildren, updateElement } from "./roles";
import { say } from "./words";

interface Mirrored {
  control: Control;
  element: HTMLElement;
  /** After a field. It holds the keyboard's place once the field has given the keyboard up. */
  rest: HTMLElement | undefined;
  children: Map<string, Mirrored>;
}

/** The tree of controls as transparent elements over the canvas, for the keyboard and screen readers. */
export class Mirror {
  readonly element = make("div", { class: "mirror", tabindex: "-1" });
  /** The one that the program has given the keyboard. */
  activeField: FieldElement | undefined;
  /** The dialog or menu that shuts out the rest. */
  modal: HTMLElement | undefined;
  /** While it moves the focus itself. */
  isUpdating = false;
  /** While an input method has text in the active field that is not yet settled. */
  isComposing = false;
  private readonly byElement = new WeakMap<Element, Mirrored>();
  private roots = new Map<string, Mirrored>();
  private opener: HTMLElement | null = null;
  private ratio = 1;

  /** `hasLandmarks` is false for a figure, whose page has its own. */
  constructor(private readonly hasLandmarks: boolean) {}

  /** That an event happened on, or in. */
  controlAt(target: EventTarget | null): Control | undefined {
    const element = target instanceof Element ? target.closest("[data-role]") : null;
    return element === null ? undefined : this.byElement.get(element)?.control;
  }

  /** `mayTakeFocus` is false while the keyboard is elsewhere in a page that holds a figure. */
  show(screen: Screen, ratio: number, mayTakeFocus: boolean): void {
    const focused = focusedIn(this.element);
    const around = focused?.parentElement?.closest<HTMLElement>("[tabindex='-1']");
    const [wasActive, wasModal] = [this.activeField, this.modal];
    this.isUpdating = true;
    this.ratio = ratio;
    this.activeField = undefined;
    // A reader goes from top to bottom. What lies over the panels comes after them.
    const rank = (control: Control): number => (control.role === "panel" ? control.box[1] : Infinity);
    const panels = screen.controls.filter(isGroup);
    panels.sort((a, b) => (rank(a) === rank(b) ? (a.role === "panel" ? a.box[0] - b.box[0] : 0) : rank(a) - rank(b)));
    this.roots = this.update(this.element, this.roots, panels.flatMap(withMenusApart));
    this.modal = [...this.roots.values()].findLast(({ control }) => ["dialog", "menu"].includes(control.role))?.element;
    for (const { element } of this.roots.values()) element.inert = this.modal !== undefined && element !== this.modal;
    const picture = this.element.querySelector("[data-role=picture]");
    if (picture !== null) setAttribute(picture, "aria-description", say(screen.language, "pictureKeys"));
    if (wasModal === undefined && this.modal !== undefined) this.opener = focused;
    if (focused !== null || mayTakeFocus) this.placeFocus(focused, around, wasActive, wasModal);
    this.isUpdating = false;
  }

  /** Gives the keyboard to the program as a whole, unless a field or a dialog has it. */
  takeFocus(): void {
    this.isUpdating = true;
    (this.activeField ?? this.modal ?? this.element).focus({ preventScroll: this.activeField === undefined });
    this.isUpdating = false;
  }

  private placeFocus(
    focused: HTMLElement | null,
    around: HTMLElement | null | undefined,
    wasActive: FieldElement | undefined,
    wasModal: HTMLElement | undefined,
  ): void {
    const usable = (element: HTMLElement | null | undefined): HTMLElement | undefined =>
      element?.isConnected && element.closest("[inert]") === null ? element : undefined;
    let wanted = usable(focused);
    if (this.activeField !== undefined) {
      wanted = this.activeField;
    } else if (this.modal !== undefined && (wanted === undefined || !this.modal.contains(wanted))) {
      // A menu that the keyboard opened starts on its first item.
      const isByKey = this.modal.role === "menu" && this.opener instanceof HTMLButtonElement;
      wanted = (isByKey ? this.modal.querySelector("button") : null) ?? this.modal;
    } else if (wanted !== undefined && wanted === wasActive) {
      wanted = this.byElement.get(wanted)?.rest;
    } else if (this.modal === undefined && wasModal !== undefined) {
      wanted = usable(this.opener);
      if (isFieldElement(wanted)) wanted = this.byElement.get(wanted)?.rest;
    }
    wanted ??= usable(around) ?? this.element;
    if (wanted !== focusedIn(this.element)) wanted.focus({ preventScroll: wanted !== this.activeField });
  }

  private update(
    container: HTMLElement,
    old: Map<string, Mirrored>,
    controls: Control[],
    parent?: Control,
  ): Map<string, Mirrored> {
    const now = new Map<string, Mirrored>();
    const counts = new Map<string, number>();
    for (const control of mirroredChildren(controls, parent)) {
      const kind = keyOf(control);
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      const key = `${kind} ${String(counts.get(kind))}`;
      const mirrored = old.get(key) ?? this.add(control);
      now.set(key, mirrored);
      this.updateOne(mirrored, control, parent);
    }
    arrange(
      container,
      [...now.values()].flatMap(({ element, rest }) => (rest ? [element, rest] : [element])),
    );
    return now;
  }

  private add(control: Control): Mirrored {
    const element = elementFor(control, this.hasLandmarks);
    const rest = isFieldElement(element) ? make("span", { tabindex: "-1" }) : undefined;
    const mirrored = { control, element, rest, children: new Map<string, Mirrored>() };
    this.byElement.set(element, mirrored);
    return mirrored;
  }

  private updateOne(mirrored: Mirrored, control: Control, parent: Control | undefined): void {
    const element = mirrored.element;
    mirrored.control = control;
    updateElement(element, control, parent);
    const [left, top, right, bottom] = control.box;
    // What is scrolled out of sight waits inside its panel, so that the browser has nothing to scroll to.
    const place = {
      left: left - (parent?.box[0] ?? 0),
      top: control.offscreen ? 0 : top - (parent?.box[1] ?? 0),
      width: right - left,
      height: Math.max(bottom - top, 1),
    };
    for (const [side, pixels] of Object.entries(place))
      element.style.setProperty(side, `${String(pixels / this.ratio)}px`);
    if (isGroup(control)) mirrored.children = this.update(element, mirrored.children, control.children ?? [], control);
    if (!isFieldElement(element)) return;
    if (control.focused) this.activeField = element;
    if (!this.isComposing || !control.focused) updateField(element, control, this.ratio);
  }
}

/** A menu is drawn from inside a panel, and stands apart from it. */
function withMenusApart(panel: Control): Control[] {
  const children = panel.children ?? [];
  return [
    { ...panel, children: children.filter(({ role }) => role !== "menu") },
    ...children.filter(({ role }) => role === "menu"),
  ];
}

/** Makes those its children, and never moves the one that has the keyboard, which would lose it. */
function arrange(container: HTMLElement, wanted: HTMLElement[]): void {
  const kept = new Set<Element>(wanted);
  for (const child of [...container.children]) if (!kept.has(child)) child.remove();
  let next = container.firstElementChild;
  for (const element of wanted) {
    if (element === next || element.matches(":focus-within")) next = element.nextElementSibling;
    else container.insertBefore(element, next);
  }
}
