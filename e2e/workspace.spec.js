// The layout, the tools and the script editor, worked with the real mouse and keys.
import { GLOBALS, INPUT, MATH, NODE_METHODS, VECTOR_METHODS } from "../shell/script/completions.js";
import { expect, test } from "./support/fixture.js";
import { reload } from "./support/storage.js";

const WINDOW = { width: 1366, height: 768 };
test.use({ viewport: WINDOW });

const shareOf = ({ width, height }) => (width * height) / (WINDOW.width * WINDOW.height);
const node = async (app, name) => app.call("scene.get", await app.call("scene.find", name));
const near = (numbers) => numbers.map((value) => expect.closeTo(value, 1));

async function press(app, keys) {
  await app.page.keyboard.press(keys);
  await app.idle();
}

test("panels are moved and maximised, stay so after a reload, and are reset", async ({
  app,
  page,
}) => {
  const usual = await app.find("scene-view");
  expect(shareOf(usual)).toBeGreaterThan(0.4);
  await expect(app.canvas("Game")).toBeInViewport({ ratio: 1 });
  await app.placeOf("assets/invitation");

  for (const panel of ["Assets", "Game"]) {
    await page.mouse.move(...(await app.placeOf(`panel/${panel}`)));
    await press(app, "Shift+Space");
    expect(shareOf(await app.find(`panel/${panel}`))).toBeGreaterThan(0.85);
    await expect(app.canvas("Game")).toBeVisible({ visible: panel === "Game" });
    await press(app, "Shift+Space");
  }

  await app.drag(await app.placeOf("tab/History"), await app.placeOf("panel/Game"));
  await expect(app.canvas("Game")).toBeHidden();
  await app.drag(await app.placeOf("tab/Game"), await app.placeOf("panel/Scene", [0.95, 0.5]));
  expect((await app.canvas("Game").boundingBox()).x).toBe(usual.x + usual.width / 2);
  const bar = await app.placeOf("bar/left");
  await app.drag(bar, [bar[0] + 40, bar[1]]);
  await app.click("tab/Console");
  await app.click("hierarchy/Walker");
  await press(app, "Control+g");
  await press(app, "y");
  await app.choose("View", "view.split2");
  await app.click("hierarchy.rest");

  const marks = [
    "panel/History",
    "panel/Game",
    "panel/Console",
    "scene-view/2",
    "hierarchy/Walker",
  ];
  const look = async () => ({
    places: await Promise.all(marks.map((name) => app.placeOf(name))),
    magnet: await page.screenshot({ clip: await app.find("button/tool.snap") }),
  });
  const arranged = await look();
  await app.call("stored");
  await reload(app);
  expect(await look()).toEqual(arranged);

  await app.choose("Window", "panel.reset");
  expect(await app.find("scene-view")).toEqual(usual);
});

test("the game gets the room in Play, its keys work anywhere, and × only hides it", async ({
  app,
  page,
}) => {
  const game = app.canvas("Game");
  const state = (name) => expect(page.locator("body")).toHaveAttribute("data-game", name);
  const small = await game.boundingBox();
  await app.click("hierarchy/Walker");
  await app.choose("Add", "add.driver");
  await app.click("hierarchy.search");
  await press(app, "Control+Enter");
  await expect(game).toBeFocused();
  const large = await game.boundingBox();
  expect(shareOf(large)).toBeGreaterThan(0.4);
  expect(large.width).toBeGreaterThan(1.3 * large.height);
  await press(app, "F10");
  await state("paused");
  await press(app, "Control+Shift+Enter");
  await state("editing");
  expect(await game.boundingBox()).toEqual(small);

  const opening = page.waitForEvent("popup");
  await page.getByRole("button", { name: "Pop out" }).click();
  const popup = await opening;
  await popup.locator("canvas").click();
  for (const [keys, name] of [
    ["Control+Enter", "playing"],
    ["F10", "paused"],
    ["Control+Shift+Enter", "editing"],
  ]) {
    await popup.keyboard.press(keys);
    await state(name);
  }

  await page.locator(".display").getByRole("button", { name: "Hide" }).click();
  await expect(game).toBeHidden();
  expect(await app.call("displays.list")).toEqual(["Game"]);
  await app.click("button/Show Again");
  await expect(game).toBeVisible();
});

