const SCRIPT = "/drawing/worker.js";

/** Like `addInitScript`, for the render worker of a page or of each page of a context. */
export function addWorkerScript(owner, ...scripts) {
  return owner.route(`**${SCRIPT}`, async (route) => {
    const response = await route.fetch();
    const body = `${scripts.map((script) => `(${script})();\n`).join("")}${await response.text()}`;
    await route.fulfill({ response, body });
  });
}

export const workerOf = (page) => page.workers().findLast((each) => each.url().endsWith(SCRIPT));

/** Runs in the worker, and keeps its WebGL contexts in `contexts`. */
export function keepContexts() {
  const { getContext } = OffscreenCanvas.prototype;
  self.contexts = [];
  OffscreenCanvas.prototype.getContext = function (...args) {
    contexts.push(getContext.apply(this, args));
    return contexts.at(-1);
  };
}

/** Gives a function that loses the context and one that restores it. It needs `keepContexts`. */
export function contextSwitches(page) {
  const flip = (call, state) => async () => {
    await workerOf(page).evaluate((name) => {
      self.switchboard ??= contexts[0].getExtension("WEBGL_lose_context");
      switchboard[name]();
    }, call);
    await page.locator("#context-notice").waitFor({ state });
  };
  return { lose: flip("loseContext", "visible"), restore: flip("restoreContext", "hidden") };
}
