import {
  button,
  choose,
  drag,
  enter,
  expect,
  handle,
  inputBar,
  linkTo,
  middleOf,
  scene,
  SEGMENT,
  test,
  valueOf,
} from "./support.mjs";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a point follows the mouse horizontally, its distance follows it, and undo takes it back", async ({
  page,
  open,
}) => {
  await open(linkTo(SEGMENT));
  expect(await valueOf(page, "d")).toBe(13);
  const before = await middleOf(handle(page, "B"));
  await drag(page, handle(page, "B"), 60, 0);
  const [x, y, z] = await valueOf(page, "B");
  expect([x, y]).not.toEqual([3, 4]);
  expect(z).toBe(12);
  expect(await valueOf(page, "d")).toBeCloseTo(Math.hypot(x, y, z), 12);
  expect(Math.abs((await middleOf(handle(page, "B"))).x - before.x - 60)).toBeLessThan(6);
  await page.keyboard.press("Control+z");
  expect(await scene(page)).toBe(SEGMENT);
});

test("the wheel zooms, and the background orbits", async ({ page, open }) => {
  await open(linkTo(SEGMENT));
  const span = async () => (await middleOf(handle(page, "A"))).y - (await middleOf(handle(page, "B"))).y;
  const before = await span();
  await page.mouse.move(500, 400);
  await page.mouse.wheel(0, 300);
  await expect.poll(span).toBeLessThan(0.8 * before);
  const zoomed = await span();
  await page.mouse.move(400, 200);
  await page.mouse.down();
  await page.mouse.move(400, 320, { steps: 3 });
  await page.mouse.up();
  expect(await span()).toBeLessThan(0.8 * zoomed);
  expect(await scene(page)).toBe(SEGMENT);
});

test("lines are typed at full speed, completed, corrected and recalled", async ({ page, open }) => {
  await open();
  await button(page, "New scene").click();
  await page.keyboard.press("Enter");
  await page.keyboard.type("P = (1, 2, 3)\nE: 2x + y - 2z = 7\nd = dista");
  await page.keyboard.press("Tab");
  await expect(inputBar(page)).toHaveValue("d = distance(");
  await page.keyboard.type("P, X)");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("E\n");
  expect(await valueOf(page, "d")).toBe(3); // |2 + 2 - 6 - 7| / 3
  await page.keyboard.press("ArrowUp");
  await expect(inputBar(page)).toHaveValue("d = distance(P, E)");
});

test("a number is typed over, and Tab goes on to the next", async ({ page, open }) => {
  await open(linkTo(SEGMENT));
  await page.getByRole("textbox", { name: "B.x" }).click();
  for (const key of ["2", "Tab", "3", "Tab", "6", "Enter"]) await page.keyboard.press(key);
  expect(await valueOf(page, "B")).toEqual([2, 3, 6]);
  expect(await valueOf(page, "d")).toBe(7);
});

test("the text view edits the scene as it is typed", async ({ page, open }) => {
  await open(linkTo(SEGMENT));
  await page.keyboard.press("F4");
  await page.getByRole("textbox", { name: "Text view" }).click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type("\ne = 2 d # 😀");
  expect(await valueOf(page, "e")).toBe(26);
  expect(await scene(page)).toContain("# 😀");
});

test("a frame leaves the caret where a key put it, though the browser has not yet told of that", async ({
  page,
  open,
}) => {
  await open(linkTo(SEGMENT));
  await page.evaluate(() => addEventListener("selectionchange", (event) => event.stopPropagation(), true));
  await inputBar(page).click();
  await page.keyboard.type(" = 2 d");
  await page.keyboard.press("Home");
  await page.mouse.move(600, 300);
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await page.keyboard.type("e\n");
  expect(await scene(page)).toContain("\ne = 2 d");
});

test("an input method composes Japanese, and its Enter enters nothing", async ({ page, open }) => {
  await open(`${linkTo(SEGMENT)}&lang=ja`);
  await expect(button(page, "ファイル")).toBeAttached();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await page.keyboard.press("Enter");
  const input = await page.context().newCDPSession(page);
  await input.send("Input.imeSetComposition", { text: "きょり", selectionStart: 3, selectionEnd: 3 });
  await input.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    code: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await input.send("Input.insertText", { text: "距離" });
  await page.keyboard.type(" = 2 d\n");
  expect(await valueOf(page, "距離")).toBe(26);
  expect(await scene(page)).toBe(`${SEGMENT}距離 = 2 d\n`);
});

