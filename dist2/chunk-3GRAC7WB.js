import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  Secrets,
  sharedSecrets
} from "./chunk-LGUZY4R6.js";
import {
  InstalledCopy
} from "./chunk-6LBFBAMV.js";
import {
  workspaceAround,
  workspaceAt
} from "./chunk-SJMNDR2W.js";
import {
  namesIn
} from "./chunk-5QLBZWZH.js";
import {
  folderName,
  installsDir,
  recordFile
} from "./chunk-UUUALLCC.js";
import {
  shellWord
} from "./chunk-FJEJGZF7.js";
import {
  TenonError,
  homeDir,
  homePath,
  init_always_loaded,
  init_error,
  init_variables,
  instancePaths,
  settingValues,
  sharedPaths,
  variableValues
} from "./chunk-HGA3LSQY.js";

// packages/host/src/remote/direct.ts
init_always_loaded();
import { existsSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseEnv } from "node:util";
init_error();
init_variables();
function directSurroundings(pkg) {
  const { name, settings } = pkg;
  const sources = { variables: process.env, stored: sharedSecrets(homeDir(), name).values() };
  const dataDir = process.env.TENON_DATA_DIR || sharedPaths(homeDir(), name).data;
  return {
    settings: settingValues(settings, sources),
    variables: variableValues(sources),
    dataDir,
    loginFor: async (server) => (await import("./logins-KKBUYIHW.js")).projectLogin(homeDir(), pkg, server)
  };
}
function installedDir(name) {
  const dir = join(installsDir(homeDir()), folderName(name));
  const record = recordFile(dir).read();
  if (record.name !== name) return void 0;
  if (!record.approved)
    throw new TenonError("extension_unavailable", `${name} has not been approved, so it does not run.`, {
      fix: `Run \`tenon approve ${shellWord(name)}\`.`
    });
  const copy = new InstalledCopy(name, dir, record.approved.hash);
  if (!copy.isIntact()) throw copy.alteredError();
  return copy.dir;
}
function directWorkspace(dir) {
  return dir === void 0 ? workspaceAround(process.cwd(), () => false) : workspaceAt(resolve(dir));
}
function knownSecrets(pkg, projectDir) {
  const names = [...Object.keys(pkg.settings).filter((name) => pkg.settings[name]?.secret), "GITHUB_TOKEN", "GH_TOKEN"];
  const home = homeDir();
  const holders = [
    sharedPaths(home, pkg.name),
    ...namesIn(homePath(home, "instances")).map((folder) => instancePaths(home, folder))
  ];
  const envFiles = [".env", ".env.local"].map((name) => join(projectDir, name)).filter(isFile);
  const places = [
    process.env,
    ...holders.filter(({ secrets }) => isFile(secrets)).map(({ secrets }) => new Secrets(secrets).values()),
    ...envFiles.map((path) => parseEnv(readFileSync(path, "utf8")))
  ];
  return places.flatMap((values) => Object.entries(values)).filter(([name]) => names.includes(name)).map(([name, value]) => ({ name, value: String(value) }));
}
function isFile(path) {
  return existsSync(path) && statSync(path).isFile();
}

export {
  directSurroundings,
  installedDir,
  directWorkspace,
  knownSecrets
};
