// Projects in the browser's storage, through real reloads and tabs. What is stored, and when, is
// tested in tests/editor/project/storage_test.cpp.
import { App, expect, test } from "./support/fixture.js";
import {
  asksBeforeClosing,
  edit,
  edits,
  holdUp,
  openEmpty,
  openRecent,
  openTab,
  reload,
  storedTexts,
} from "./support/storage.js";

test.use({ viewport: { width: 800, height: 480 } });

const parts = (page) => storedTexts(page, "parts/");
const entries = (page) => storedTexts(page, "project/");

test("a reload brings back scene and camera, and nothing of Play", async ({ app, page }) => {
  await expect(page.locator("#save-state")).toHaveText("");
  await edit(app, "Ящик");
  await expect(page.locator("#save-state")).toHaveText("Saved");
  const unmoved = await app.call("scene.save");
  await app.call("view.look", { eye: [3, -4, 5], target: [0, 0, 1] });
  const before = await app.call("scene.save");
  expect(before).not.toBe(unmoved);
  // Nobody asks for this to be stored.
  await expect.poll(async () => (await parts(page)).join()).toContain('"eye":[3.0,-4.0,5.0]');

  await page.evaluate(() => {
    hangar.game.play();
    hangar.scene.clear();
    hangar.view.look({ eye: [9, 9, 9], target: [0, 0, 0] });
    return hangar.stored();
  });
  await reload(app);
  expect(await app.call("scene.save")).toBe(before);
  await expect(page.locator(".toast")).toHaveCount(0);

  // A view that changed just now is sent off as the page goes.
  await app.call("stored");
  const [moved] = await Promise.all([
    page.evaluate(() => {
      hangar.view.look({ eye: [1, 2, 3], target: [0, 0, 0] });
      location.reload();
      return hangar.scene.save();
    }),
    page.waitForEvent("load"),
  ]);
  expect(await app.call("scene.save")).toBe(moved);
  expect(await entries(page)).toHaveLength(1);
});

test("a hidden tab stores each edit with no frame and no timer", async ({ app, page }) => {
  await app.call("stored");
  await page.evaluate(() => {
    Object.defineProperty(document, "visibilityState", { value: "hidden" });
    document.dispatchEvent(new Event("visibilitychange"));
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      window[name] = () => 0;
    }
    for (const name of ["a", "b", "c"]) hangar.scene.add("Group", { name });
    hangar.history.undo();
  });
  await expect(page.locator("#save-state")).toHaveText("Saved");
  await reload(app);
  expect(await edits(app)).toEqual(["a", "b"]);
});

test("the browser asks before closing only while an edit is not stored", async ({ app, page }) => {
  expect(await asksBeforeClosing(page)).toBe(false);
  await edit(app, "a");
  expect(await asksBeforeClosing(page)).toBe(false);

  await holdUp(page, "texts");
  await app.call("scene.add", "Group", { name: "b" });
  await expect(page.locator("#save-state")).toHaveText(/Saving…|Not saved/);
  await page.locator("#wordmark").click(); // Browsers ask only someone who has used the page.
  const asking = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asking).type()).toBe("beforeunload");
  await (await asking).dismiss();

  await page.evaluate(() => (window.letGo = true));
  await expect(page.locator("#save-state")).toHaveText("Saved");
  expect(await asksBeforeClosing(page)).toBe(false);
});

test("Recent projects lists those that were edited, to go back to or delete", async ({
  app,
  page,
}) => {
  const markup = "<img src=x onerror=alert(1)>";
  await edit(app, "first");
  await openEmpty(app, "Only looked at");
  await openEmpty(app, markup);
  await edit(app, "second");
  await openEmpty(app, "Just opened");
  await app.call("stored");
  await reload(app);
  expect(JSON.parse(await app.call("scene.save")).name).toBe("Just opened");
  expect(await entries(page)).toHaveLength(3);

  const dialog = await openRecent(page);
  await expect(dialog.locator(".name")).toHaveText([markup, "Hangar bay"]);
  await expect(dialog.locator("time").first()).toHaveText(/\d{4}.*\d\d:\d\d/);
  await expect(dialog.locator(".size").first()).toHaveText(/^[\d.]+ KB$/);
  await dialog.getByText("Hangar bay", { exact: true }).click();
  await expect(dialog).toBeHidden();
  expect(await edits(app)).toEqual(["first"]);
  await edit(app, "third");

  await app.click("menu/File");
  await app.click("command/file.recent");
  await expect(dialog.locator(".name")).toHaveText(["Hangar bay", markup]);
  const [open, other] = await dialog.getByRole("listitem").all();
  await expect(open.getByLabel("Delete")).toBeDisabled();
  await expect(other.getByText("Delete for good")).toBeHidden();
  await other.getByLabel("Delete").click();
  await other.getByText("Delete for good").click();
  await expect(dialog.locator(".name")).toHaveText(["Hangar bay"]);
  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
  expect((await parts(page)).join()).not.toContain("second");
});

