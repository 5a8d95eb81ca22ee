// Characters that the program's own fonts lack, from the browser's.

const FAMILIES = '"Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Yu Gothic UI", Meiryo, sans-serif';

let pen: CanvasRenderingContext2D | null = null;

/** `weight` is a Weight of the program's: regular, bold or monospaced. */
function penFor(weight: number, size: number, side: number): CanvasRenderingContext2D | null {
  pen ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (pen === null) return null;
  pen.canvas.lang = "ja";
  if (pen.canvas.width < side) pen.canvas.width = pen.canvas.height = side;
  if (pen.canvas.height < side) pen.canvas.height = side;
  pen.font = `${weight === 1 ? "600" : "400"} ${String(size)}px ${weight === 2 ? "monospace" : FAMILIES}`;
  return pen;
}

export function glyphAdvance(character: number, weight: number): number {
  const size = 100;
  return (penFor(weight, size, 0)?.measureText(String.fromCodePoint(character)).width ?? size) / size;
}

export function drawGlyph(
  character: number,
  weight: number,
  size: number,
  x: number,
  baseline: number,
  side: number,
  coverage: Uint8Array,
): void {
  const ready = penFor(weight, size, side);
  if (ready === null || side === 0) return;
  ready.clearRect(0, 0, side, side);
  ready.fillText(String.fromCodePoint(character), x, baseline);
  const pixels = ready.getImageData(0, 0, side, side).data;
  for (let at = 0; at < coverage.length; at++) coverage[at] = pixels[4 * at + 3] ?? 0;
}
