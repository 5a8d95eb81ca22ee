import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";

import {
  BLUE,
  drag,
  expect,
  handle,
  middleOf,
  portOf,
  ROOT,
  sceneIn,
  SEGMENT,
  serve,
  shareOfColour,
  test as base,
} from "./support.mjs";

const test = base.extend({
  /** Shows a school's own page, whose server has the site under plumbline/. */
  show: async ({ page }, use, info) => {
    mkdirSync(info.outputDir, { recursive: true });
    symlinkSync(`${ROOT}/build/web`, info.outputPath("plumbline"));
    const server = await serve(info.outputDir, 0);
    await use(async (body, script = "plumbline/embed.js") => {
      const head = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Notes</title><script src="${script}"></script>`;
      writeFileSync(
        info.outputPath("index.html"),
        `${head}<input aria-label="Name">${body}<div style="height: 3000px"></div>`,
      );
      await page.goto(`http://127.0.0.1:${portOf(server)}/`);
      await page.evaluate(() => Promise.all([...document.querySelectorAll("plumbline-scene")].map((one) => one.ready)));
    });
    server.closeAllConnections();
    server.close();
  },
});

const FIGURE = `<plumbline-scene id="a" style="height: 300px">
    A = (0, 0, 0)
    B = (3, 4, 12)
    d = distance(A, B)
  </plumbline-scene>`;

test("the manual's page and script work as they are written", async ({ page, show }) => {
  const manual = readFileSync(`${ROOT}/docs/sharing.md`, "utf8");
  const [html, script] = ["html", "js"].map((language) => manual.split(`\`\`\`${language}\n`)[1].split("```")[0]);
  await show(html.replace(/<script src="plumbline\/embed.js"><\/script>/, ""));
  await page.evaluate(`(async () => { ${script} })()`);
  const figure = page.locator("plumbline-scene").first();
  await expect(figure.getByRole("math", { name: "d = 7" })).toBeAttached();
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  await drag(page, handle(figure, "B"), 50, 0);
  const moved = await figure.evaluate((one) => one.values().objects.B.value);
  await expect.poll(() => Number(logged.at(-1))).toBeCloseTo(Math.hypot(...moved), 9);
});

test("several figures share a page, each with its own scene, members and change event", async ({ page, show }) => {
  await show(`${FIGURE}<plumbline-scene id="b" lesson="dot-product" style="height: 300px"></plumbline-scene>`);
  const [a, b] = [page.locator("#a"), page.locator("#b")];
  await page.evaluate(() => {
    window.changes = [];
    document.addEventListener("change", ({ target }) =>
      window.changes.push([target.id, target.values().objects.d.value]),
    );
  });
  expect(await a.evaluate((one) => [one.scene(), one.values().objects.d.value])).toEqual([SEGMENT, 13]);
  const lesson = await b.evaluate((one) => one.scene());
  expect(lesson).toContain("dot product");
  await expect(a.getByRole("math", { name: "d = 13" })).toBeAttached();

  await drag(page, handle(a, "B"), 50, 0);
  const [x, y, z] = await a.evaluate((one) => one.values().objects.B.value);
  const [id, distance] = (await page.evaluate(() => window.changes)).at(-1);
  expect(id).toBe("a");
  expect(distance).toBeCloseTo(Math.hypot(x, y, z), 12);
  expect(distance).not.toBe(13);
  expect(await b.evaluate((one) => one.scene())).toBe(lesson);

  await b.evaluate((one) => one.setScene("d = 6 * 7\n"));
  expect((await page.evaluate(() => window.changes)).at(-1)).toEqual(["b", 42]);
  await a.getByRole("link").hover();
  expect(sceneIn(await a.getByRole("link").getAttribute("href"))).toBe(await a.evaluate((one) => one.scene()));
  expect(await page.evaluate(() => [localStorage.length, location.hash, document.title])).toEqual([0, "", "Notes"]);
});

test("a figure leaves the wheel and the keys to its page until it is clicked", async ({ page, show }) => {
  await show(FIGURE);
  const span = async () => (await middleOf(handle(page, "A"))).y - (await middleOf(handle(page, "B"))).y;
  const before = await span();
  await page.getByRole("textbox", { name: "Name" }).pressSequentially("fifty");
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue("fifty");
  await page.mouse.move(200, 150);
  await page.mouse.wheel(0, 20);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(20);
  expect(await span()).toBeCloseTo(before, 0);

  await page.mouse.click(200, 150);
  await page.mouse.wheel(0, 300);
  await expect.poll(span).toBeLessThan(0.8 * before);
  expect(await page.evaluate(() => scrollY)).toBe(20);

  await page.mouse.click(200, 600);
  await page.mouse.move(200, 150);
  await page.mouse.wheel(0, 20);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(40);
});

test("the script may come from another site, with no special headers", async ({ page, show, site }) => {
  await show(FIGURE, `${site}embed.js`);
  expect(await page.locator("#a").evaluate((one) => one.values().objects.d.value)).toBe(13);
});

test("a page may have more figures than the browser has contexts", async ({ page, show }) => {
  await show(FIGURE.repeat(18));
  for (const index of [17, 0, 9]) {
    const figure = page.locator("plumbline-scene").nth(index);
    await figure.scrollIntoViewIfNeeded();
    await expect(figure.getByRole("alert")).toHaveCount(0);
    await expect.poll(() => shareOfColour(page, handle(figure, "B"), BLUE)).toBeGreaterThan(0.2);
  }
});

test("a figure says what is wrong with it", async ({ page, show }) => {
  await show("<plumbline-scene>A = (1, 2</plumbline-scene>");
  await expect(page.getByText(/on line 1/).first()).toBeAttached();
  const outcome = await page.evaluate(() => {
    const figure = document.createElement("plumbline-scene");
    figure.setAttribute("lesson", "vectros");
    document.body.prepend(figure);
    return figure.ready.catch(String);
  });
  expect(outcome).toContain("did you mean lesson:vectors");
  await expect(page.getByRole("alert")).toContainText("no such lesson");
});

test("a figure that is taken out stops, and comes back as it was", async ({ page, show }) => {
  await show(FIGURE);
  const text = await page.evaluate(async () => {
    const figure = document.querySelector("plumbline-scene");
    const context = figure.shadowRoot.querySelector("canvas").getContext("webgl2");
    figure.setScene("d = distance((0, 0, 0), (0, 0, 42))\n");
    figure.remove();
    while (!context.isContextLost()) await new Promise((later) => setTimeout(later, 20));
    document.body.prepend(figure);
    await figure.ready;
    return figure.scene();
  });
  expect(text).toBe("d = distance((0, 0, 0), (0, 0, 42))\n");
  await expect(page.getByRole("math", { name: "d = 42" })).toBeAttached();
});

test("a figure with panels opens the manual that is beside its script", async ({ page, context, show }) => {
  await show(`<plumbline-scene panels lesson="dot-product" style="height: 600px"></plumbline-scene>`);
  await page.getByRole("button", { name: "File", exact: true }).focus();
  await page.keyboard.press("F1");
  const opening = context.waitForEvent("page");
  await page.getByRole("button", { name: "Open the manual" }).click();
  await expect(await opening).toHaveURL(new URL("plumbline/manual/index.html", page.url()).href);
});
