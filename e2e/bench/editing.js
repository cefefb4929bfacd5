import { closeTabs, openTab, sceneText } from "./tabs.js";

/** A tab with `count` boxes at the top level, all out of view. */
async function openSiblings(browser, count) {
  const app = await openTab(browser, { width: 640, height: 400 });
  await app.open();
  const nodes = Array.from({ length: count }, (_, at) => ({
    type: "Primitive",
    id: at + 1,
    position: [at % 300, at / 300, -1e4],
  }));
  await app.call("scene.load", sceneText(nodes));
  await app.call("stored");
  return app;
}

/** Gives a function that runs another, and gives the main thread's CPU time for it. */
async function cpuTimer(app) {
  const devTools = await app.page.context().newCDPSession(app.page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () => {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  return async (work) => {
    const before = await busyMs();
    await work();
    return (await busyMs()) - before;
  };
}

/** For 300 moves, each stored and drawn before the next. */
async function timeMoves(browser, count) {
  const app = await openSiblings(browser, count);
  const timed = await cpuTimer(app);
  const took = await timed(() =>
    app.page.evaluate(async (count) => {
      for (let move = 0; move < 300; move++) {
        hangar.scene.set(1 + ((move * 7919) % count), { position: [move, 0, -1e4] });
        await hangar.stored();
        await hangar.idle();
      }
    }, count),
  );
  await closeTabs(browser);
  return took;
}

/** The main thread's CPU time for each step on `count` siblings, with its frames and autosave. */
async function timeRearranging(browser, count) {
  const app = await openSiblings(browser, count);
  const timed = await cpuTimer(app);
  const select = (step) =>
    app.page.evaluate((step) => {
      hangar.selection.set(hangar.scene.children().filter((_, at) => at % step === 0));
      return hangar.idle().then(hangar.stored);
    }, step);
  await app.canvas("editor").focus();
  const press = async (keys, childrenAfter) => {
    const took = await timed(async () => {
      await app.page.keyboard.press(keys);
      await app.idle();
      await app.page.evaluate(() => hangar.stored());
    });
    const children = await app.page.evaluate(() => hangar.scene.children().length);
    if (children !== childrenAfter) throw new Error(`${keys} left ${children} nodes`);
    return took;
  };
  await select(1);
  const group = await press("Control+g", 1);
  const undo = await press("Control+z", count);
  await select(2);
  const remove = await press("Delete", count / 2);
  await closeTabs(browser);
  return { group, undo, remove };
}

/** For 100 strokes of five cells' radius, each stored and drawn before the next. */
async function timeStrokes(browser, cells) {
  const app = await openTab(browser, { width: 640, height: 400 });
  await app.open();
  await app.call("scene.clear");
  await app.call("terrain.create", { size: cells * 8, cells, landform: "hills" });
  await app.call("view.look", { eye: [256, 200, 600], target: [256, 256, 0], orthoHeight: 300 });
  await app.call("stored");
  const timed = await cpuTimer(app);
  const took = await timed(() =>
    app.page.evaluate(async () => {
      for (let stroke = 0; stroke < 100; stroke++) {
        const y = 180 + ((stroke * 37) % 150);
        const points = [
          [200, y],
          [300, y],
        ];
        await hangar.terrain.stroke({ tool: stroke % 2 ? "lower" : "raise", points, radius: 40 });
        await hangar.stored();
        await hangar.idle();
      }
    }),
  );
  await closeTabs(browser);
  return took / 100;
}

export async function measureSculpting(browser) {
  const small = await timeStrokes(browser, 64);
  const large = await timeStrokes(browser, 512);
  return { strokeGrowth: large / small, strokeAt64CellsMs: small, strokeAt512CellsMs: large };
}

export async function measureGrouping(browser) {
  const small = await timeRearranging(browser, 10_000);
  const large = await timeRearranging(browser, 100_000);
  const rows = { groupGrowth: 0 };
  for (const step of Object.keys(small)) {
    rows.groupGrowth = Math.max(rows.groupGrowth, large[step] / small[step]);
    rows[`${step}At10000NodesMs`] = small[step];
    rows[`${step}At100000NodesMs`] = large[step];
  }
  return rows;
}

export async function measureEditing(browser) {
  const small = await timeMoves(browser, 1000);
  const large = await timeMoves(browser, 100_000);
  return { editGrowth: large / small, movesAt1000NodesMs: small, movesAt100000NodesMs: large };
}
