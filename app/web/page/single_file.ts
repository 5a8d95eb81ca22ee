// The whole site as one page. The build makes plumbline.html with this, and a page saves itself with it.

import { binaryString } from "./dom";

/** They are gzipped under names that tell a server nothing, so they are as small from any host. */
export const ASSETS = [
  "program.pack",
  "japanese-font.pack",
  "japanese-words.pack",
  "page.pack",
  "notices.pack",
] as const;
export type Asset = (typeof ASSETS)[number];

/** Gives a page its assets where it cannot fetch them. */
export const PACKED_ID = "plumbline-packed";

export async function packedAssets(read: (name: Asset) => Promise<Uint8Array>): Promise<string> {
  const entries = await Promise.all(ASSETS.map(async (name) => [name, btoa(binaryString(await read(name)))]));
  return JSON.stringify(Object.fromEntries(entries));
}

/** `page` has its script inside it, and `fragment` is of a link, so that it has nothing to escape. */
export function singleFile(page: string, packed: string, fragment: string): string {
  return page
    .replace(/<meta name="plumbline-opens" content="/, (opening) => opening + fragment)
    .replace(/<\/main>/, (end) => `${end}\n<script type="application/json" id="${PACKED_ID}">${packed}</script>`);
}
