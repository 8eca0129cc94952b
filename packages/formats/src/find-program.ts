import { accessSync, constants, statSync } from "node:fs";
import { delimiter, extname, isAbsolute, join } from "node:path";
import { inherit } from "./package/launching.ts";

export function searchPathOf(env: Record<string, string>): string {
  return Object.values(inherit(env, ["PATH"]))[0] ?? "";
}

/** Where a bare command is on the PATH of `env`. Relative folders, which depend on who asks, are left out. */
export function findProgram(name: string, env: Record<string, string>): string | undefined {
  const [extensions = ".COM;.EXE;.BAT;.CMD"] = Object.values(inherit(env, ["PATHEXT"]));
  const endings = process.platform === "win32" ? [...(extname(name) ? [""] : []), ...extensions.split(";")] : [""];
  return searchPathOf(env)
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find(isProgram);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
