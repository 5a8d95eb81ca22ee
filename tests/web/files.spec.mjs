import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

import {
  button,
  choose,
  downloaded,
  drop,
  enter,
  expect,
  linkTo,
  reload,
  ROOT,
  scene,
  SEGMENT,
  test,
  valueOf,
} from "./support.mjs";

/** A ramp over the square from 0 to 4, on which z = x/4. */
const RAMP = "v 0 0 0\nv 4 0 1\nv 4 4 1\nv 0 4 0\nf 1 2 3\nf 1 3 4\n";
const ON_RAMP = 'M = mesh("ramp.obj")\nP = (2, 1, 3)\nh = height(P, M)\n';

const panel = (page) => page.getByRole("region", { name: "Right panel" });

test("a scene opens by the picker with its mesh, outlasts a reload, and saves by download", async ({ page, open }) => {
  await open();
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a file").click()]);
  const file = (name, bytes) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
  await picker.setFiles([file("ramp.obj", RAMP), file("坂 1.plumb", Buffer.from(`\uFEFF${ON_RAMP}`, "utf16le"))]);
  await expect(page).toHaveTitle("坂 1.plumb - Plumbline");
  expect(await valueOf(page, "h")).toBe(0.5);
  await enter(page, "g = 4 h");
  await expect.poll(() => page.evaluate(async () => (await indexedDB.databases()).length)).toBe(1);
  await reload(page);
  expect(await valueOf(page, "g")).toBe(2);
  const { name, bytes } = await downloaded(page, () => page.keyboard.press("Control+s"));
  expect(name).toBe("坂 1.plumb");
  expect(bytes.toString()).toContain(`${ON_RAMP}g = 4 h\n`);
  await expect(page).toHaveTitle("坂 1.plumb - Plumbline");
});

test("a linked scene takes the mesh that it lacks when that is dropped", async ({ page, open }) => {
  await open(linkTo(ON_RAMP));
  await expect(panel(page)).toContainText("ramp.obj");
  await drop(page, { "ramp.obj": RAMP });
  await expect(button(page, "h: 0.5")).toBeAttached();
  expect(await scene(page)).toBe(ON_RAMP);
});

test("a glTF model with Draco's compression opens, with its buffer beside it", async ({ page, open }, info) => {
  writeFileSync(info.outputPath("ramp.obj"), RAMP);
  execFileSync("draco_encoder", ["-i", info.outputPath("ramp.obj"), "-o", info.outputPath("ramp.drc"), "-qp", "0"]);
  const packed = readFileSync(info.outputPath("ramp.drc"));
  const draco = "KHR_draco_mesh_compression";
  const model = {
    asset: { version: "2.0" },
    extensionsUsed: [draco],
    extensionsRequired: [draco],
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [
      {
        primitives: [
          {
            attributes: { POSITION: 0 },
            indices: 1,
            extensions: { [draco]: { bufferView: 0, attributes: { POSITION: 0 } } },
          },
        ],
      },
    ],
    accessors: [
      { componentType: 5126, count: 4, type: "VEC3" },
      { componentType: 5123, count: 6, type: "SCALAR" },
    ],
    bufferViews: [{ buffer: 0, byteLength: packed.length }],
    buffers: [{ uri: "ramp.bin", byteLength: packed.length }],
  };
  await open();
  await drop(page, { "ramp.bin": packed, "ramp.gltf": JSON.stringify(model) });
  await expect(page).toHaveTitle(/^ramp.gltf/);
  await enter(page, "S = area(M)");
  expect(await valueOf(page, "S")).toBeCloseTo(4 * Math.sqrt(17), 9);
});

test("a large mesh is made in slices, with progress, and can be cancelled", async ({ page, open }) => {
  await open(linkTo("M = hills(1, 1200, 1, 30)\n"));
  await button(page, "Cancel (Esc)").click();
  await expect(panel(page)).toContainText("cancelled");
  await page.evaluate(() => plumbline.setScene("M = hills(1, 2000, 1, 30)\n"));
  await expect(panel(page)).toContainText("would pass the limit of 4");
});

test("a dropped trace shows its wrong claim, and says that following is for the desktop", async ({ page, open }) => {
  await open();
  await expect(page.getByText(/Two things need the desktop program: hunt/)).toBeAttached();
  await drop(page, { "game.plumbtrace": readFileSync(`${ROOT}/tests/formats/1/trace.plumbtrace`) });
  await expect(page.getByRole("slider", { name: "Timeline" })).toHaveAttribute("aria-valuemax", "3");
  await expect(button(page, "Next mark")).toBeEnabled();
  await page.keyboard.press("n");
  await expect(panel(page)).toContainText("game.c:");
  await page.keyboard.press("End");
  await expect(page.getByRole("status")).toContainText("needs the desktop program");
});

test("a file that is not a scene gets a message, and changes nothing", async ({ page, open }) => {
  await open(linkTo(SEGMENT));
  await drop(page, { "broken.stl": "solid a\nfacet normal 0 0" });
  await expect(page.getByRole("status")).toContainText("broken.stl");
  expect(await scene(page)).toBe(SEGMENT);
});

test("a figure is exported in each format", async ({ page, open }) => {
  await open("lesson=point-plane");
  const exported = async (format) => {
    await choose(page, "File", "Export the picture…");
    await button(page, format).click();
    await page.getByRole("textbox", { name: "Size in pixels" }).fill("800x600");
    return downloaded(page, () => button(page, "Save").click());
  };
  expect((await exported("SVG")).bytes.toString()).toMatch(/<svg[^>]* width="800".*12√11/s);
  expect((await exported("TikZ")).bytes.toString()).toContain("\\begin{tikzpicture}");
  const { name, bytes } = await exported("PNG");
  expect([name, bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual(["point-plane.png", 800, 600]);
  expect(bytes.length).toBeGreaterThan(20_000); // A blank one has about 3,000.
});

test("a worksheet is printed, or saved", async ({ page, open }) => {
  await open("lesson=point-plane");
  await page.keyboard.press("Control+p");
  await button(page, "Print…").click();
  await expect(page.frameLocator("iframe").locator("body")).toContainText("Find its distance from");
  await page.keyboard.press("Control+p");
  await button(page, "Save it…").click();
  const { name, bytes } = await downloaded(page, () => page.keyboard.press("Enter"));
  expect(name).toBe("worksheet.html");
  expect(bytes.toString()).toContain("Find its distance from");
});

test("the libraries' notices go with the page", async ({ page, open }) => {
  await open();
  await page.keyboard.press("Control+k");
  await page.keyboard.type("licences");
  const { bytes } = await downloaded(page, () => page.keyboard.press("Enter"));
  for (const name of ["GNU LESSER GENERAL PUBLIC LICENSE", "gmp_6", "SIL OPEN FONT LICENSE", "Omar Cornut", "Nayuki"])
    expect(bytes.toString().toLowerCase()).toContain(name.toLowerCase());
});
