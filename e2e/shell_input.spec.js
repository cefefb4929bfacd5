// What a canvas reports to the engine, heard by a stand-in for it.
import { test as base, expect } from "./support/fixture.js";

const PAGE = `<!doctype html><link rel="stylesheet" href="style.css"><link rel="icon" href="logo.svg">
  <button>Before</button><div class="stage"><canvas tabindex="0"></canvas></div><button>After</button>`;

function describe(input) {
  const held = Object.keys(input.modifiers ?? {}).filter((name) => input.modifiers[name]);
  const words = {
    key: () => [input.down ? "down" : "up", input.code, [...held, input.name].join("+")],
    move: () => ["move", "by", input.movement],
    press: () => ["press", input.button],
    release: () => ["release", input.button],
    wheel: () => [input.pinch ? "pinch" : "wheel", input.notches[1]],
    focus: () => [input.focused ? "focus" : "blur"],
  }[input.type]?.() ?? [input.type, input.text];
  return words.join(" ").trim();
}

const test = base.extend({
  /** Gives what was reported since it was last called, of the types named or of all. */
  heard: async ({ page }, use) => {
    await page.route("**/canvas.html", (route) =>
      route.fulfill({ contentType: "text/html", body: PAGE }),
    );
    await page.goto("canvas.html");
    await page.evaluate(async () => {
      const { Surface } = await import("./surface.js");
      const engine = { send: (_, input) => inputs.push(input), refresh() {} };
      window.inputs = [];
      window.surface = new Surface(document.querySelector(".stage"), {
        enter: (action) => action(engine),
      });
      surface.focus();
      inputs.length = 0;
    });
    await use(async (...types) => {
      const all = await page.evaluate(() => inputs.splice(0));
      return all.filter(({ type }) => types.length === 0 || types.includes(type)).map(describe);
    });
  },
});

/** For layouts that Playwright's keyboard lacks. Gives whether the browser may act on the key. */
const keyDown = (page, init) =>
  page.evaluate(
    (fields) =>
      document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...fields }),
      ),
    init,
  );

test("shortcuts have the same names on every layout", async ({ page, heard }) => {
  await keyDown(page, { code: "KeyZ", key: "я", ctrlKey: true });
  await keyDown(page, { code: "KeyY", key: "z", ctrlKey: true });
  await keyDown(page, { code: "KeyW", key: "ц" });
  await keyDown(page, { code: "Equal", key: "Dead" });
  await keyDown(page, { code: "KeyQ", key: "@", modifierAltGraph: true });
  await keyDown(page, { code: "KeyE", key: "€", ctrlKey: true, altKey: true });
  expect(await heard("key")).toEqual([
    "down KeyZ control+Z",
    "down KeyY control+Z",
    "down KeyW W",
    "down Equal",
    "down KeyQ",
    "down KeyE",
  ]);
});

test("a key pressed with Cmd is released without the browser's help", async ({ page, heard }) => {
  await keyDown(page, { code: "KeyZ", key: "z", metaKey: true });
  expect(await heard()).toEqual(["down KeyZ control+Z", "up KeyZ control+Z"]);
});

test("the browser keeps its own keys and no others", async ({ page, heard }) => {
  const kept = [
    { key: "F5" },
    { key: "F12" },
    { key: "Tab" },
    { key: "к", code: "KeyR", ctrlKey: true },
    { key: "+", ctrlKey: true },
    { key: "I", ctrlKey: true, shiftKey: true },
  ];
  for (const key of kept) expect(await keyDown(page, key)).toBe(true);
  expect(await heard()).toEqual([]);

  for (const key of [{ key: "s", ctrlKey: true }, { key: " " }, { key: "F2" }]) {
    expect(await keyDown(page, key)).toBe(false);
  }
});

test("typed, composed and pasted text each arrive once", async ({ page, heard }) => {
  const session = await page.context().newCDPSession(page);
  await page.evaluate(async () => {
    await (await import("./clipboard.js")).writeClipboard("pasted");
    surface.showCaret(40, 40, 16);
  });
  await page.keyboard.type("aб");
  expect(await heard("text")).toEqual(["text a", "text б"]);

  await session.send("Input.imeSetComposition", { text: "に", selectionStart: 1, selectionEnd: 1 });
  await keyDown(page, { code: "KeyW", key: "w", isComposing: true });
  await session.send("Input.insertText", { text: "日本" });
  expect(await heard()).toEqual(["text 日本"]);

  await page.keyboard.press("Control+v");
  expect((await heard()).slice(1, -1)).toEqual([
    "clipboard pasted",
    "down KeyV control+V",
    "up KeyV control+V",
  ]);
});

test("Tab leaves the canvas unless a text field is active", async ({ page, heard }) => {
  await page.evaluate(() => surface.showCaret(40, 40, 16));
  await page.keyboard.press("Tab");
  await page.evaluate(() => surface.hideCaret());
  await page.keyboard.press("Tab");

  expect(await heard()).toEqual(["down Tab Tab", "up Tab Tab", "blur"]);
  await expect(page.getByRole("button", { name: "After" })).toBeFocused();
});

test("no button sticks after a release outside or a blur", async ({ page, heard }) => {
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.down({ button: "right" });
  await page.mouse.move(100, 5);
  await page.mouse.up();
  await page.mouse.up({ button: "right" });
  expect(await heard("press", "release")).toEqual(["press 0", "press 2", "release 0", "release 2"]);

  await page.mouse.move(100, 100);
  await page.mouse.down({ button: "middle" });
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await page.mouse.move(120, 100);
  expect(await heard("press", "release", "focus")).toEqual(["press 1", "blur", "release 1"]);
});

test("movement is reported when a pointer lock is refused", async ({ page, heard }) => {
  await page.mouse.move(100, 100);
  await page.mouse.down({ button: "right" });
  await page.evaluate(() => {
    surface.canvas.requestPointerLock = () => Promise.reject(new DOMException("refused"));
    surface.setPointerLock(true);
  });
  await heard();
  await page.mouse.move(130, 90);
  expect(await heard()).toEqual(["move by 30,-10"]);
});

test("a click of the wheel is one notch in every unit", async ({ page, heard }) => {
  const wheels = [
    { deltaMode: 0, deltaY: -100 },
    { deltaMode: 1, deltaY: -3 },
    { deltaMode: 2, deltaY: 1 },
    { deltaMode: 0, deltaY: -5, ctrlKey: true },
  ];
  for (const wheel of wheels) {
    const scrolls = await page.evaluate(
      (init) =>
        surface.canvas.dispatchEvent(new WheelEvent("wheel", { cancelable: true, ...init })),
      wheel,
    );
    expect(scrolls).toBe(false);
  }
  expect(await heard("wheel")).toEqual(["wheel 1", "wheel 1", "wheel -1", "pinch 0.05"]);
});
