// Run through `python3 tests/run.py bench [PART...]`. docs/performance.md has the method.
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { measureDownload } from "./download.js";
import { measureEditing, measureGrouping, measureSculpting } from "./editing.js";
import { measureField, measureParticles } from "./field.js";
import { measureDropGrowth, measureInstall } from "./install.js";
import { measureCrowd, measureImport } from "./models.js";
import { closeTabs } from "./tabs.js";

const PARTS = {
  field: measureField,
  particles: measureParticles,
  crowd: measureCrowd,
  import: measureImport,
  editing: measureEditing,
  grouping: measureGrouping,
  sculpting: measureSculpting,
  install: measureInstall,
  growth: measureDropGrowth,
  download: measureDownload,
};
const AT_LEAST = {
  fieldVsInstanced: 4,
  fieldVsInstancedAllThreads: 2,
  wholeFrameVsBest: 1.2,
  crowdVsThree: 5,
  importVsThree: 1,
  busyTicksPerSecond: 55,
};
const AT_MOST = {
  fieldDrawCalls: 100,
  tenfoldGrowth: 11,
  editGrowth: 3,
  groupGrowth: 15,
  strokeGrowth: 3,
  dropBytesShare: 0.02,
  longestTaskMs: 50,
  heapMiB: 256,
  heapSecondRoundGrowthMiB: 0,
  firstVisitKiB: 3000,
};

/** A goal that is missed fails the run. */
function judge(key, value) {
  const verdict = (goal, holds) => {
    if (!holds) process.exitCode = 1;
    return `${goal.padEnd(14)}${holds ? "holds" : "MISSED"}`;
  };
  if (key in AT_LEAST) return verdict(`at least ${AT_LEAST[key]}`, value >= AT_LEAST[key]);
  return key in AT_MOST ? verdict(`at most ${AT_MOST[key]}`, value <= AT_MOST[key]) : "";
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part '${unknown}'. They are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}

const browser = await chromium.launch(config.use.launchOptions);
const rows = {};
for (const name of chosen) {
  for (const [key, value] of Object.entries(await PARTS[name](browser))) {
    rows[key] = Number(value.toPrecision(4));
    console.log(`${key.padEnd(28)}${String(rows[key]).padStart(10)}  ${judge(key, value)}`);
  }
  await closeTabs(browser);
}
writeFileSync("build/bench.json", `${JSON.stringify(rows, null, 2)}\n`);
console.log(`Chromium ${browser.version()}. The figures are in build/bench.json.`);
await browser.close();