test("a small window has every menu, also where one lies over the game", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 600 });
  const before = await app.call("scene.children");
  await app.click("menu/Add");
  await app.click("menu/Add");
  expect(await app.call("scene.children")).toEqual(before);

  await app.click("menu/Add");
  const [x, y] = await app.placeOf("command/add.font", [0.05, 0.5]);
  const game = await app.canvas("Game").boundingBox();
  expect([x < game.x + game.width, y > game.y]).toEqual([true, true]);
  await page.mouse.click(x, y);
  expect(await app.call("scene.children")).toHaveLength(before.length + 1);
});

test("a row of boxes is made with the Scene view's menu and tools", async ({ app, page }) => {
  const { keyboard, mouse } = page;
  const at = (point) => app.call("view.project", point);
  const rightClick = async (point) => mouse.click(...(await at(point)), { button: "right" });
  const positionOf = async (name) => (await node(app, name)).position;
  await app.call("scene.clear");
  await app.call("view.look", { eye: [2, -9, 7], target: [2, 0, 0] });

  await rightClick([-2, 0, 0]);
  await app.click("scene-view/add");
  await app.click("command/add.box");
  expect(await positionOf("Box")).toEqual(near([-2, 0, 0.5]));
  await press(app, "Control+d");
  await app.click("inspector/position.x");
  await keyboard.type("(1 + \n");
  await expect(page.locator(".toast")).toContainText("is not a number");
  await app.click("inspector/position.x");
  await keyboard.type("3 * 2 - 5\n");
  await press(app, "Shift+D");
  const [first, second, third] = await app.call("scene.children");
  const position = async (id) => (await app.call("scene.get", id)).position;
  expect(await position(third)).toEqual(near([4, 0, 0.5]));

  await press(app, "v");
  await app.drag(await at([3.6, -0.4, 1]), await at([1.4, 0.4, 1]));
  expect(await position(third)).toEqual(near([2, 1, 0.5]));
  await press(app, "w");
  await app.call("selection.set", [third, second, first]);
  for (const command of ["align.y.middle", "distribute.x"]) {
    await rightClick([-2, -0.5, 0.2]);
    await app.click("scene-view/arrange");
    await app.click(`command/${command}`);
  }
  expect([await position(second), await position(third)]).toEqual([
    near([0, 0, 0.5]),
    near([2, 0, 0.5]),
  ]);

  await press(app, "m");
  await keyboard.down("Control");
  await app.drag(await at([-2.4, -0.4, 1]), await at([-1.6, 0.4, 1]));
  await keyboard.up("Control");
  await app.placeOf("readout/1.41 m   X 1.00   Y 1.00   Z 0.00");

  await press(app, "Control+g");
  await app.choose("Add", "add.sphere");
  expect((await node(app, "Sphere")).parent).toBe(await app.call("scene.find", "Group"));
  await app.click("hierarchy/Group");
  await press(app, "Control+Shift+G");
  expect(await app.call("scene.children")).toHaveLength(4);
  await app.click("tab/History");
  await app.placeOf("history/Ungroup Group");

  // An orbit keeps its middle, and opens no menu.
  await app.choose("Add", "add.camera");
  const middle = await at([2, 0, 0]);
  await keyboard.down("Control");
  await app.drag(middle, [middle[0] + 120, middle[1]], "right");
  await keyboard.up("Control");
  expect(await app.find("scene-view/add")).toBeNull();
  expect(await at([2, 0, 0])).toEqual(near(middle));
  await app.click("button/tool.cameraToView");
  const [x, y, z] = await positionOf("Camera");
  expect([Math.hypot(x - 2, y), z]).toEqual(near([9, 7]));
  expect(Math.abs(x - 2)).toBeGreaterThan(1);

  // The third box is behind this eye.
  await press(app, "w");
  await app.call("view.look", { eye: [1, 0, 0.5], target: [-2, 0, 0.5] });
  await press(app, "5");
  await mouse.click(...(await at([0.5, 0.3, 0.2])));
  expect(await app.call("selection.get")).toEqual([second]);

  await app.call("view.look", { eye: [2, -9, 7], target: [2, 0, 0] });
  await app.choose("View", "view.split4");
  await mouse.click(...(await app.placeOf("scene-view/2", [0.5, 0.8])));
  await mouse.click(...(await at([-2, 0, 0.5])));
  expect(await app.call("selection.get")).toEqual([first]);
  expect(await at([-2, 0, -3])).toEqual(near(await at([-2, 0, 0.5])));
});

