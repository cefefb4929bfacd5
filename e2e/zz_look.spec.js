import { writeFileSync } from "node:fs";
import { test } from "./support/fixture.js";

test.use({ viewport: { width: 1400, height: 820 } });
test("look", async ({ app, page }) => {
  await app.call("selection.set", [await app.call("scene.find", "Walker")]);
  await app.call("view.look", { eye: [5, -6, 4], target: [0, 0, 1.6] });
  await app.click("menu/View");
  await app.click("command/view.controlPoints");
  await page.screenshot({ path: "/tmp/fxv/ui.png" });
  const url = await page.evaluate(async () => {
    const W = 400,
      H = 300,
      sheet = document.createElement("canvas");
    sheet.width = 4 * W;
    sheet.height = 3 * H;
    const g = sheet.getContext("2d");
    let n = 0;
    const shot = async (eye, target, timeMs) => {
      g.putImageData(
        await hangar.capture({ camera: { eye, target }, size: [W, H], timeMs }),
        (n % 4) * W,
        Math.floor(n / 4) * H,
      );
      n++;
    };
    const w = hangar.scene.find("Walker");
    await shot([4, -5, 3.5], [0, -0.5, 1.9]);
    await hangar.scene.set(w, { state: 1 });
    await shot([5, 6, 3.5], [0, 0, 2.4]);
    await hangar.scene.set(w, { state: 0 });
    const e = await hangar.scene.add("Effect", {
      asset: "@demo/effects.rlb:shield",
      position: [0, 0, 0.02],
    });
    await shot([6.5, 8.5, 4.8], [0, 0, 1.2]);
    await hangar.scene.remove(w);
    for (const [a, t] of [
      ["fire"],
      ["smoke"],
      ["beacon"],
      ["beam"],
      ["beam", 500],
      ["explosion.exp"],
      ["blast", 120],
      ["blast", 450],
      ["blast", 1200],
    ]) {
      await hangar.scene.set(e, { asset: "@demo/effects.rlb:" + a });
      await shot([5.5, 7, 4], [0, 0, 1.7], t);
    }
    return sheet.toDataURL();
  });
  writeFileSync("/tmp/fxv/sheet.png", Buffer.from(url.split(",")[1], "base64"));
  await app.call("selection.set", [await app.call("scene.find", "Effect")].filter(Boolean));
});
