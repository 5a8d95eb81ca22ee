import { readFileSync } from "node:fs";

import { button, expect, linkTo, ROOT, SEGMENT, test, valueOf } from "./support.mjs";

const focusedName = (page) =>
  page.evaluate(() => document.activeElement.getAttribute("aria-label") ?? document.activeElement.textContent);

/** By Tab alone, as far as the control whose name starts so. */
async function tabTo(page, name) {
  for (let presses = 0; presses < 150; presses++) {
    await page.keyboard.press("Tab");
    if ((await focusedName(page)).startsWith(name)) return;
  }
  throw new Error(`Tab never came to ${name}`);
}

async function seriousFaults(page) {
  await page.evaluate(readFileSync(`${ROOT}/node_modules/axe-core/axe.min.js`, "utf8"));
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => [id, nodes[0].html]);
}

test("a lesson and its exercise are done by keyboard, with the accessibility tree alone", async ({ page, open }) => {
  await open();
  await tabTo(page, "Point to plane");
  await page.keyboard.press("Enter");
  const panel = page.getByRole("region", { name: "Right panel" });
  await expect(panel.getByRole("heading", { name: "Distance from a point to a plane" })).toBeAttached();
  const answer = panel.getByRole("math", { name: "d = 12√11/11", exact: true });
  await expect(answer.locator("mfrac msqrt")).toHaveText("11");

  // The plane is -x + y + 3z = 3, so (0, 3, 0) lies in it.
  await tabTo(page, "P.z");
  await page.keyboard.type("0\n");
  await expect(page.getByRole("status")).toContainText("d = 0");

  await tabTo(page, "Exercise");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("Find its distance");
  const question = (await page.getByRole("status").textContent()).replaceAll("−", "-");
  const [base, normal, point] = [...question.matchAll(/\((-?\d+), (-?\d+), (-?\d+)\)/g)].map((found) =>
    found.slice(1).map(Number),
  );
  const distance =
    Math.abs(normal.reduce((sum, part, i) => sum + part * (point[i] - base[i]), 0)) / Math.hypot(...normal);
  if ((await focusedName(page)) !== "Answer") await tabTo(page, "Answer");
  await page.keyboard.type(`${distance}\n`);
  await expect(page.getByRole("status")).toContainText(/Right|Correct/);
  await expect(panel).toContainText("1 of 1 right first time");
  await expect(panel.getByRole("heading", { name: "HOW IT IS WORKED OUT" })).toBeAttached();
});

test("what is scrolled out of sight is in the tree, and the keyboard brings it into view", async ({ page, open }) => {
  await page.setViewportSize({ width: 1100, height: 480 });
  await open("lesson=point-plane");
  await expect(page.getByRole("math", { name: /^d = \|n · v\|/ })).toBeAttached();
  await expect(button(page, "Copy as LaTeX")).toHaveClass("offscreen");
  await tabTo(page, "Copy as LaTeX");
  await expect(button(page, "Copy as LaTeX")).not.toHaveClass("offscreen");
  expect((await button(page, "Copy as LaTeX").boundingBox()).height).toBeGreaterThan(20);
});

test("menus, dialogs, sliders and points work by keyboard, and give the keyboard back", async ({ page, open }) => {
  await open(linkTo(`${SEGMENT}t = slider(1, 0, 2)\n`));
  await tabTo(page, "File");
  await page.keyboard.press("Enter");
  expect(await focusedName(page)).toBe("Start page and lessons");
  await page.keyboard.press("ArrowDown");
  expect(await focusedName(page)).toBe("New");
  await page.keyboard.press("Escape");
  await expect(button(page, "File")).toBeFocused();

  await tabTo(page, "Share");
  await page.keyboard.press("Enter");
  await tabTo(page, "Close");
  await page.keyboard.press("Enter");
  await expect(button(page, "Share a link…")).toBeFocused();

  await page.getByRole("slider", { name: "t" }).focus();
  await page.keyboard.press("ArrowRight");
  expect(await valueOf(page, "t")).toBeGreaterThan(1);
  await expect(page.getByRole("slider", { name: "t" })).toHaveAttribute("aria-valuemax", "2");

  await tabTo(page, "B");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("Selected: B");
  await page.keyboard.press("PageUp");
  expect((await valueOf(page, "B"))[2]).toBeGreaterThan(12);
});

test("a mend for a bad line is announced, and reached by Tab", async ({ page, open }) => {
  await open(linkTo(SEGMENT));
  await page.keyboard.type("\na = sin(30)\n");
  await expect(page.getByRole("status")).toContainText("30");
  await page.keyboard.press("Tab");
  expect(await focusedName(page)).toContain("°");
  await page.keyboard.press("Enter");
  expect(await valueOf(page, "a")).toBe(0.5);
});

test("axe-core finds no serious fault", async ({ page, open }) => {
  await open();
  expect(await seriousFaults(page)).toEqual([]);
  await open("lesson=vectors");
  await expect(page).toHaveTitle(/^Adding and scaling/);
  for (const keys of [
    [],
    ["F4"],
    ["F4", "q"],
    ["Control+k"],
    ["Escape", "F1"],
    ["Escape", "Control+p"],
    ["Escape", "Control+e"],
    ["Escape", "d", "Enter"],
  ]) {
    for (const key of keys) await page.keyboard.press(key);
    expect(await seriousFaults(page), keys.join()).toEqual([]);
    if (keys[0] === "F4") await page.mouse.click(600, 70);
  }
  await button(page, "View").click();
  expect(await seriousFaults(page)).toEqual([]);
  await open("lesson=slerp&present&lang=ja");
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  expect(await seriousFaults(page)).toEqual([]);
});
