// Uses Hangar at random, with the real mouse and keys.
import { readdirSync } from "node:fs";
import { errandsOf } from "./errands.js";
import { corpus } from "./fixture.js";

const KEYS = `q w e r t f x z 1 3 5 7 Delete Escape Enter F2 Backspace Tab ArrowUp ArrowDown
  ArrowLeft ArrowRight Control+a Control+c Control+x Control+v Control+d Control+g`.split(/\s+/);
const TEXTS = ["0", "-1e9", "1e39", "nan", "2.5", "Щит", "%s##%n", "<b>", "box", " "];
const MENUS = ["File", "Edit", "Add", "View", "Tools", "Game", "Window"];
/** Large enough for the panels that the errands use. */
const ROOMY = { width: 1200, height: 700 };
const FOLDERS = [
  "calibration/install",
  "damaged/intact",
  "scenes",
  ...readdirSync(corpus("damaged/cases"))
    .sort()
    .slice(0, 12)
    .map((name) => `damaged/cases/${name}`),
];

/** Closes whatever is open, and puts the panels back in their usual places. */
export async function resetLayout(app) {
  await app.page.evaluate(() => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  });
  await app.canvas("editor").focus();
  await app.page.keyboard.press("Escape");
  await app.page.keyboard.press("Control+k");
  await app.idle();
  await app.page.keyboard.type("Reset Layout\n");
}

export class Monkey {
  /** The names of the actions so far. */
  done = [];
  /** A lost context frees everything, and would hide a leak. */
  mayLoseContext = true;
  /** For each errand: how often it was tried, and how often it did its work. */
  tally;
  #seed;
  #errands;

  constructor(app, context, seed) {
    Object.assign(this, { app, page: app.page, context });
    this.#seed = seed;
    this.#errands = errandsOf(app, (count) => this.#below(count));
    this.tally = Object.keys(this.#errands).map((name) => ({ name, tried: 0, worked: 0 }));
  }

  async act() {
    const actions = Object.entries(this.#actions()).flatMap(([name, [weight, run]]) =>
      Array(weight).fill([name, run]),
    );
    // Each kind comes once at the start, whatever the seed.
    const untried = actions.filter(([kind]) => !this.done.includes(kind));
    const [name, run] = this.#oneOf(untried.length > 0 ? untried : actions);
    this.done.push(name);
    await run();
    // A scene that plays is never idle for long, and input in the middle of a frame is fair too.
    if (this.#below(3) === 0) await this.app.idle();
  }

  /** Each with its weight. */
  #actions() {
    const { mouse, keyboard } = this.page;
    return {
      click: [24, () => mouse.click(...this.#spot(), { button: this.#button() })],
      doubleClick: [4, () => mouse.dblclick(...this.#spot())],
      drag: [14, () => this.#drag()],
      wheel: [4, () => mouse.wheel(0, this.#below(800) - 400)],
      key: [14, () => keyboard.press(this.#oneOf(KEYS))],
      type: [4, () => keyboard.type(`${this.#oneOf(TEXTS)}\n`)],
      menu: [12, () => this.#chooseFromMenu()],
      errand: [4, () => this.#runNextErrand()],
      undo: [5, () => keyboard.press("Control+z")],
      redo: [2, () => keyboard.press("Control+Shift+z")],
      select: [5, () => this.#select()],
      play: [2, () => this.#call(`game.${this.#oneOf(["play", "play", "step"])}`)],
      stop: [4, () => this.#call("game.stop")],
      drop: [2, () => this.page.setInputFiles("#folder-input", corpus(this.#oneOf(FOLDERS)))],
      display: [2, () => this.#call(`displays.${this.#oneOf(["add", "remove"])}`, this.#display())],
      loseContext: [this.mayLoseContext ? 3 : 0, () => this.#loseContext()],
    };
  }

  #below(count) {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return this.#seed % count;
  }

  #oneOf(items) {
    return items[this.#below(items.length)];
  }

  #spot() {
    const { width, height } = this.page.viewportSize();
    return [this.#below(width), this.#below(height)];
  }

  #button() {
    return this.#oneOf(["left", "left", "left", "left", "right", "middle"]);
  }

  #display() {
    return this.#oneOf(["Game", "Радар", "Rear"]);
  }

  /** A refusal is an answer like any other. A crash shows in the console. */
  #call(name, ...args) {
    return this.app.call(name, ...args).catch(() => {});
  }

  async #drag() {
    const { mouse, keyboard } = this.page;
    const [button, held] = [this.#button(), this.#oneOf(["Alt", "Shift", "Control", "F9", "F9"])];
    const view = await this.#call("ui.find", "scene-view");
    const from = this.#spot();
    // Half of them start where the gizmo of a framed node is.
    if (this.#below(2) === 0 && view) {
      from[0] = view.x + view.width / 2 + (from[0] % 80) - 40;
      from[1] = view.y + view.height / 2 + (from[1] % 80) - 40;
    }
    await keyboard.down(held);
    await mouse.move(...from);
    await mouse.down({ button });
    await mouse.move(...this.#spot(), { steps: 2 });
    if (this.#below(5) === 0) await keyboard.press(this.#oneOf([...KEYS, "Control+z"]));
    await mouse.up({ button });
    await keyboard.up(held);
  }

  async #chooseFromMenu() {
    const [name, row] = [this.#oneOf(MENUS), this.#below(330)];
    const menu = await this.#call("ui.find", `menu/${name}`);
    if (!menu) return;
    await this.page.mouse.click(menu.x + 8, menu.y + 8);
    await this.app.idle();
    await this.page.mouse.click(menu.x + 60, menu.y + 34 + row);
  }

  async #runNextErrand() {
    const usual = this.page.viewportSize();
    const next = this.tally.reduce((least, each) => (each.tried < least.tried ? each : least));
    await this.#call("game.stop");
    await resetLayout(this.app);
    await this.page.setViewportSize(ROOMY);
    next.tried++;
    if (await this.#errands[next.name]()) next.worked++;
    await this.page.setViewportSize(usual);
  }

  async #select() {
    const choice = this.#below(1000);
    const ids = await this.#call("scene.children");
    if (ids?.length) await this.#call("selection.set", [ids[choice % ids.length]]);
  }

  async #loseContext() {
    await this.context.lose();
    await this.page.mouse.click(...this.#spot());
    await this.context.restore();
  }
}
