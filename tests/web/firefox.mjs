// A short run in Firefox, which Playwright cannot drive as Debian builds it. It needs a display.

import assert from "node:assert/strict";

import puppeteer from "puppeteer-core";

import { onPath, ROOT } from "./browser.mjs";
import { desktop, linkTo, portOf, SEGMENT, serve } from "./support.mjs";

const server = await serve(`${ROOT}/build/web`, 0);
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: onPath("firefox-esr"),
  headless: false,
  extraPrefsFirefox: { "webgl.force-enabled": true },
});
try {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  await page.setViewport({ width: 1280, height: 720 });
  const open = async (address) => {
    await page.goto("about:blank");
    await page.goto(address);
    await page.evaluate(() => plumbline.ready);
  };
  const valueOf = (name) => page.evaluate((key) => plumbline.values().objects[key].value, name);
  const site = `http://127.0.0.1:${portOf(server)}/index.html`;

  await open(`${site}#${linkTo(SEGMENT)}`);
  assert.equal(await valueOf("d"), 13);
  const { x, y, width, height } = await (await page.$$("[data-role=handle]"))[1].boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 70, y + height / 2, { steps: 4 });
  await page.mouse.up();
  const dragged = await valueOf("B");
  assert.notDeepEqual(dragged, [3, 4, 12]);
  await page.click("[aria-label='Input bar'] input");
  await page.keyboard.type("e = 6 * 7\n");
  await page.reload();
  await page.evaluate(() => plumbline.ready);
  assert.deepEqual([await valueOf("B"), await valueOf("e")], [dragged, 42]);

  for (const address of [`${site}#lesson=terrain&lang=ja`, `file://${ROOT}/build/web/plumbline.html#lesson=terrain`]) {
    await open(address);
    assert.deepEqual(
      await page.evaluate(() => plumbline.values()),
      JSON.parse(desktop("eval", "lesson:terrain", "--json")),
    );
  }
  await new Promise((drawn) => setTimeout(drawn, 3000));
  await page.screenshot({ path: `${ROOT}/build/firefox.png` });
  assert.deepEqual(errors, []);
  console.log(`${await browser.version()} passed. Its last picture is build/firefox.png.`);
} finally {
  await browser.close();
  server.close();
}
