// The start, and an install of the game's size.
import { placeOfHero } from "../support/demo.js";
import { openPlayer, openTab, pickFolder } from "./tabs.js";

async function dropAndOpen() {
  const longestTask = probe.watchTasks();
  const before = hangar.stats().bytesRead;
  await hangar.files.add(picked);
  const size = picked.reduce((sum, { blob }) => sum + blob.size, 0);
  const dropBytesShare = (hangar.stats().bytesRead - before) / size;
  await hangar.idle();

  window.missions = hangar.assets.list("mission").filter(({ ref }) => !ref.startsWith("@demo/"));
  const largest = missions.toSorted((a, b) => b.size - a.size)[0];
  const start = probe.now();
  await hangar.mission.open(largest.ref);
  await hangar.idle();
  const openMissionMs = probe.now() - start;
  const { own, whole } = await longestTask();
  return { dropBytesShare, openMissionMs, longestTaskMs: own, longestTaskWithWebGlMs: whole };
}

async function openAll() {
  for (const { ref } of missions) {
    await hangar.mission.open(ref);
    await hangar.idle();
  }
  return probe.heapMiB();
}

/** From a click on the Scene view until what it hit is drawn as selected. */
async function timePick(app) {
  await app.call("selection.set", []);
  await app.page.mouse.move(...(await app.page.evaluate(placeOfHero)));
  await app.idle();
  const start = performance.now();
  await app.page.mouse.down();
  await app.page.mouse.up();
  await app.idle();
  const took = performance.now() - start;
  if ((await app.call("selection.get")).length === 0) throw new Error("The click hit nothing.");
  return took;
}

export async function measureInstall(browser) {
  const app = await openTab(browser, { width: 1100, height: 640 });
  const { page } = app;
  await app.open("./");
  const start = await page.evaluate(() => ({
    firstFrameMs: probe.firstPictureMs,
    demoDrawnMs: probe.now(),
  }));
  const pickMs = await timePick(app);
  await app.call("scene.clear");
  await pickFolder(page, process.env.HANGAR_RETAIL_SCALE);
  const opening = await page.evaluate(dropAndOpen);

  await page.setViewportSize({ width: 360, height: 240 });
  const heapMiB = await page.evaluate(openAll);
  const heapSecondRoundGrowthMiB = (await page.evaluate(openAll)) - heapMiB;
  return { ...opening, heapMiB, heapSecondRoundGrowthMiB, ...start, pickMs };
}

/** The install, dropped as so many copies side by side. */
async function timeDrop(browser, copies) {
  const { page } = await openPlayer(browser);
  await pickFolder(page, process.env.HANGAR_RETAIL_SCALE);
  return page.evaluate(async (copies) => {
    const files = Array.from({ length: copies }).flatMap((_, copy) =>
      picked.map(({ path, blob }) => ({ path: `${copy}/${path}`, blob })),
    );
    const start = probe.now();
    await hangar.files.add(files);
    const [ms, heapMiB] = [probe.now() - start, probe.heapMiB()];
    return { ms, heapMiB, entries: hangar.assets.list().length };
  }, copies);
}

export async function measureDropGrowth(browser) {
  const [one, ten] = [await timeDrop(browser, 1), await timeDrop(browser, 10)];
  return {
    dropEntries: one.entries,
    dropMs: one.ms,
    dropHeapMiB: one.heapMiB,
    tenfoldDropEntries: ten.entries,
    tenfoldDropMs: ten.ms,
    tenfoldDropHeapMiB: ten.heapMiB,
  };
}