test("Japanese can be chosen from the menu, and is remembered", async ({ page, open }) => {
  const arrived = page.waitForResponse(/japanese-font/);
  await open("lesson=point-plane");
  await (await arrived).finished();
  await expect(async () => {
    await page.keyboard.press("Control+k");
    await page.keyboard.insertText("日本語");
    await page.keyboard.press("Enter");
    await expect(page.locator("html")).toHaveAttribute("lang", "ja", { timeout: 10_000 });
  }).toPass();
  await page.reload();
  await expect(page.getByRole("heading", { name: "点と平面の距離" })).toBeAttached();
});

test("the clipboard works both ways, by key and from the menu", async ({ page, open }) => {
  await open(linkTo(SEGMENT));
  await page.evaluate(() => navigator.clipboard.writeText("x\ty\tz\n1\t2\t2\n2\t3\t6\n"));
  await page.keyboard.press("Control+v");
  await expect(page.getByRole("dialog", { name: "Paste" })).toBeAttached();
  await page.keyboard.press("Enter");
  expect(await scene(page)).toMatch(/\(1, 2, 2\)\n.*\(2, 3, 6\)/);

  await page.evaluate(() => navigator.clipboard.writeText("e = d + 1"));
  await choose(page, "Edit", "Paste");
  await expect.poll(() => scene(page)).toContain("e = d + 1");

  await enter(page);
  await page.keyboard.type("f");
  await page.keyboard.press("Control+v");
  await expect(inputBar(page)).toHaveValue("fe = d + 1");
  await page.keyboard.press("Escape");

  await handle(page, "B").click();
  await page.keyboard.press("Control+c");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("(3, 4, 12)");
});

test("unknowns are solved", async ({ page, open }) => {
  await open(linkTo("A(3|-1|5)\nB(5|3|1)\nC(7|-3|9)\n"));
  await enter(page, "unknown k", "S(4|6|k)", "given volume(ABCS) = 130/3", "given k > 0");
  await expect(
    page.getByRole("region", { name: "Right panel" }).getByRole("math", { name: "k = 10" }).first(),
  ).toBeAttached();
});

test("a script's text is one step, and a bad one changes nothing", async ({ page, open }) => {
  await open(linkTo(SEGMENT));
  await page.evaluate(() => plumbline.setScene("a = 1/3\nb = nothing\n"));
  const { objects, errors } = await page.evaluate(() => plumbline.values());
  expect(objects.a.exact).toBe("1/3");
  expect(errors.map(({ line }) => line)).toEqual([2]);
  await expect(page.evaluate(() => plumbline.setScene("plumbline 99\n"))).rejects.toThrow(/version|later|newer/);
  await expect(page.evaluate(() => plumbline.setScene("#".repeat(3 << 20)))).rejects.toThrow("limit of 2 MiB");
  await page.keyboard.press("Control+z");
  expect(await scene(page)).toBe(SEGMENT);
});

test("a link presents, and the keys turn its steps", async ({ page, open }) => {
  await open("lesson=point-plane&present");
  await page.keyboard.press("PageDown");
  await expect(page.getByText("Step 1 of 4").first()).toBeAttached();
  await page.keyboard.press("Escape");
  await expect(button(page, "File")).toBeAttached();
  expect(page.url()).toMatch(/#lesson=point-plane$/);
});

test("a character walks on a terrain", async ({ page, open }) => {
  await open("lesson=terrain");
  await expect(page.getByRole("button", { name: /Cancel/ })).toHaveCount(0);
  await page.keyboard.press("g");
  await expect(page.getByText("W, A, S, D: walk")).toBeAttached();
  const before = await scene(page);
  await page.keyboard.down("w");
  await expect.poll(() => scene(page)).not.toBe(before);
  await page.keyboard.up("w");
});

test("Precision runs the formula in float", async ({ page, open }) => {
  await open("lesson=ray-triangle");
  await page.keyboard.press("Shift+R");
  await expect(page.getByRole("button", { name: /^Precision/ })).toHaveAttribute("aria-expanded", "true");
  await expect(page.getByRole("region", { name: "Right panel" })).toContainText("float");
});
