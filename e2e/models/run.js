// Run through `python3 tests/run.py models FOLDER [NAME...]`. docs/importing.md has the format.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { openTab, pickFolder } from "../bench/tabs.js";
import config from "../playwright.config.js";
import { clipDifferences, differences, measure } from "./compare.js";

/** What is wrong with one model, as a scene shows it. */
async function faultsOf(app, ref, expected) {
  await app.call("scene.clear");
  await app.page.evaluate(() => Object.assign(longest, { own: 0, whole: 0 }));
  const id = await app.call("scene.add", "Model", { asset: ref });
  const { own } = await app.page.evaluate(() => longest);
  const info = await app.call("assets.info", ref);
  const shape = async () => measure(await app.page.evaluate(triangles, id));

  const faults = [
    ...differences(await shape(), expected),
    ...clipDifferences(info.clips, expected.clips),
  ];
  if (info.triangles !== expected.triangles) {
    faults.push(`it has ${info.triangles} triangles, not ${expected.triangles}`);
  }
  for (const pose of expected.poses ?? []) {
    const clip = info.clips[pose.clip]?.name;
    await app.call("scene.set", id, { clip, clipTime: pose.time });
    const lines = differences(await shape(), pose);
    faults.push(...lines.map((line) => `in ${clip} at ${pose.time} s, ${line}`));
  }
  return { faults, longestTaskMs: own };
}

const triangles = (id) => hangar.scene.triangles(id);

const [folder, ...names] = process.argv.slice(2);
const models = Object.entries(JSON.parse(readFileSync(`${folder}/expected.json`)).models).filter(
  ([path]) => names.length === 0 || names.some((name) => path.includes(name)),
);

const browser = await chromium.launch(config.use.launchOptions);
const app = await openTab(browser, { width: 640, height: 400 });
await app.open();
await pickFolder(app.page, folder);
await app.page.evaluate(async () => {
  await hangar.files.add(picked);
  await hangar.idle();
  window.longest = await probe.watchTasks()();
});
const top = await app.page.evaluate(() => picked[0].path.split("/")[0]);

let failed = 0;
for (const [path, expected] of models) {
  const ref = `@project/${top}/${path}`;
  const { faults, longestTaskMs } = await faultsOf(app, ref, expected).catch((error) => ({
    faults: [error.message.split("\n")[0]],
  }));
  const timing = longestTaskMs ? `  (longest task ${Math.round(longestTaskMs)} ms)` : "";
  console.log(`${faults.length > 0 ? "DIFFERS" : "matches"}  ${path}${timing}`);
  for (const fault of faults) console.log(`           ${fault}`);
  if (faults.length > 0) failed++;
}
console.log(`${models.length - failed} of ${models.length} models match.`);
await browser.close();
process.exit(failed === 0 && models.length > 0 ? 0 : 1);
