// Run through `python3 tests/run.py e2e`, which builds the site, serves it and finds a browser.
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "**/*.spec.js",
  outputDir: "../build/e2e/results",
  reporter: [["list"], ["json", { outputFile: "../build/e2e/report.json" }]],
  forbidOnly: Boolean(process.env.CI),
  // One test leaves much of a second core idle, while it compiles shaders or waits for a frame.
  workers: 2,
  retries: 0,
  // WebGL runs on the CPU, which may be busy.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: process.env.HANGAR_URL,
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.HANGAR_CHROMIUM || undefined,
      args: [
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
      ],
    },
  },
});