test("a link is a new project, and its player stores nothing", async ({ app, page, context }) => {
  await edit(app, "sent");
  const [link, player] = [await app.call("link"), await app.call("link", { player: true })];
  await edit(app, "mine");
  await app.open(link);
  await expect.poll(() => edits(app)).toEqual(["sent"]);
  await edit(app, "theirs");
  await app.call("scene.rename", "From the link");
  await app.call("stored");
  await reload(app);
  expect(await edits(app)).toEqual(["sent", "theirs"]);
  const dialog = await openRecent(page);
  await expect(dialog.locator(".name")).toHaveText(["From the link", "Hangar bay"]);
  await dialog.getByText("Hangar bay", { exact: true }).click();
  await expect.poll(() => edits(app)).toEqual(["sent", "mine"]);

  const visitor = await context.browser().newContext();
  const shown = await openTab(visitor, player);
  await shown.dropFolder("damaged/intact");
  await edit(shown, "ignored");
  const traces = async () => [await indexedDB.databases(), sessionStorage.length];
  expect(await shown.page.evaluate(traces)).toEqual([[], 0]);
  await visitor.close();
});

for (const locks of ["with", "without"]) {
  test(`tabs never write into each other's projects, ${locks} Web Locks`, async ({ context }) => {
    if (locks === "without") await context.addInitScript(() => delete Navigator.prototype.locks);
    const first = await openTab(context);
    await edit(first, "shared");

    const second = await openTab(context);
    expect(await edits(second)).toEqual(["shared"]);
    await expect(second.page.locator(".toast")).toContainText("this is a copy");
    await edit(second, "second");
    await edit(first, "first");
    await reload(second);
    expect(await edits(second)).toEqual(["shared", "second"]);

    // A window that a page opens starts with its sessionStorage, as a duplicated tab does.
    const [copy] = await Promise.all([
      context.waitForEvent("page"),
      second.page.evaluate(() => void open(location.href)),
    ]);
    await copy.waitForURL(second.page.url());
    const duplicate = new App(copy);
    await duplicate.idle();
    await edit(duplicate, "duplicate");
    expect(await edits(duplicate)).toEqual(["shared", "second", "duplicate"]);
    await copy.close();

    await reload(first);
    expect(await edits(first)).toEqual(["shared", "first"]);
    const dialog = await openRecent(first.page);
    await expect(dialog.locator(".place")).toHaveText(["", "Open now", "In another tab"]);
    await expect(dialog.getByLabel("Delete").last()).toBeDisabled();
  });
}

test("a new tab goes on with the latest work once its tab has closed", async ({ app, context }) => {
  await edit(app, "work");
  await openEmpty(app, "Only looked at");
  await app.call("stored");
  await app.page.close();

  const later = await openTab(context);
  await edit(later, "more");
  expect(await edits(later)).toEqual(["work", "more"]);
  expect((await entries(later.page)).filter((entry) => JSON.parse(entry).edited)).toHaveLength(1);

  const stranger = await context.browser().newContext({ baseURL: later.page.url() });
  expect(await edits(await openTab(stranger))).toEqual([]);
  await stranger.close();
});

test("a project is stored afresh once the site's data has been cleared", async ({ app, page }) => {
  await edit(app, "before");
  await page.evaluate(async () => (await import("./vendor/idb.js")).deleteDB("hangar-texts"));
  await edit(app, "after");
  await reload(app);
  expect(await edits(app)).toEqual(["before", "after"]);
});

test("a full quota gives a lasting warning, until there is room", async ({ page, context }) => {
  const app = new App(page);
  const session = await context.newCDPSession(page);
  const origin = new URL(test.info().project.use.baseURL).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await app.open();
  const warning = page.locator("#storage-warning");

  await expect(edit(app, "a")).rejects.toThrow("storage is full");
  await expect(edit(app, "b")).rejects.toThrow("storage is full");
  await expect(warning).toContainText("your work is not being autosaved");
  await expect(page.locator("#save-state")).toHaveText("Not saved");
  expect(await asksBeforeClosing(page)).toBe(true);

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await expect(warning).toBeHidden();
  await reload(app);
  expect(await edits(app)).toEqual(["a", "b"]);
});

const UNAVAILABLE = {
  blocked: () => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  },
  hanging: () => {
    IDBFactory.prototype.open = () => ({
      __proto__: IDBOpenDBRequest.prototype,
      addEventListener() {},
    });
  },
};

for (const [how, script] of Object.entries(UNAVAILABLE)) {
  test(`the editor works, and warns, with storage that is ${how}`, async ({ page }) => {
    await page.addInitScript(script);
    const app = new App(page);
    await app.open();
    await app.call("scene.add", "Group", { name: "a" });
    await app.dropFolder("damaged/intact");
    expect(await edits(app)).toEqual(["a"]);
    expect((await app.call("assets.list")).some(({ ref }) => !ref.startsWith("@"))).toBe(true);
    await expect(page.locator("#storage-warning")).toContainText("storage is unavailable");
    await expect(page.locator("#save-state")).toHaveText("Not saved");
  });
}

test("after a trap the curtain leads back to the work", async ({ app, page, complaints }) => {
  complaints.allow(/RuntimeError/);
  const trap = () =>
    page.evaluate(() => {
      hangar.scene.add("Group", { name: "last" });
      const props = {
        get name() {
          throw new WebAssembly.RuntimeError("unreachable");
        },
      };
      return Promise.try(() => hangar.scene.add("Group", props)).catch(() => {});
    });
  const choose = (button) =>
    Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: button }).click()]);

  await trap();
  await expect(page.locator("#curtain")).toContainText("Your work is stored");
  await choose("Reload and continue");
  await app.idle();
  expect(await edits(app)).toEqual(["last"]);

  await trap();
  await choose("Start afresh");
  await app.idle();
  expect(await edits(app)).toEqual([]);
  await expect((await openRecent(page)).locator(".name")).toHaveText(["Hangar bay"]);
});
