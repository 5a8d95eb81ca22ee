// The clipboard, printing, and the pages that the program hands to the user.

import type { Assets } from "./assets";
import { download, make } from "./dom";
import { packedAssets, singleFile } from "./single_file";

export async function copyText(text: string): Promise<void> {
  if (isSecureContext) {
    await navigator.clipboard.writeText(text);
    return;
  }
  // A site with no certificate has only the older way.
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!isCopied) throw new Error("copy");
}

export function printPage(inside: HTMLElement, html: string): void {
  // The sandbox lets it print, and run nothing.
  const frame = make("iframe", {
    sandbox: "allow-modals allow-same-origin",
    class: "unseen",
    "aria-hidden": "true",
    tabindex: "-1",
  });
  frame.srcdoc = html;
  frame.onload = () => frame.contentWindow?.print();
  inside.querySelector("iframe")?.remove();
  inside.append(frame);
}

export async function saveWebPage(assets: Assets, name: string, fragment: string): Promise<void> {
  const page = await (await assets.read("page.pack")).text();
  download(name, singleFile(page, await packedAssets((asset) => assets.stored(asset)), fragment));
}

export async function saveNotices(assets: Assets): Promise<void> {
  download("plumbline-notices.txt", await (await assets.read("notices.pack")).blob());
}
