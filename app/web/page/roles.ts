// What each control of the program's is in the DOM.

import { make, setAttribute } from "./dom";
import { mathml } from "./mathml";
import type { Control } from "./messages";

const GROUP_ROLES: Record<string, string | undefined> = {
  panel: "region",
  dialog: "dialog",
  menu: "menu",
  popover: "group",
  picture: "group",
};
/** More than these would bury the rest. The list of objects has them all. */
const MAX_HANDLES = 24;

export function isGroup(control: Control): boolean {
  return control.role in GROUP_ROLES;
}

export function isField(control: Control): boolean {
  return control.role === "text_field" || control.role === "number_field";
}

function isMirrored(control: Control, parent: Control | undefined): boolean {
  if (control.role === "text") return control.name.trim() !== "" && parent?.role !== "picture";
  // These are for a pointer alone: the keyboard has other ways to do what they do.
  if (control.role === "slider") return control.range !== undefined || control.disabled === true;
  return control.role !== "splitter" && control.role !== "label";
}

/** A control's own label is in its name, so only a group has children. */
export function mirroredChildren(controls: Control[], parent?: Control): Control[] {
  const handles = new Set<string>();
  return controls.filter((control) => {
    if (control.role !== "handle") return isMirrored(control, parent);
    return handles.size < MAX_HANDLES && !handles.has(control.name) && Boolean(handles.add(control.name));
  });
}

/** It stays the same from frame to frame, so that the control keeps its element, and the keyboard. */
export function keyOf(control: Control): string {
  if (control.role === "text") return control.heading ? "heading" : "text";
  if (control.role === "picture" || control.role === "menu") return control.role;
  const isByName = isGroup(control) || isField(control) || control.role === "handle" || control.id === undefined;
  return `${control.role} ${isByName ? control.name : String(control.id)}`;
}

export function elementFor(control: Control, isInLandmark: boolean): HTMLElement {
  const role = GROUP_ROLES[control.role];
  if (control.role === "picture") return make("div", { role: "application", tabindex: "0" });
  if (role !== undefined)
    return make("div", { role: role === "region" && !isInLandmark ? "group" : role, tabindex: "-1" });
  if (control.role === "text") return make(control.heading ? "h2" : "p");
  if (control.role === "image") return make("div", { role: "img" });
  if (control.role === "slider")
    return make("div", control.range ? { role: "slider", tabindex: "0" } : { role: "meter" });
  if (!isField(control)) return make("button", { type: "button" }, make("span"));
  const plain = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  return control.field?.lines
    ? make("textarea", { ...plain, wrap: "off" })
    : make("input", { ...plain, type: "text", enterkeyhint: "enter" });
}

const writtenTexts = new WeakMap<Element, string>();

function updateText(element: HTMLElement, control: Control): void {
  const nodes = control.math ?? [control.value ?? control.name];
  const written = JSON.stringify(nodes);
  if (writtenTexts.get(element) === written) return;
  writtenTexts.set(element, written);
  element.replaceChildren(...nodes.map(mathml));
}

function updateButton(element: HTMLElement, control: Control, isInMenu: boolean): void {
  const isOn = control.on === true;
  const label = element.firstElementChild ?? element;
  // A handle's value is where it is drawn, which for a vector is not the vector.
  const text =
    control.value === undefined || control.role === "handle" ? control.name : `${control.name}: ${control.value}`;
  if (label.textContent !== text) label.textContent = text;
  setAttribute(element, "aria-disabled", control.disabled);
  if (isInMenu) {
    setAttribute(element, "role", isOn ? "menuitemcheckbox" : "menuitem");
    setAttribute(element, "aria-checked", control.on);
  } else if (control.role === "disclosure") {
    setAttribute(element, "aria-expanded", isOn);
  } else if (control.role === "list_row" || control.role === "menu_item") {
    setAttribute(element, "aria-current", control.on);
  } else if (control.role !== "button") {
    setAttribute(element, "aria-pressed", isOn);
  }
}

/** All but a field's text, and where it is. */
export function updateElement(element: HTMLElement, control: Control, parent?: Control): void {
  setAttribute(element, "data-role", control.role);
  element.classList.toggle("offscreen", control.offscreen === true);
  if (control.role === "text") updateText(element, control);
  else if (element instanceof HTMLButtonElement) updateButton(element, control, parent?.role === "menu");
  else setAttribute(element, "aria-label", control.name);
  if (control.role === "dialog") setAttribute(element, "aria-modal", true);
  if (control.role !== "slider") return;
  const [least, now, greatest] = control.range ?? [0, parseFloat(control.value ?? "0"), 100];
  setAttribute(element, "aria-valuemin", least);
  setAttribute(element, "aria-valuenow", now);
  setAttribute(element, "aria-valuemax", greatest);
  setAttribute(element, "aria-valuetext", control.value);
}
