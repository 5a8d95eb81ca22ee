import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import {
  button,
  choose,
  desktop,
  downloaded,
  enter,
  expect,
  handle,
  linkTo,
  middleOf,
  ready,
  reload,
  ROOT,
  scene,
  sceneIn,
  SEGMENT,
  test,
  valueOf,
} from "./support.mjs";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("Share gives a link and a QR code that hold the scene and its camera", async ({
  page,
  browser,
  site,
  open,
}, info) => {
  await open(linkTo(SEGMENT));
  await page.mouse.move(400, 200);
  await page.mouse.down();
  await page.mouse.move(520, 240, { steps: 3 });
  await page.mouse.up();
  const seen = await middleOf(handle(page, "B"));
  await button(page, "Share a link…").click();
  await page.screenshot({ path: info.outputPath("code.png") });
  await button(page, "Copy the link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.startsWith(`${site}index.html#scene=`)).toBe(true);
  expect(sceneIn(link)).toMatch(/^A = .*distance\(A, B\)\nview from /s);
  expect(
    execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", info.outputPath("code.png")], { encoding: "utf8" }).trim(),
  ).toBe(link);
  expect(await scene(page)).toBe(SEGMENT);

  const pupil = await (await browser.newContext()).newPage();
  await pupil.goto(link);
  await ready(pupil);
  const theirs = await middleOf(handle(pupil, "B"));
  expect(Math.hypot(theirs.x - seen.x, theirs.y - seen.y)).toBeLessThan(3);
  await pupil.context().close();
});

test("the desktop's links open, and so does version 1 of the format", async ({ page, site, open }) => {
  await page.goto(desktop("share", "lesson:two-lines", "--base", site).trim());
  await ready(page);
  expect(await scene(page)).toBe(readFileSync(`${ROOT}/app/lessons/two-lines.plumb`, "utf8"));
  await open(readFileSync(`${ROOT}/tests/formats/browser-1/link.txt`, "utf8").trim());
  await expect.poll(() => scene(page)).toBe(readFileSync(`${ROOT}/tests/formats/browser-1/linked.plumb`, "utf8"));
});

test("a link may hide the answers", async ({ page, open }) => {
  await open(`${linkTo(SEGMENT)}&hide-answers`);
  await expect(button(page, "d: ?")).toBeAttached();
  expect(await page.locator("main").ariaSnapshot()).not.toContain("13");
});

test("a damaged or oversize link gets a message, and leaves the visitor's work alone", async ({ page, open }) => {
  await open();
  await page.evaluate(() => plumbline.setScene("mine = 1\n"));
  const bad = {
    [linkTo(SEGMENT).slice(0, -9)]: "damaged",
    "scene=%3Cb%3E": "damaged",
    "scene=": "damaged",
    [linkTo(Buffer.from([0x61, 0xff, 0x0a]))]: "damaged",
    [linkTo("#".repeat(200 << 20))]: "at most 1 MiB",
    [linkTo("plumbline 99\n")]: "Nothing was changed",
    "lesson=nothing": "no lesson called 'nothing'",
  };
  for (const [fragment, message] of Object.entries(bad)) {
    await open(fragment);
    await expect(page.getByRole("dialog", { name: "This link cannot be opened" })).toContainText(message);
    await page.keyboard.press("Escape");
    expect(await scene(page)).toBe("mine = 1\n");
  }
  await page.goto("about:blank");
  await open("scene=AAAA");
  await expect(page.getByRole("dialog")).toContainText("damaged");
  expect(await scene(page)).toBe("mine = 1\n");
});

const HOSTILE = `title "</script><script>window.ran = 1</script>" "<img src=x onerror=window.ran=1>"
text "<img src=x onerror='window.ran = 1'> <a href='javascript:window.ran=1'>here</a>"
M = mesh("/maths/lab/wanted.obj")
${SEGMENT}`;

test("a link's scene is text, and only text", async ({ page, site, open }, info) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await open(linkTo(`${HOSTILE}N = mesh("${site}wanted.obj")\n`));
  await expect(page.getByRole("heading", { name: "</script><script>window.ran = 1</script>" })).toBeAttached();
  await expect(page.locator("main img, main a, main script")).toHaveCount(0);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(asked.filter((address) => /wanted|\/x$/.test(address))).toEqual([]);

  await choose(page, "File", "Save as web page…");
  const { bytes } = await downloaded(page, () => page.keyboard.press("Enter"));
  writeFileSync(info.outputPath("page.html"), bytes);
  await page.goto(pathToFileURL(info.outputPath("page.html")).href);
  await ready(page);
  expect(await scene(page)).toContain(HOSTILE);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test("the single file opens from disk with no network, and saves itself with a scene", async ({
  page,
  context,
}, info) => {
  await context.setOffline(true);
  await page.goto(`${pathToFileURL(`${ROOT}/build/web/plumbline.html`).href}#${linkTo(SEGMENT)}`);
  await ready(page);
  await enter(page, "e = 2 d");
  await reload(page);
  expect(await valueOf(page, "e")).toBe(26);
  await choose(page, "File", "Save as web page…");
  await page.keyboard.type("homework");
  const { name, bytes } = await downloaded(page, () => page.keyboard.press("Enter"));
  expect(name).toBe("homework.html");
  writeFileSync(info.outputPath(name), bytes);

  const saved = await context.newPage();
  await saved.goto(`${pathToFileURL(info.outputPath(name)).href}#lang=ja`);
  await ready(saved);
  expect(await valueOf(saved, "e")).toBe(26);
  await expect(button(saved, "ファイル")).toBeAttached();
});

test("the site's folder opens from disk too", async ({ page }) => {
  await page.goto(`${pathToFileURL(`${ROOT}/build/web/index.html`).href}#${linkTo(SEGMENT)}`);
  await ready(page);
  expect(await valueOf(page, "d")).toBe(13);
});
