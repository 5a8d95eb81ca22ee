import type { MathNode } from "./messages";

/** The tags are the program's own, and users' text only ever becomes a text node. */
export function mathml(node: MathNode): Node {
  if (typeof node === "string") return document.createTextNode(node);
  const [tag, text, children] = node;
  const element = document.createElementNS("http://www.w3.org/1998/Math/MathML", tag);
  if (tag === "math") element.setAttribute("aria-label", text);
  else element.textContent = text;
  element.append(...children.map(mathml));
  return element;
}

/** On one line. */
export function plainText(nodes: MathNode[]): string {
  return nodes.map((node) => (typeof node === "string" ? node : node[1])).join("");
}
