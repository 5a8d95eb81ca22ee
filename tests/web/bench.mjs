// The browser build's size and speed, each beside its peer. docs/performance.md has the method.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { chromium } from "@playwright/test";

import { chromiumOptions, ROOT } from "./browser.mjs";
import { handle, linkTo, middleOf, portOf, ready, serve } from "./support.mjs";

const FRAMES = 60;
const row = (...cells) =>
  console.log(`| ${cells.map((cell) => (typeof cell === "number" ? cell.toFixed(2) : cell)).join(" | ")} |`);
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

function evaluation() {
  const distances = Array.from(
    { length: 1000 },
    (_, i) => `distance(P, triangle((${i}, 0.5, 1), (2, ${i}.25, 0), (1, 1, -${i}.1)))`,
  );
  writeFileSync(`${ROOT}/build/wasm/distances.plumb`, `P = (1.5, 2.25, 3.1)\n${distances.join("\n")}\n`);
  const scenesIn = (folder) =>
    readdirSync(`${ROOT}/${folder}`)
      .filter((name) => name.endsWith(".plumb"))
      .map((name) => `${folder}/${name}`);
  const sets = {
    "the lessons": scenesIn("app/lessons"),
    "the exam problems": scenesIn("tests/scene/exams"),
    "the cases with known answers": scenesIn("tests/scene/cases"),
    "1,000 distances to triangles": ["build/wasm/distances.plumb"],
  };
  row("evaluating", "WebAssembly, ms", "native, ms", "ratio (target 2)");
  for (const [name, files] of Object.entries(sets)) {
    const time = (program, ...words) => Number(execFileSync(program, [...words, ...files], { cwd: ROOT }));
    const rounds = [0, 1, 2].map(() => [
      time(process.execPath, "build/wasm/evaluation_benchmark.js"),
      time("build/evaluation_benchmark"),
    ]);
    const [ours, native] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side])));
    row(name, ours, native, ours / native);
  }
}

/** In the page. A frame lasts until the next begins, with no limit on their rate, so it counts the compositor too. */
async function timeFrames([count, from, hasPanels]) {
  const context = document.querySelector("canvas").getContext("webgl2");
  const nextFrame = () => new Promise(requestAnimationFrame);
  const times = [];
  const scenes = new Set();
  for (let frame = -15; frame < count; frame++) {
    const start = performance.now();
    if (from === null) {
      await nextFrame();
      window.Module._draw_frame(frame, hasPanels);
    } else {
      const place = { clientX: from.x + 30 * Math.cos(0.2 * frame), clientY: from.y + 30 * Math.sin(0.2 * frame) };
      document
        .querySelector("main")
        .dispatchEvent(new PointerEvent("pointermove", { ...place, pointerType: "mouse", buttons: 1 }));
      await nextFrame();
    }
    context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
    if (frame >= 0) times.push(performance.now() - start);
    scenes.add(window.plumbline?.scene());
  }
  if (from !== null && scenes.size < 5) throw new Error("the drag moved nothing");
  return times;
}

async function frames(page, site) {
  writeFileSync(
    `${ROOT}/build/wasm/bare.html`,
    '<body style="margin:0"><canvas width=1280 height=720></canvas><script>var Module = { postRun: () => (window.isReady = true) }</script><script src="bare_page.js"></script>',
  );
  const bare = async (hasPanels) => {
    await page.goto(`${site}wasm/bare.html`);
    await page.waitForFunction("window.isReady");
    return median(await page.evaluate(timeFrames, [FRAMES, null, hasPanels]));
  };
  row("a drag's frame", "ms", "over bare ImGui (target 2)", "over two panels");
  for (const [lesson, point] of Object.entries({
    vectors: "u",
    "point-plane": "P",
    "two-lines": "A",
    spheres: "A",
    "cube-sections": "P",
    terrain: "P",
  })) {
    const [oneLine, panels] = [await bare(false), await bare(true)];
    await page.goto(`${site}web/index.html#lesson=${lesson}`);
    await ready(page);
    await page.waitForTimeout(3000);
    const named = handle(page, point);
    const from = await middleOf((await named.count()) > 0 ? named : page.locator("[data-role=handle]").first());
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    const ours = median(await page.evaluate(timeFrames, [FRAMES, from, false]));
    await page.mouse.up();
    row(lesson, ours, ours / oneLine, ours / panels);
  }
}

async function loading(page, site) {
  const names = [];
  page.on("request", (request) => names.push(new URL(request.url()).pathname));
  await page.goto(`${site}web/index.html#lesson=point-plane`);
  const milliseconds = await page.evaluate(() => plumbline.ready.then(() => performance.now()));
  const bytes = names.reduce((sum, name) => sum + gzipSync(readFileSync(`${ROOT}/build${name}`)).length, 0);
  row(
    "before the first frame",
    `${(bytes / 1e6).toFixed(2)} MB gzipped (target 2.5)`,
    `${milliseconds.toFixed(0)} ms from this machine`,
  );
}

/** The longest that the page does not answer for, while the program works. */
async function pauses(page, site) {
  const scenes = {
    "a terrain of 2 million triangles": "M = hills(1, 1000, 1, 30)\n",
    "20,000 lines": Array.from({ length: 20_000 }, (_, i) => `a${i} = ${i}/7 + 1`).join("\n"),
  };
  for (const [name, text] of Object.entries(scenes)) {
    await page.goto("about:blank");
    await page.goto(`${site}web/index.html`);
    await ready(page);
    await page.evaluate((link) => {
      window.longest = 0;
      let last = performance.now();
      setInterval(() => (window.longest = Math.max(window.longest, -last + (last = performance.now()))), 4);
      location.hash = link;
    }, linkTo(text));
    await page.getByRole("application").waitFor({ state: "attached" });
    await page.getByRole("button", { name: "Cancel (Esc)" }).waitFor({ state: "detached", timeout: 300_000 });
    await page.waitForTimeout(5000);
    row(`the longest pause in opening ${name}`, `${(await page.evaluate(() => window.longest)).toFixed(0)} ms`);
  }
}

const parts = process.argv.slice(2);
const wants = (part) => parts.length === 0 || parts.includes(part);
if (wants("evaluation")) evaluation();
const server = await serve(`${ROOT}/build`, 0);
const browser = await chromium.launch(chromiumOptions("--disable-frame-rate-limit", "--disable-gpu-vsync"));
for (const measure of [loading, frames, pauses].filter(({ name }) => wants(name))) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-GB" });
  await measure(page, `http://127.0.0.1:${portOf(server)}/`);
  await page.close();
}
await browser.close();
server.close();
