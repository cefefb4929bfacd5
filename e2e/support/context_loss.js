/** Call it before the page opens. Gives a function that loses the context and one that restores it. */
export async function contextSwitches(page) {
  await page.addInitScript(() => {
    const { getContext } = OffscreenCanvas.prototype;
    OffscreenCanvas.prototype.getContext = function (...args) {
      const context = getContext.apply(this, args);
      window.switchboard ??= context.getExtension("WEBGL_lose_context");
      return context;
    };
  });
  const flip = (call, state) => async () => {
    await page.evaluate((name) => switchboard[name](), call);
    await page.locator("#context-notice").waitFor({ state });
  };
  return { lose: flip("loseContext", "visible"), restore: flip("restoreContext", "hidden") };
}
