// The tools that random clicks seldom reach. The monkey uses each in turn, on whatever it has made
// of the project so far. An errand says whether the tool did its work, which it may well not.

const TRIANGLE = "v 0 0 0\nv 4 0 0\nv 0 5 0\nf 1 2 3\n";

/** `below(count)` gives a random whole number. */
export function errandsOf(app, below) {
  const { keyboard } = app.page;
  const call = (name, ...args) => app.call(name, ...args).catch(() => {});
  const sees = async (name) => Boolean(await app.find(name));
  const click = async (...names) => {
    for (const name of names) if (await sees(name)) await app.click(name);
  };
  const run = async (command) => {
    await app.canvas("editor").focus();
    await keyboard.press("Control+k");
    await app.idle();
    await keyboard.type(`${command}\n`);
    await app.idle();
    if (await sees("palette.search")) await keyboard.press("Escape");
  };
  const changes = async (action) => {
    const nodes = async () => JSON.stringify(JSON.parse(await app.call("scene.save")).nodes);
    const before = await nodes();
    await action();
    return before !== (await nodes());
  };
  const select = (id) => call("selection.set", [id]);
  const addShape = async () => select(await call("scene.add", "Primitive"));

  const newMap = async () => {
    await run("New Map");
    await click("new-map/create");
  };
  const onGround = async (tool, ...widgets) => {
    if (typeof (await call("terrain.height", [400, 400])) !== "number") await newMap();
    await click("tab/Scene");
    await run(`Tools ${tool}`);
    await click("tab/Ground", ...widgets);
  };
  const brush =
    (tool, ...widgets) =>
    async () => {
      await onGround(tool, ...widgets);
      const view = await app.find("scene-view");
      if (!view) return false;
      const spot = () => [
        view.x + view.width / 2 + below(60) - 30,
        view.y + view.height / 2 + below(40) - 20,
      ];
      return changes(() => app.drag(spot(), spot()));
    };
  const inMission = (command) => async () => {
    if (!(await call("scene.find", "Mission"))) {
      await newMap();
      await run("New Mission");
    }
    return command();
  };
  const add = (name) => () => changes(() => run(`Add ${name}`));
  const onInstance = (action) => async () => {
    await addShape();
    await run("Make Prefab");
    const [instance] = await call("selection.get");
    const [part] = (await call("scene.children", instance)) ?? [];
    await call("scene.set", part, { shape: "cone" });
    await select(instance);
    return action(instance, part);
  };

  return {
    newMap: () => changes(newMap),
    raise: brush("Sculpt", "ground/raise"),
    lower: brush("Sculpt", "ground/lower"),
    smooth: brush("Sculpt", "ground/smooth"),
    flatten: brush("Sculpt", "ground/flatten"),
    paint: brush("Paint", "ground/material/ROAD"),
    scatter: brush("Scatter", "ground/strew"),
    place: async () => {
      await onGround("Place", "ground/placed");
      await keyboard.type("pine\n");
      return brush("Place")();
    },
    lava: async () => {
      await onGround("Sculpt");
      return changes(() => click("ground/water", "ground/lava"));
    },
    newMission: async () => {
      await newMap();
      return changes(() => run("New Mission"));
    },
    objective: inMission(add("Objective")),
    trigger: inMission(add("Trigger")),
    briefing: inMission(add("Briefing Shot")),
    testMission: inMission(async () => {
      await run("Test Mission");
      return (await call("game.state")) === "playing";
    }),
    exportForGame: inMission(async () => {
      await run("Export for the Game");
      return sees("export/mod");
    }),
    design: async () => {
      await run("New Unit");
      await click(
        "designer/demo",
        "designer/start/r_l_flyer",
        "designer/socket/0",
        "designer/part/e_tur_lb_cupola",
      );
      await click("designer/place/1", "designer/part/e_gun_ll_launcher");
      return (await sees("designer/accepted")) && changes(() => click("designer/place"));
    },
    importModel: async () => {
      const name = `shape ${below(1e6)}.obj`;
      const file = { name, mimeType: "", buffer: Buffer.from(TRIANGLE) };
      await app.page.setInputFiles("#file-input", file);
      return Boolean(await call("assets.info", `@project/${name}`));
    },
    applyPrefab: onInstance(async (instance) => {
      const { asset } = (await call("scene.get", instance)) ?? {};
      const bytes = async () => JSON.stringify(await call("assets.bytes", asset));
      const before = await bytes();
      await run("Apply Overrides");
      return before !== (await bytes());
    }),
    revertPrefab: onInstance(() => changes(() => run("Revert Overrides"))),
    unpackPrefab: onInstance(() => changes(() => run("Unpack Prefab"))),
    editPrefab: onInstance(async () => {
      await run("Edit Prefab");
      return changes(() => run("Close Prefab"));
    }),
    character: add("Character"),
    sound: add("Sound"),
    walkHere: async () => {
      await run("Walk Here");
      return (await call("game.state")) === "playing";
    },
    publish: async () => {
      const saved = app.page.waitForEvent("download", { timeout: 20_000 }).catch(() => {});
      await run("Publish");
      return Boolean(await saved);
    },
    newProject: () =>
      changes(async () => {
        await run("New Project");
        await click(`new-project/${["walk", "platformer", "mission"][below(3)]}`);
      }),
  };
}
