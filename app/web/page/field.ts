// The text field that has the keyboard is the page's own, laid over the program's. So the input method, a phone's
// keyboard, the clipboard and a screen reader all work as they do in any field.

import { setAttribute } from "./dom";
import type { Control, ProgramEvent } from "./messages";

export type FieldElement = HTMLInputElement | HTMLTextAreaElement;

export function isFieldElement(target: unknown): target is FieldElement {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

const encoder = new TextEncoder();

function bytesBefore(text: string, index: number): number {
  return encoder.encode(text.slice(0, index)).length;
}

function indexAfter(text: string, bytes: number): number {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(encoder.encode(text).subarray(0, bytes)).length;
}

function selectionOf(element: FieldElement): [fixedEnd: number, caret: number] {
  const [start, end] = [element.selectionStart ?? 0, element.selectionEnd ?? 0];
  return element.selectionDirection === "backward" ? [end, start] : [start, end];
}

/** All that it holds, for the program. */
export function editOf(element: FieldElement, ratio: number): ProgramEvent {
  const text = element.value;
  const [fixedEnd, caret] = selectionOf(element);
  return {
    type: "edit",
    text,
    begin: bytesBefore(text, fixedEnd),
    end: bytesBefore(text, caret),
    scroll: element.scrollTop * ratio,
  };
}

const programsSelections = new WeakMap<FieldElement, string>();

/** Takes what the program has made of the field. */
export function updateField(element: FieldElement, control: Control, ratio: number): void {
  const text = control.value ?? "";
  const detail = control.field;
  const isNew = control.focused === true && !element.classList.contains("active");
  const isRewritten = element.value !== text;
  if (isRewritten) element.value = text;
  element.classList.toggle("active", control.focused === true);
  element.readOnly = detail?.read_only === true;
  setAttribute(element, "placeholder", detail?.hint);
  if (detail === undefined || !control.focused) return;
  const css = (pixels: number): string => `${String(pixels / ratio)}px`;
  element.style.setProperty("--size", css(detail.font_size));
  element.style.setProperty("--line", css(detail.line_height));
  element.style.setProperty("--side", css(detail.padding[0]));
  element.style.setProperty("--top", css(detail.padding[1]));
  const [fixedEnd, caret] = detail.selection.map((bytes) => indexAfter(text, bytes)) as [number, number];
  const selection = String([fixedEnd, caret]);
  // A browser tells of a moved caret late, so a frame may come first with the old place. That must not move it back.
  const isProgramsMove = isNew || isRewritten || programsSelections.get(element) !== selection;
  programsSelections.set(element, selection);
  if (isProgramsMove && String(selectionOf(element)) !== selection)
    element.setSelectionRange(
      Math.min(fixedEnd, caret),
      Math.max(fixedEnd, caret),
      caret < fixedEnd ? "backward" : "forward",
    );
  if (isNew && detail.lines) element.scrollTop = detail.scroll / ratio;
}
