import { chromiumOptions, ROOT } from "./browser.mjs";

export default {
  outputDir: `${ROOT}/build/web-tests`,
  reporter: "line",
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: Number(process.env.PLUMBLINE_PATIENCE_MS ?? 40_000) },
  use: {
    viewport: { width: 1280, height: 720 },
    locale: "en-GB",
    launchOptions: chromiumOptions(),
    actionTimeout: Number(process.env.PLUMBLINE_PATIENCE_MS ?? 40_000),
  },
};
