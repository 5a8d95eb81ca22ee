// The browser's build gives the desktop's answers, byte for byte.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

import { desktop, expect, ROOT, test } from "./support.mjs";

const scenesIn = (folder) =>
  readdirSync(`${ROOT}/${folder}`)
    .filter((name) => name.endsWith(".plumb"))
    .map((name) => `${folder}/${name}`);
const LESSONS = readFileSync(`${ROOT}/app/lessons/order.txt`, "utf8").trim().split("\n");

function expectSame(...words) {
  const run = (...program) => {
    const { status, stdout, stderr } = spawnSync(program[0], [...program.slice(1), ...words, "--lang", "en"], {
      cwd: ROOT,
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
    return { status, stdout, stderr };
  };
  const native = run("build/plumbline");
  expect(native.stdout).not.toBe("");
  expect.soft(run(process.execPath, "build/wasm/plumbline.js"), words.join(" ")).toEqual(native);
}

for (const folder of ["tests/scene/cases", "tests/scene/exams", "app/lessons"]) {
  test(`${folder} gives the same bytes under node`, () => {
    test.slow();
    expectSame("check", ...scenesIn(folder));
    for (const file of scenesIn(folder)) {
      // There, Precision calls the C library's own acosf and sinf, as a program would. Libraries round those differently.
      expectSame("eval", file, "--json", "--steps", ...(file.endsWith("/slerp.plumb") ? [] : ["--precision"]));
    }
  });
}

test("a trace is judged the same under node", () => {
  expectSame("check", "tests/formats/1/trace.plumbtrace");
});

test("every lesson opens in the page, with the desktop's values", async ({ page, open }) => {
  test.slow();
  for (const name of LESSONS) {
    await open(`lesson=${name}`);
    await expect
      .poll(() => page.evaluate(() => plumbline.scene()))
      .toBe(readFileSync(`${ROOT}/app/lessons/${name}.plumb`, "utf8"));
    expect
      .soft(await page.evaluate(() => plumbline.values()), name)
      .toEqual(JSON.parse(desktop("eval", `lesson:${name}`, "--json")));
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});
