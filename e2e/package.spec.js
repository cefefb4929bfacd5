import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { App, expect, test } from "./support/fixture.js";
import { unzipped } from "./support/zips.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Python with these arguments, in the folder that holds the unpacked package. */
const SERVERS = {
  "its own serve.py": (name) => [[`${name}/serve.py`, "--port", "0", "--no-open"], ""],
  "a plain web server, under a sub-path": (name) => [
    ["-m", "http.server", "--bind", "127.0.0.1", "0"],
    `${name}/`,
  ],
};

for (const [how, commandFor] of Object.entries(SERVERS)) {
  test(`the package does the main job from ${how}`, async ({ page }, testInfo) => {
    const printed = execFileSync("python3", ["serve.py", "--package"], { cwd: ROOT });
    const [, zip] = /The package is (.*hangar-\d+\.\d+\.\d+\.zip)/.exec(printed);
    const cwd = testInfo.outputPath("www");
    execFileSync("python3", ["-m", "zipfile", "-e", zip, cwd]);
    const [args, path] = commandFor(readdirSync(cwd)[0]);
    const server = spawn("python3", ["-u", ...args], { cwd, stdio: ["ignore", "pipe", "ignore"] });
    try {
      const url = /http:\/\/[\d.:]+\//.exec(await once(server.stdout, "data"))[0] + path;
      const app = new App(page);
      await app.open(`${url}?example=bay`);
      await app.dropFolder("calibration/install");
      await app.click("missions/MISSIONS/Single.01/data.tma");
      await app.call("scene.remove", await app.call("scene.find", "Arrow"));
      expect(unzipped(await app.exportForGame())).toContain("MISSIONS/Single.01/data.tma");

      await app.click("tab/Hierarchy", { button: "right" });
      const [manual] = await Promise.all([
        page.context().waitForEvent("page"),
        app.click("tab/manual"),
      ]);
      await expect(manual.locator(":target")).toHaveText("Hierarchy");
      expect(manual.url()).toMatch(/\/app-\w{16}\/manual\//);
      await manual.close();

      const link = await app.call("link");
      expect(link.startsWith(`${url}#`)).toBe(true);
      await app.call("scene.clear");
      await page.goto("about:blank");
      await app.open(link);
      expect(await app.call("scene.find", "Герой")).not.toBeNull();
      expect(await app.call("scene.find", "Arrow")).toBeNull();
    } finally {
      server.kill();
    }
  });
}