test("a building is found by its name, and leads to its model", async ({ app, page }) => {
  await app.click("shelves/Buildings");
  await app.placeOf("assets/demo");
  await app.click("assets/search");
  await page.keyboard.type("hangar");
  await press(app, "ArrowDown");
  await app.click("assets/add");
  const [placed] = await app.call("selection.get");
  expect(await app.call("scene.get", placed)).toMatchObject({
    asset: expect.stringMatching(/^@demo.*\.dat$/i),
  });

  await app.click("hierarchy.rest");
  await app.click("hierarchy.search");
  await page.keyboard.type(".dat\n");
  expect(await app.call("selection.get")).toEqual([placed]);
  expect(await app.find("hierarchy/Walker")).toBeNull();

  await app.click("inspector/asset/preview");
  await app.click("preview/link/@demo/fortif.rlb:hangar.msh");
  await app.placeOf("preview/wear");
});

test("a script is written, fails, and is found again from the console", async ({ app, page }) => {
  const { keyboard } = page;
  const loaded = () =>
    page.evaluate(() =>
      performance.getEntriesByType("resource").some(({ name }) => name.includes("codemirror")),
    );
  await app.choose("Add", "add.script");
  expect(await loaded()).toBe(false);
  await app.click("inspector/source");
  await expect(page.locator(".cm-content")).toBeFocused();
  expect(await loaded()).toBe(true);
  expect((await page.locator(".cm-content").boundingBox()).width).toBeGreaterThan(700);

  await keyboard.press("Control+a");
  await keyboard.type("function update()\nif true then\nnode:rem");
  await expect(page.getByRole("option", { selected: true })).toContainText("remove");
  await page.getByRole("option", { selected: true }).click();
  await keyboard.type("d()\nend\nend\n-- done");
  await keyboard.press("Tab");
  await keyboard.press("Tab");
  await keyboard.press("Shift+Tab");
  const source = "function update()\n  if true then\n    node:removed()\n  end\nend\n  -- done";
  expect((await app.idle().then(() => node(app, "Script"))).source).toBe(source);

  await keyboard.press("Control+Enter");
  await expect(page.locator(".toast")).toContainText("line 3");
  await press(app, "Control+Shift+Enter");
  await app.click("tab/Scene");
  await app.click("tab/Console");
  await app.placeOf("console/divider/Run 1");
  await app.click("console/Script");
  await expect(page.locator(".cm-lintRange-error")).toContainText("node:removed()");
  await expect(page.locator(".cm-activeLineGutter", { hasText: "3" })).toBeVisible();

  await keyboard.press("Control+f");
  await keyboard.type("node:removed\n");
  await keyboard.press("Escape");
  await page.evaluate(() => navigator.clipboard.writeText("print\t"));
  await keyboard.press("Control+v");
  await expect(page.locator(".cm-lintRange-error")).toHaveCount(0);
  await app.call("stored");
  await reload(app);
  expect((await node(app, "Script")).source).toBe(source.replace("node:removed", "print\t"));
});

test("Lua has every name that the editor completes", async ({ app }) => {
  const names = [
    ["", GLOBALS],
    ["input.", INPUT],
    ["math.", MATH],
    ["node.", NODE_METHODS],
    ["vec(1, 0, 0).", VECTOR_METHODS],
  ].flatMap(([owner, lines]) => lines.map(([name]) => owner + name));
  const checks = names.map((name) => `self.name = "${name}" assert(${name})`);
  const source = [...checks, 'self.name = "all"'].join("\n");
  const script = await app.call("scene.add", "Script", { source });
  await app.call("game.step");
  expect((await app.call("scene.get", script)).name).toBe("all");
});
