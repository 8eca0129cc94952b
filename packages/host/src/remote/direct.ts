// What a command needs of TENON_HOME when it runs or packs an extension by itself, with no daemon.

import { existsSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseEnv } from "node:util";
import type { Secret } from "@tenon/artifact/archive/secret-scan";
import { namesIn } from "@tenon/artifact/tree";
import type { Surroundings } from "@tenon/client/start";
import type { Package } from "@tenon/contract/package";
import { settingValues, variableValues } from "@tenon/contract/variables";
import { Secrets, sharedSecrets } from "../core/secrets.ts";
import { workspaceAround, workspaceAt } from "../core/workspace.ts";
import { homeDir, homePath, instancePaths, sharedPaths } from "../home.ts";

/** The settings and the data folder that an extension falls back on under any host that has none of its own. */
export function directSurroundings({ name, settings }: Package): Surroundings {
  const sources = { variables: process.env, stored: sharedSecrets(homeDir(), name).values() };
  const dataDir = process.env.TENON_DATA_DIR || sharedPaths(homeDir(), name).data;
  return { settings: settingValues(settings, sources), variables: variableValues(sources), dataDir };
}

/** As `--workspace` gives it, else the repository around the current folder. */
export function directWorkspace(dir: string | undefined): string {
  return dir === undefined ? workspaceAround(process.cwd(), () => false) : workspaceAt(resolve(dir));
}

/** The values of its secret settings wherever this machine has them, and the token that publishes it. */
export function knownSecrets(pkg: Package, projectDir: string): Secret[] {
  const names = [...Object.keys(pkg.settings).filter((name) => pkg.settings[name]?.secret), "GITHUB_TOKEN", "GH_TOKEN"];
  const home = homeDir();
  const holders = [
    sharedPaths(home, pkg.name),
    ...namesIn(homePath(home, "instances")).map((folder) => instancePaths(home, folder)),
  ];
  const envFiles = [".env", ".env.local"].map((name) => join(projectDir, name)).filter(isFile);
  const places: object[] = [
    process.env,
    ...holders.filter(({ secrets }) => isFile(secrets)).map(({ secrets }) => new Secrets(secrets).values()),
    ...envFiles.map((path) => parseEnv(readFileSync(path, "utf8"))),
  ];
  return places
    .flatMap((values) => Object.entries(values))
    .filter(([name]) => names.includes(name))
    .map(([name, value]) => ({ name, value: String(value) }));
}

/** A Python project may have a folder called .env. */
function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
