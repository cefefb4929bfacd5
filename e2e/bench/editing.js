import { closeTabs, openTab, sceneText } from "./tabs.js";

/** The main thread's CPU time for 1,000 moves, each stored before the next. Nothing is drawn. */
async function timeMoves(browser, count) {
  const app = await openTab(browser, { width: 640, height: 400 });
  await app.open();
  const nodes = Array.from({ length: count }, (_, at) => ({
    type: "Primitive",
    id: at + 1,
    position: [at % 300, at / 300, -1e4],
  }));
  await app.call("scene.load", sceneText(nodes));
  await app.call("stored");
  await app.page.evaluate(() => probe.holdClock());

  const devTools = await app.page.context().newCDPSession(app.page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () => {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const before = await busyMs();
  await app.page.evaluate(async (count) => {
    for (let move = 0; move < 1000; move++) {
      hangar.scene.set(1 + ((move * 7919) % count), { position: [move, 0, -1e4] });
      await hangar.stored();
    }
  }, count);
  const took = (await busyMs()) - before;
  await closeTabs(browser);
  return took;
}

export async function measureEditing(browser) {
  const small = await timeMoves(browser, 1000);
  const large = await timeMoves(browser, 100_000);
  return { editGrowth: large / small, movesAt1000NodesMs: small, movesAt100000NodesMs: large };
}
