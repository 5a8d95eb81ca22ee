// The browser build's size and speed, each beside its peer. docs/performance.md has the method.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { chromium } from "@playwright/test";

import { chromiumOptions, ROOT } from "./browser.mjs";
import { handle, linkTo, middleOf, portOf, ready, serve } from "./support.mjs";

const FRAMES = 60;
const FRAME_ROUNDS = 5;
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
  const dragged = async (lesson, point) => {
    await page.goto(`${site}web/index.html#lesson=${lesson}`);
    await ready(page);
    await page.waitForTimeout(3000);
    const named = handle(page, point);
    const from = await middleOf((await named.count()) > 0 ? named : page.locator("[data-role=handle]").first());
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    const times = await page.evaluate(timeFrames, [FRAMES, from, false]);
    await page.mouse.up();
    return median(times);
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
    const rounds = [];
    while (rounds.length < FRAME_ROUNDS) {
      const [oneLine, ours, panels] = [await bare(false), await dragged(lesson, point), await bare(true)];
      rounds.push([ours, ours / oneLine, ours / panels]);
    }
    row(lesson, ...[0, 1, 2].map((column) => median(rounds.map((round) => round[column]))));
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

/** A trace that records a rippled square of 2 × side² triangles. */
function traceOfLevel(side) {
  const vertices = Array.from({ length: (side + 1) ** 2 }, (_, i) => {
    const [x, y] = [i % (side + 1), Math.floor(i / (side + 1))];
    return `v ${x} ${y} ${(10 * Math.sin(x / 40) * Math.cos(y / 30)).toFixed(3)}\n`;
  });
  const faces = Array.from({ length: side ** 2 }, (_, i) => {
    const [low, high] = [0, side + 1].map((rise) => i + Math.floor(i / side) + 1 + rise);
    return `f ${low} ${low + 1} ${high}\nf ${low + 1} ${high + 1} ${high}\n`;
  });
  const mesh = `mesh level ${vertices.length} ${2 * faces.length}\n${vertices.join("")}${faces.join("")}`;
  return `plumbline trace 1\n${mesh}frame\nP = (0, 7, 20)\nclaim height(P, level) = 1\n`;
}

/** The longest that the page does not answer for, while the program works. */
async function pauses(page, site) {
  const follow = (text) => async () => {
    await page.evaluate((link) => (location.hash = link), linkTo(text));
    await page.getByRole("application").waitFor({ state: "attached" });
    await page.getByRole("button", { name: "Cancel (Esc)" }).waitFor({ state: "detached", timeout: 300_000 });
  };
  const trace = `${ROOT}/build/wasm/level.plumbtrace`;
  writeFileSync(trace, traceOfLevel(708));
  const openings = {
    "a terrain of 2 million triangles": follow("M = hills(1, 1000, 1, 30)\n"),
    "20,000 lines": follow(Array.from({ length: 20_000 }, (_, i) => `a${i} = ${i}/7 + 1`).join("\n")),
    "10,000 spheres": follow(
      Array.from({ length: 10_000 }, (_, i) => `sphere((${i % 22}, ${i % 23}, ${i % 25}), 0.2)`).join("\n"),
    ),
    "a trace that records a million triangles": async () => {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.keyboard.press("Control+o")]);
      await chooser.setFiles(trace);
      await page.getByText("height(P, level)").first().waitFor({ state: "attached", timeout: 300_000 });
    },
  };
  page.on("filechooser", () => {}); // Chromium must hear of a listener before the key is pressed.
  for (const [name, open] of Object.entries(openings)) {
    await page.goto("about:blank");
    await page.goto(`${site}web/index.html`);
    await ready(page);
    await page.evaluate(() => {
      window.longest = 0;
      let last = performance.now();
      setInterval(() => (window.longest = Math.max(window.longest, -last + (last = performance.now()))), 4);
    });
    await open();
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
