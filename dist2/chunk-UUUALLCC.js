import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  StateFile
} from "./chunk-MMKNDDWK.js";
import {
  idSegment
} from "./chunk-MRAPPLXC.js";
import {
  homeDir,
  homePath,
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/host/src/sources/install/record.ts
init_always_loaded();
import { join } from "node:path";
var INSTALL_FORMAT = 1;
function newestIn({ pending, approved }) {
  return pending ?? approved;
}
function tierOf({ identity }) {
  return identity.startsWith("local:") ? "user" : "marketplace";
}
function installsDir(home) {
  return homePath(home, "installs");
}
function folderName(name) {
  return idSegment(name).replaceAll("_", "-") || "x";
}
function recordFile(dir) {
  return new StateFile(join(dir, "install.json"), INSTALL_FORMAT, {
    name: "",
    identity: "",
    enabled: true,
    previous: []
  });
}
function installRecordOf(name) {
  return recordFile(join(installsDir(homeDir()), folderName(name))).read();
}
function approvedVersion(name) {
  return installRecordOf(name).approved;
}

export {
  newestIn,
  tierOf,
  installsDir,
  folderName,
  recordFile,
  installRecordOf,
  approvedVersion
};
