import type { KeyMessage } from "./messages";

const NAMES: Record<string, string | undefined> = {
  " ": "Space",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  ArrowUp: "Up",
  ArrowDown: "Down",
  Control: "Modifier",
  Meta: "Modifier",
  Alt: "Modifier",
  AltGraph: "Modifier",
};
const SIGNS = /^[0-9.,/=+-]$/;
const places = new Map<string, number>();

/** The key as shortcuts name it. A letter that the layout lacks, as in Russian, is where a US keyboard has it. */
function labelOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  const isForeign = /^\p{L}$/u.test(key) || key === "Process";
  const byPlace = (isForeign ? /^(?:Key|Digit)(.)$/ : /^Digit(.)$/).exec(code)?.[1];
  return NAMES[key] ?? (SIGNS.test(key) ? key : (byPlace ?? key));
}

/** Command on a Mac stands for Ctrl. */
export function keyMessage(event: KeyboardEvent): KeyMessage {
  if (!places.has(event.code)) places.set(event.code, places.size);
  // A layout may need Shift or AltGr to type a sign.
  const isSign = SIGNS.test(event.key);
  const hasAltGraph = event.getModifierState("AltGraph");
  return {
    type: "key",
    place: places.get(event.code) ?? 0,
    key: labelOf(event),
    down: event.type === "keydown",
    ctrl: (event.ctrlKey && !hasAltGraph) || event.metaKey,
    shift: event.shiftKey && !isSign,
    alt: hasAltGraph ? !isSign : event.altKey,
    repeat: event.repeat,
  };
}
