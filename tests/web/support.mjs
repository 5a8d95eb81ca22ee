import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { deflateRawSync, inflateRawSync } from "node:zlib";

import { test as base, expect } from "@playwright/test";

import { ROOT } from "./browser.mjs";

export { expect, ROOT };
export const { serve, portOf } = createRequire(import.meta.url)(`${ROOT}/build/wasm/tools/server.cjs`);

export const test = base.extend({
  /** The site's address. It is not at the root of its host. */
  site: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const server = await serve(`${ROOT}/build/web`, 0, "/maths/lab/");
      await use(`http://127.0.0.1:${portOf(server)}/maths/lab/`);
      server.closeAllConnections();
      server.close();
    },
    { scope: "worker" },
  ],
  /** Every test fails on an uncaught error, or on a request to another host. */
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|file:|blob:|data:)/.test(request.url())) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
  /** Opens the site at a fragment, in the test's page or another. */
  open: async ({ page, site }, use) => {
    await use(async (fragment = "", tab = page) => {
      await tab.goto(`${site}index.html${fragment && "#"}${fragment}`);
      await ready(tab);
    });
  },
});

export const ready = (page) => page.evaluate(() => plumbline.ready);
export const scene = (page) => page.evaluate(() => plumbline.scene());
export const valueOf = async (page, name) => (await page.evaluate(() => plumbline.values())).objects[name].value;
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const inputBar = (page) => page.getByRole("textbox", { name: "Input bar" });

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** By node's zlib, and not the program's. */
export const linkTo = (text) => `scene=${deflateRawSync(text).toString("base64url")}`;
export const sceneIn = (link) => inflateRawSync(Buffer.from(/#scene=([\w-]+)/.exec(link)[1], "base64url")).toString();

export const desktop = (...words) =>
  execFileSync(`${ROOT}/build/plumbline`, words, { encoding: "utf8", env: { LC_ALL: "C" } });

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const handle = (within, name) =>
  within.locator("[data-role=handle]").getByText(name, { exact: true }).locator("..");

export async function drag(page, locator, dx, dy) {
  const { x, y } = await middleOf(locator);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 4 });
  await page.mouse.up();
}

/** Each finger goes from one place to another. */
export async function touch(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const at = (share) =>
    fingers.map(([from, to], id) => ({ id, x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (let step = 1; step <= 6; step++)
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step / 6) });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export async function enter(page, ...lines) {
  await inputBar(page).click();
  for (const line of lines) {
    await page.keyboard.type(line);
    await page.keyboard.press("Enter");
  }
}

export async function choose(page, menu, item) {
  await button(page, menu).click();
  await page.getByRole("menu").getByText(item, { exact: true }).locator("..").click();
}

export async function downloaded(page, cause) {
  const [download] = await Promise.all([page.waitForEvent("download"), cause()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** `files` are texts or buffers, by name. */
export async function drop(page, files) {
  const entries = Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")]);
  const dataTransfer = await page.evaluateHandle((all) => {
    const data = new DataTransfer();
    for (const [name, bytes] of all)
      data.items.add(new File([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))], name));
    return data;
  }, entries);
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
}

/** The share of what is shown that has about that colour. */
export async function shareOfColour(page, locator, [red, green, blue]) {
  const png = (await locator.screenshot()).toString("base64");
  return page.evaluate(
    async ([bytes, wanted]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, image.width, image.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4)
        count += wanted.every((part, i) => Math.abs(data[at + i] - part) < 24);
      return (4 * count) / data.length;
    },
    [png, [red, green, blue]],
  );
}

/** Of a point, in the light theme. */
export const BLUE = [34, 102, 208];

/** 3, 4, 12 and 13. */
export const SEGMENT = "A = (0, 0, 0)\nB = (3, 4, 12)\nd = distance(A, B)\n";
