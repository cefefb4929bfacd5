// For tests of what the browser keeps.
import { App } from "./fixture.js";

/** Another tab of the same browser profile. */
export async function openTab(context, url) {
  const app = new App(await context.newPage());
  await app.open(url);
  return app;
}

export async function reload(app) {
  await app.page.reload();
  await app.idle();
}

/** Adds a group, and waits until that is stored. */
export function edit(app, name) {
  return app.page.evaluate((name) => {
    hangar.scene.add("Group", { name });
    return hangar.stored();
  }, name);
}

/** The names of the groups that `edit` has added. */
export function edits(app) {
  return app.page.evaluate(() =>
    hangar.scene
      .children()
      .map((id) => hangar.scene.get(id))
      .filter(({ type }) => type === "Group")
      .map(({ name }) => name),
  );
}

/** Changes to a new project, whose one scene is empty and has not been edited. */
export async function openEmpty(app, name) {
  await app.call("project.create");
  return app.call("scene.load", JSON.stringify({ format: "hangar-scene", name, render: {} }));
}

/** The page's stored texts whose keys start with `prefix`. */
export function storedTexts(page, prefix) {
  return page.evaluate(async (prefix) => {
    const { openDB } = await import("./vendor/idb.js");
    const connection = await openDB("hangar-texts");
    const texts = await connection.getAll("texts", IDBKeyRange.bound(prefix, `${prefix}~`));
    connection.close();
    return texts;
  }, prefix);
}

/** Keeps the page's writes to one of its stores waiting, until `window.letGo` is set. */
export function holdUp(page, store) {
  return page.evaluate(async (name) => {
    const { openDB } = await import("./vendor/idb.js");
    const { store } = (await openDB(`hangar-${name}`)).transaction(name, "readwrite");
    // A transaction that goes on asking does not end.
    (async () => {
      while (!window.letGo) await store.count();
    })();
  }, store);
}

export async function openRecent(page) {
  await page.locator("#open").click();
  await page.locator("#open-recent").click();
  return page.getByRole("dialog", { name: "Recent projects" });
}

/** Whether the page would have the browser ask before closing. */
export function asksBeforeClosing(page) {
  return page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}
