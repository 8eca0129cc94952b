import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const benchDir = fileURLToPath(new URL("..", import.meta.url));

/** The peers are not part of the default install, so the first run fetches them. */
export function installPeers() {
  const changedAt = (path) => statSync(join(benchDir, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json")) return;
  execFileSync("npm", ["ci", "--ignore-scripts", "--prefix", benchDir], { cwd: benchDir, stdio: ["ignore", 2, 2] });
}
