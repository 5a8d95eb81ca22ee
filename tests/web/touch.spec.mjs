import {
  button,
  expect,
  handle,
  inputBar,
  linkTo,
  middleOf,
  scene,
  SEGMENT,
  test,
  touch,
  valueOf,
} from "./support.mjs";

const moved = ({ x, y }, dx, dy) => ({ x: x + dx, y: y + dy });

for (const [device, viewport] of Object.entries({
  phone: { width: 390, height: 844 },
  tablet: { width: 1080, height: 810 },
})) {
  test.describe(device, () => {
    test.use({ viewport, hasTouch: true, isMobile: true, deviceScaleFactor: 1.5 });

    test("one finger drags a point, and its arrow raises it", async ({ page, open }) => {
      await open(linkTo(SEGMENT));
      const from = await middleOf(handle(page, "A"));
      await touch(page, [moved(from, 9, 0), moved(from, -40, 0)]);
      const [x, y, z] = await valueOf(page, "A");
      expect(Math.hypot(x, y)).toBeGreaterThan(0.5);
      expect(z).toBe(0);
      const arrow = moved(await middleOf(handle(page, "A")), 0, -42);
      await touch(page, [arrow, moved(arrow, 0, -40)]);
      const raised = await valueOf(page, "A");
      expect(raised.slice(0, 2)).toEqual([x, y]);
      expect(raised[2]).toBeGreaterThan(0.5);
    });

    test("one finger orbits, and two pan and zoom, and none of that moves a point", async ({ page, open }) => {
      await open(linkTo(SEGMENT));
      const places = async () => [await middleOf(handle(page, "A")), await middleOf(handle(page, "B"))];
      const span = ([a, b]) => Math.hypot(a.x - b.x, a.y - b.y);
      const first = await places();
      const middle = await middleOf(page.getByRole("application"));
      const [left, right] = [moved(middle, -100, 0), moved(middle, 100, 0)];

      await touch(page, [left, moved(left, 30, 20)], [right, moved(right, 30, 20)]);
      const panned = await places();
      expect(Math.abs(panned[0].x - first[0].x - 30)).toBeLessThan(12);
      expect(Math.abs(span(panned) / span(first) - 1)).toBeLessThan(0.1);

      await touch(
        page,
        [left, moved(left, 50, 0)],
        [panned[1], moved(left, 50 + (panned[1].x - left.x) / 2, (panned[1].y - left.y) / 2)],
      );
      const zoomed = await places();
      expect(Math.abs(span(zoomed) / span(panned) - 0.5)).toBeLessThan(0.1);

      await touch(page, [moved(right, 20, -40), moved(right, 20, 60)]);
      expect(span(await places())).toBeLessThan(0.8 * span(zoomed));
      expect(await scene(page)).toBe(SEGMENT);
    });

    test("a tap on a field gives the keyboard to a real one", async ({ page, open }) => {
      await open(linkTo(SEGMENT));
      await inputBar(page).tap();
      await expect(inputBar(page)).toBeFocused();
      await page.keyboard.insertText("e = 2 d"); // As a phone's keyboard does, with no keys.
      await page.keyboard.press("Enter");
      expect(await valueOf(page, "e")).toBe(26);
    });

    test("a character is walked with no keys", async ({ page, open }) => {
      await open("lesson=terrain");
      await button(page, "Search").tap();
      await page.keyboard.insertText("walk");
      await page.getByRole("dialog").getByRole("button", { name: /^Walk/ }).first().tap();
      const before = await scene(page);
      await button(page, "Walk forwards").tap();
      await expect.poll(() => scene(page)).not.toBe(before);
      await button(page.getByRole("region", { name: "Picture" }), "Stop walking").tap();
      await expect(button(page, "Walk forwards")).toHaveCount(0);
    });

    test("a swipe scrolls the lessons, and opens none", async ({ page, open }) => {
      await open();
      const card = page.getByRole("button", { name: /^Dot product/ });
      const from = await middleOf(card);
      await touch(page, [from, moved(from, 0, -150)]);
      await expect.poll(async () => (await middleOf(card)).y).toBeLessThan(from.y - 100);
      await expect(button(page, "New scene")).toBeAttached();
    });
  });
}
