// npm runs this for `npm install`, `npm pack` and an install from git.
import { cpSync, existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { root } from "./paths.mjs";

const destination = reclaimGlobalFolder();
await import("./setup.mjs");
await import("./assemble.mjs");
if (destination) copyDependencies(root, destination);

/**
 * During `npm install -g git+…` npm's inner install is global too. It replaces the package's folder with a link
 * to the temporary clone, and so discards the dependencies that were being unpacked there.
 */
function reclaimGlobalFolder() {
  const { _PACOTE_NO_PREPARE_, npm_config_global, npm_config_location, npm_config_global_prefix } = process.env;
  const isGlobal = npm_config_global === "true" || npm_config_location === "global";
  if (!_PACOTE_NO_PREPARE_ || !isGlobal || !npm_config_global_prefix) return undefined;
  const folder = join(npm_config_global_prefix, process.platform === "win32" ? "" : "lib", "node_modules", "tenon");
  if (!lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) return undefined;
  if (realpathSync(folder) !== realpathSync(root)) return undefined;
  unlinkSync(folder);
  mkdirSync(folder);
  return folder;
}

function copyDependencies(packageDir, destination) {
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync(join(packageDir, "package.json"), "utf8"));
  for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) {
    const installed = join(root, "node_modules", name);
    const copy = join(destination, "node_modules", name);
    if (!existsSync(installed) || existsSync(copy)) continue;
    cpSync(installed, copy, { recursive: true });
    copyDependencies(installed, destination);
  }
}
