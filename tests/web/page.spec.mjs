import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";

import {
  BLUE,
  button,
  drag,
  expect,
  handle,
  linkTo,
  middleOf,
  portOf,
  ready,
  ROOT,
  SEGMENT,
  serve,
  shareOfColour,
  test,
  valueOf,
} from "./support.mjs";

const showsPoint = (page) => expect.poll(() => shareOfColour(page, handle(page, "B"), BLUE)).toBeGreaterThan(0.2);

test("less than 2.5 MB comes before the first frame", async ({ page, open }) => {
  const names = [];
  page.on("request", (request) => names.push(new URL(request.url()).pathname.split("/").at(-1)));
  await open("lesson=point-plane");
  const files = [...names].map((name) => `${ROOT}/build/web/${name}`);
  const sizes = files.map((file) => Math.min(statSync(file).size, gzipSync(readFileSync(file)).length));
  expect(names).toContain("program.pack");
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(2_500_000);
});

test("it shows progress while it loads, and says so if it cannot", async ({ page, site }) => {
  const asked = new Promise((resolve) => page.route(/program\.pack/, resolve));
  await page.goto(site);
  await expect(page.getByRole("progressbar", { name: "Loading Plumbline…" })).toBeVisible();
  await (await asked).fulfill({ status: 404 });
  await expect(page.getByRole("alert")).toContainText("could not be loaded (program.pack: 404)");
  await expect(ready(page)).rejects.toThrow("404");
});

test("it works with the server gone, after one visit", async ({ page, context }) => {
  const server = await serve(`${ROOT}/build/web`, 0);
  const site = `http://127.0.0.1:${portOf(server)}/`;
  await page.goto(site);
  await ready(page);
  await page.evaluate(() => navigator.serviceWorker.ready);
  server.closeAllConnections();
  server.close();
  await context.setOffline(true);
  const later = await context.newPage();
  await later.goto(`${site}index.html?from=mail#${linkTo(SEGMENT)}&lang=ja`);
  await ready(later);
  expect(await valueOf(later, "d")).toBe(13);
  await expect(button(later, "ファイル")).toBeAttached();
});

test("it draws nothing at rest, even with the keyboard in a field", async ({ page, open }) => {
  await page.addInitScript(() => {
    const clear = WebGL2RenderingContext.prototype.clear;
    window.clears = 0;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.clears++;
      clear.call(this, mask);
    };
  });
  await open("lesson=point-plane");
  await drag(page, handle(page, "P"), 30, 0);
  await page.keyboard.press("Enter");
  const drawnInASecond = () =>
    page.evaluate(
      () => new Promise((done) => setTimeout((before) => done(window.clears - before), 1200, window.clears)),
    );
  expect(await page.evaluate(() => window.clears)).toBeGreaterThan(0);
  await expect.poll(drawnInASecond).toBe(0);
  expect(await drawnInASecond()).toBe(0);
});

test("it outlives a lost context", async ({ page, open }) => {
  await open(linkTo(SEGMENT));
  await showsPoint(page);
  const inkOfText = () => shareOfColour(page, page.getByRole("textbox", { name: "B.z" }), [28, 35, 48]);
  const ink = await inkOfText();
  await page.evaluate(() =>
    (window.loser = document
      .querySelector("canvas")
      .getContext("webgl2")
      .getExtension("WEBGL_lose_context")).loseContext(),
  );
  await expect(page.getByRole("alert")).toContainText("taken the graphics away");
  await page.evaluate((text) => plumbline.setScene(text), `${SEGMENT}e = 2 d\n`);
  await page.evaluate(() => window.loser.restoreContext());
  await expect(page.getByRole("alert")).toHaveCount(0);
  await showsPoint(page);
  expect(ink).toBeGreaterThan(0);
  expect(await inkOfText()).toBe(ink);
  await drag(page, handle(page, "B"), 40, 0);
  expect(await valueOf(page, "e")).not.toBe(26);
});

for (const lesson of ["point-plane", "two-lines", "terrain"]) {
  test(`drawing only what changed in ${lesson} leaves the pixels of a whole drawing`, async ({ page, open }) => {
    await open(`lesson=${lesson}`);
    await button(page, "File").click();
    await page.keyboard.press("Escape");
    for (const step of [30, -45, 20]) await drag(page, page.locator("[data-role=handle]").first(), step, 10);
    await page.mouse.move(640, 2);
    const pixels = async () =>
      createHash("sha1")
        .update(await page.evaluate(() => document.querySelector("canvas").toDataURL()))
        .digest("hex");
    const settled = async () => {
      let last;
      await expect.poll(async () => last === (last = await pixels()), { intervals: [1000] }).toBe(true);
      return last;
    };
    const patched = await settled();
    await page.evaluate(async () => {
      const canvas = document.querySelector("canvas");
      const loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      canvas.addEventListener("webglcontextlost", () => setTimeout(() => loser.restoreContext()));
      loser.loseContext();
      await new Promise((restored) => canvas.addEventListener("webglcontextrestored", restored));
    });
    expect(await settled()).toBe(patched);
  });
}

test("with no WebGL 2 it says so, in the visitor's language", async ({ page, site }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("needs WebGL 2");
  await page.goto(`${site}index.html#lang=ja`);
  await expect(page.getByRole("alert")).toContainText("WebGL 2 が必要");
});

test.describe("a dense display", () => {
  test.use({ deviceScaleFactor: 2, viewport: { width: 900, height: 600 } });

  test("has a pixel for each of its own, at any size", async ({ page, open }) => {
    await open(linkTo(SEGMENT));
    const pixels = () => page.locator("canvas").evaluate(({ width, height }) => [width, height]);
    expect(await pixels()).toEqual([1800, 1200]);
    await page.setViewportSize({ width: 400, height: 700 });
    await expect.poll(pixels).toEqual([800, 1400]);
    await expect(button(page, "Objects")).toBeAttached();
    await showsPoint(page);
    const before = await middleOf(handle(page, "A"));
    await drag(page, handle(page, "A"), -40, 0);
    expect(Math.abs((await middleOf(handle(page, "A"))).x - before.x + 40)).toBeLessThan(6);
  });
});
