import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";

// What Chromium itself says about drawing on the CPU. No page can prevent it.
const BROWSER_REMARKS = [/GL Driver Message .*GPU stall due to ReadPixels/];

/** The path of something in tests/corpus. */
export function corpus(path) {
  return fileURLToPath(new URL(`../../tests/corpus/${path}`, import.meta.url));
}

/** Hangar, open in a page. A `canvas` is "editor", or the name of a display. */
export class App {
  constructor(page) {
    this.page = page;
  }

  /** By default on the small example, since the demo world is slow to draw without a GPU. */
  async open(url = "./?example=bay") {
    await this.page.goto(url);
    await this.idle();
  }

  /** Loads are done and the last change is drawn. */
  idle() {
    return this.page.evaluate(() => hangar.idle());
  }

  /** Calls the page API, as in `call("scene.add", "Group")`. It waits for idle before and after. */
  call(name, ...args) {
    return this.page.evaluate(
      async ([path, values]) => {
        await hangar.idle(); // A click may not know yet what it hit.
        const result = await path.split(".").reduce((api, key) => api[key], hangar)(...values);
        await hangar.idle();
        return result;
      },
      [name, args],
    );
  }

  /** Opens a folder of tests/corpus, or an absolute path, through the page's real file input. */
  async dropFolder(path) {
    await this.page.setInputFiles("#folder-input", path.startsWith("/") ? path : corpus(path));
    await this.idle();
  }

  /** [x, y] in the page of a widget of the editor, such as "menu/Add"; by default its middle. */
  async placeOf(name, [across, down] = [0.5, 0.5]) {
    const box = await this.find(name);
    expect(box, `${name} is in sight`).not.toBeNull();
    return [box.x + box.width * across, box.y + box.height * down];
  }

  /** Clicks a widget with the real mouse, and waits for idle. */
  async click(name, options) {
    await this.page.mouse.click(...(await this.placeOf(name)), options);
    await this.idle();
  }

  /** Runs a command from the menu bar, as in `choose("File", "file.check")`. */
  async choose(menu, command) {
    await this.click(`menu/${menu}`);
    await this.click(`command/${command}`);
  }

  /** The file that the page saves in answer to `action`. */
  async download(action) {
    const [saved] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const path = await saved.path();
    return { name: saved.suggestedFilename(), path, buffer: readFileSync(path) };
  }

  /** The zip from File > Export for the Game. `choose` may work the dialogue first. */
  async exportForGame(choose = () => {}) {
    await this.choose("File", "file.exportForGame");
    await choose();
    const zip = await this.download(() => this.click("export/mod"));
    await this.page.keyboard.press("Escape");
    return zip;
  }

  /** The box of a widget, or null if it is out of sight. */
  async find(name) {
    await this.idle();
    return this.page.evaluate((wanted) => hangar.ui.find(wanted), name);
  }

  /** Drags with the real mouse, and waits for idle. */
  async drag(from, to, button = "left") {
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down({ button });
    await mouse.move(...to, { steps: 3 });
    await this.idle();
    await mouse.up({ button });
    await this.idle();
  }

  async showRawEntries() {
    await this.click("tab/Assets");
    if (!(await this.find("assets/kind"))) await this.click("assets/raw");
  }

  /** Searches the raw entries of the Assets tab, in place of what was searched before. */
  async searchAssets(words) {
    await this.showRawEntries();
    await this.click("assets/search");
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.type(words);
    await this.idle();
  }

  canvas(canvas) {
    const display = `canvas[data-display=${JSON.stringify(canvas)}]`;
    return this.page.locator(canvas === "editor" ? "canvas#editor" : display);
  }

  /** What the canvas shows now. */
  pixels(canvas) {
    return pixelsOf(this.canvas(canvas));
  }
}

/** RGBA bytes, top row first, in device pixels. */
export class Pixels {
  constructor(width, height, data) {
    Object.assign(this, { width, height, data });
  }

  /** [r, g, b] */
  at(x, y) {
    const start = 4 * (Math.floor(y) * this.width + Math.floor(x));
    return [...this.data.subarray(start, start + 3)];
  }

  /** How many pixels are within `tolerance` of [r, g, b] in every channel. */
  count(colour, tolerance = 0) {
    let found = 0;
    for (let start = 0; start < this.data.length; start += 4) {
      if (colour.every((value, at) => Math.abs(this.data[start + at] - value) <= tolerance))
        found++;
    }
    return found;
  }

  equals(other) {
    return this.width === other.width && this.data.equals(other.data);
  }
}

/** What the canvas behind a locator shows now, in any of our windows. */
export async function pixelsOf(locator) {
  const { width, height, base64 } = await locator.evaluate((canvas) => {
    const { width, height } = canvas;
    const copy = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    copy.drawImage(canvas, 0, 0);
    const bytes = copy.getImageData(0, 0, width, height).data;
    let text = "";
    for (let start = 0; start < bytes.length; start += 0x8000) {
      text += String.fromCharCode.apply(null, bytes.subarray(start, start + 0x8000));
    }
    return { width, height, base64: btoa(text) };
  });
  return new Pixels(width, height, Buffer.from(base64, "base64"));
}

export const test = base.extend({
  viewport: { width: 1100, height: 640 },

  /**
   * Fails the test on any console error or warning and any uncaught error, in any window. A test
   * that provokes one names it with `complaints.allow(/pattern/)`.
   */
  complaints: [
    async ({ context }, use) => {
      const heard = [];
      const allowed = [...BROWSER_REMARKS];
      context.on("console", (message) => {
        if (["error", "warning"].includes(message.type())) heard.push(message.text());
      });
      context.on("weberror", (event) => heard.push(event.error().stack ?? String(event.error())));
      await use({ allow: (pattern) => allowed.push(pattern) });
      expect(heard.filter((text) => !allowed.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],

  /** Open, ready and idle. */
  app: async ({ page }, use) => {
    const app = new App(page);
    await app.open();
    await use(app);
  },
});

export { expect };
