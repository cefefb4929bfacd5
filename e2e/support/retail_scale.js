import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The folder of an install with the counts and sizes of the game. The first use generates it. */
export function retailScale() {
  const cwd = fileURLToPath(new URL("../..", import.meta.url));
  const printed = execFileSync("python3", ["-m", "tools.corpus"], { cwd, encoding: "utf8" });
  return printed.trimEnd().split("\n").at(-1);
}
