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

/** Opens an empty scene as a file would. */
export function openEmpty(app, name) {
  return app.call("scene.load", JSON.stringify({ format: "hangar-scene", name, render: {} }));
}

/** All the values in one of the page's object stores. Blobs become their size. */
export function stored(page, database, store) {
  return page.evaluate(
    async ([database, store]) => {
      const { openDB } = await import("./vendor/idb.js");
      const connection = await openDB(database);
      const values = await connection.getAll(store);
      connection.close();
      return values.map((value) => (value.blob ? { ...value, blob: value.blob.size } : value));
    },
    [database, store],
  );
}

export async function openRecent(page) {
  await page.locator("#open").click();
  await page.locator("#open-recent").click();
  return page.getByRole("dialog", { name: "Recent scenes" });
}

/** Whether the page would have the browser ask before closing. */
export function asksBeforeClosing(page) {
  return page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}
