// The start, the demo in Play, and an install of the game's size.
import { placeOfHero } from "../support/demo.js";
import { heapOf, openPlayer, openTab, pickFolder } from "./tabs.js";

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
  return { dropBytesShare, openMissionMs, openingLongestTaskMs: await longestTask() };
}

/** Ten seconds, from the press of Play. A script counts the ticks. */
async function playDemo() {
  const counter = hangar.scene.add("Group");
  const source = "function update() node.position = node.position + vec(1, 0, 0) end";
  hangar.scene.add("Script", { source }, counter);
  await hangar.idle();
  const longestTask = probe.watchTasks();
  const [start, { frames }] = [probe.now(), hangar.stats()];
  hangar.game.play();
  await new Promise((resolve) => setTimeout(resolve, 10_000));
  const seconds = (probe.now() - start) / 1000;
  const rows = {
    busyTicksPerSecond: hangar.scene.get(counter).position[0] / seconds,
    busyFramesPerSecond: (hangar.stats().frames - frames) / seconds,
    playingLongestTaskMs: await longestTask(),
  };
  hangar.game.stop();
  return rows;
}

async function openAll() {
  for (const { ref } of missions) {
    await hangar.mission.open(ref);
    await hangar.idle();
  }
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
  const app = await openTab(browser, { width: 1366, height: 768 });
  const { page } = app;
  await app.open("./");
  const start = await page.evaluate(() => ({
    firstFrameMs: probe.firstPictureMs,
    demoDrawnMs: probe.now(),
  }));
  const pickMs = await timePick(app);
  const playing = await page.evaluate(playDemo);
  await app.call("scene.clear");
  await pickFolder(page, process.env.HANGAR_RETAIL_SCALE);
  const opening = await page.evaluate(dropAndOpen);

  const longestTaskMs = Math.max(opening.openingLongestTaskMs, playing.playingLongestTaskMs);

  const heapAfterRound = () => page.evaluate(openAll).then(() => heapOf(page));
  const heapMiB = await heapAfterRound();
  const heapSecondRoundGrowthMiB = (await heapAfterRound()) - heapMiB;
  return {
    ...playing,
    ...opening,
    longestTaskMs,
    heapMiB,
    heapSecondRoundGrowthMiB,
    ...start,
    pickMs,
  };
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
    return { ms: probe.now() - start, heapMiB: heapMiB(), entries: hangar.assets.list().length };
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
