import { readFileSync } from "node:fs";

import {
  button,
  choose,
  drag,
  enter,
  expect,
  handle,
  inputBar,
  linkTo,
  reload,
  ROOT,
  scene,
  SEGMENT,
  test,
  valueOf,
} from "./support.mjs";

const closeTab = (page) => Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);

async function openScenes(page) {
  await page.getByRole("button", { name: /^Open scenes/ }).click();
  const names = await page.getByRole("menu").locator("button").allTextContents();
  await page.keyboard.press("Escape");
  return names.slice(0, -3);
}

test("a reload keeps a scene, and the line that is being typed", async ({ page, open }) => {
  await open(linkTo(SEGMENT));
  await enter(page, "e = 2 d # é 日本");
  await page.keyboard.type("f = 3");
  for (let time = 0; time < 2; time++) {
    await reload(page);
    expect(await scene(page)).toBe(`${SEGMENT}e = 2 d # é 日本\n`);
    await expect(inputBar(page)).toHaveValue("f = 3");
    expect(await openScenes(page)).toEqual(["Shared scene"]);
  }
});

test("a reload keeps a lesson as it was dragged, and stays in its exercise", async ({ page, open }) => {
  await open("lesson=point-plane");
  await drag(page, handle(page, "P"), 40, 10);
  const dragged = await scene(page);
  expect(dragged).not.toBe(readFileSync(`${ROOT}/app/lessons/point-plane.plumb`, "utf8"));
  await reload(page);
  expect(await scene(page)).toBe(dragged);
  await page.keyboard.press("q");
  await expect(page.getByRole("textbox", { name: "Answer" })).toBeAttached();
  const problem = await scene(page);
  await reload(page);
  await expect.poll(() => scene(page)).toBe(problem);
});

test("a closed tab's work comes back with its link, and waits behind another link", async ({ page, context, open }) => {
  await open(linkTo(SEGMENT));
  await enter(page, "e = 2 d");
  await closeTab(page);

  const second = await context.newPage();
  await open(linkTo(SEGMENT), second);
  expect(await valueOf(second, "e")).toBe(26);
  await closeTab(second);

  const third = await context.newPage();
  await open("lesson=vectors", third);
  expect(await scene(third)).toContain("title");
  await choose(third, "File", "Recover unsaved work…");
  await third.keyboard.press("Enter");
  expect(await valueOf(third, "e")).toBe(26);
});

for (const hasLocks of [true, false]) {
  test(`two tabs keep their own work, ${hasLocks ? "with" : "without"} Web Locks`, async ({ page, context, open }) => {
    if (!hasLocks) await context.addInitScript(() => delete Navigator.prototype.locks);
    const other = await context.newPage();
    await open("", page);
    await page.evaluate(() => plumbline.setScene("first = 1\n"));
    await reload(page);
    await open("lesson=vectors", other);
    await other.evaluate(() => plumbline.setScene("second = 2\n"));
    await reload(other);
    await reload(page);
    expect([await scene(page), await scene(other)]).toEqual(["first = 1\n", "second = 2\n"]);
    expect(await openScenes(page)).toHaveLength(1);
    await closeTab(page);
    await closeTab(other);

    const later = await context.newPage();
    await open("", later);
    expect(await openScenes(later)).toHaveLength(2);
  });
}

test("two tabs keep each other's settings and progress", async ({ page, context, open }) => {
  const other = await context.newPage();
  await open("lesson=vectors", page);
  await open("lesson=dot-product", other);
  await page.keyboard.press("d");
  await other.keyboard.press("s");
  for (const tab of [page, other]) {
    await tab.keyboard.press("q");
    await tab.getByRole("textbox", { name: "Answer" }).click();
    await tab.keyboard.type(tab === page ? "(99, 99, 99)\n" : "9999\n");
  }
  const stored = (name) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `plumbline/${name}.json`);
  await expect.poll(() => stored("settings")).toMatchObject({ dark: true, snap: true });
  await expect
    .poll(() => stored("progress"))
    .toMatchObject({ lessons: { "lesson:vectors": { tried: 1 }, "lesson:dot-product": { tried: 1 } } });
});

test("version 1 of what a browser stores still opens", async ({ page, context, open }) => {
  const items = JSON.parse(readFileSync(`${ROOT}/tests/formats/browser-1/storage.json`, "utf8"));
  await context.addInitScript((all) => Object.assign(localStorage, all), items);
  await open();
  expect(await valueOf(page, "e")).toBe(26);
  expect(await openScenes(page)).toEqual(["Point to plane", "Shared scene"]);
  await expect(button(page, "Snap")).toHaveAttribute("aria-pressed", "true");
});

test("Back and Forward go between scenes, and lose nothing", async ({ page, open }) => {
  await open();
  await page.getByRole("button", { name: /^Dot product/ }).click();
  expect(page.url()).toMatch(/#lesson=dot-product$/);
  await page.evaluate((link) => (location.hash = link), linkTo(SEGMENT));
  await expect.poll(() => scene(page)).toBe(SEGMENT);
  await enter(page, "e = 2 d");
  await page.goBack();
  await expect(page).toHaveTitle(/^Dot product/);
  await page.goBack();
  await expect(button(page, "New scene")).toBeAttached();
  await page.goForward();
  await page.goForward();
  await expect.poll(() => scene(page)).toContain("e = 2 d");
});

test("with no storage it says so, works, and asks before work is lost", async ({ page, context, open }) => {
  await context.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
  });
  await open(linkTo(SEGMENT));
  await expect(page.getByRole("alert")).toContainText("keeps no storage");
  await button(page, "Close").click();
  await enter(page, "e = 2 d");
  expect(await valueOf(page, "e")).toBe(26);
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe("beforeunload");
  await question.accept();
});

test("full storage is reported", async ({ page, open }) => {
  await open(linkTo(SEGMENT));
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`other${size}`, "x".repeat(size));
      } catch {
        continue;
      }
    }
  });
  await enter(page, "e = 2 d");
  await expect(page.getByRole("status")).toContainText("Unsaved work cannot be kept");
});
