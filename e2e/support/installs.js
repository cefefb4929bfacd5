import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { corpus } from "./fixture.js";

/** The calibration install, with the demo's scripts as its own. */
export async function installWithScripts(app, folder) {
  cpSync(corpus("calibration/install"), folder, { recursive: true });
  mkdirSync(`${folder}/MISSIONS/SCRIPTS`);
  for (const name of ["default.scr", "default.fml", "varset.var"]) {
    const bytes = await app.page.evaluate(
      async (path) => [...(await hangar.assets.bytes(path))],
      `@demo/MISSIONS/SCRIPTS/${name}`,
    );
    writeFileSync(`${folder}/MISSIONS/SCRIPTS/${name}`, Buffer.from(bytes));
  }
}
