import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  listTree,
  portableMode,
  treeHash
} from "./chunk-5QLBZWZH.js";
import {
  rename
} from "./chunk-KZCALBPU.js";
import {
  TenonError,
  codeOf,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/artifact/src/generation.ts
init_always_loaded();
init_error();
import fs, {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync
} from "node:fs";
import { basename, dirname, join } from "node:path";
function hashInName(dir) {
  return /^gen-([0-9a-f]{64})$/.exec(basename(dir))?.[1];
}
function createStaging(parent) {
  mkdirSync(parent, { recursive: true });
  for (const name of readdirSync(parent)) {
    const owner = /^\.staging-(\d+)-\w{6}$/.exec(name)?.[1];
    if (owner && !isRunning(Number(owner))) discard(join(parent, name));
  }
  return mkdtempSync(join(parent, `.staging-${process.pid}-`));
}
async function stageGeneration(parent, fill, started) {
  const staging = started?.dir ?? createStaging(parent);
  try {
    await fill(staging);
    if (!existsSync(join(staging, ".gitattributes"))) writeFileSync(join(staging, ".gitattributes"), "* -text\n");
    return sealGeneration(staging, parent, started?.isSealed);
  } finally {
    discard(staging);
  }
}
function sealGeneration(staging, parent = dirname(staging), isSealed) {
  fixModes(staging, isSealed);
  const hash = treeHash(staging);
  const dir = join(parent, `gen-${hash}`);
  const setAside = isAltered(dir) ? join(parent, `changed-${hash.slice(0, 12)}-${Date.now()}`) : void 0;
  if (setAside) rename(fs, dir, setAside);
  try {
    rename(fs, staging, dir);
    return { hash, dir, created: true, setAside };
  } catch (error) {
    if (!existsSync(dir)) throw error;
    discard(staging);
    return { hash, dir, created: false };
  }
}
function verifyGeneration(dir, expected = hashInName(realpathSync(dir))) {
  const hash = treeHash(dir);
  if (expected === void 0 || hash === expected) return hash;
  throw new TenonError("generation_modified", `${dir} was changed after it was built: its files now hash to ${hash}.`, {
    fix: "Make the change in the project and run `tenon build`. A copy of a generation must keep its file modes.",
    details: { expected_hash: expected, actual_hash: hash }
  });
}
function isAltered(dir, skip) {
  try {
    return treeHash(dir, skip) !== hashInName(dir);
  } catch {
    return existsSync(dir);
  }
}
function discardGeneration(dir) {
  const bin = createStaging(dirname(dir));
  try {
    rename(fs, dir, join(bin, "old"));
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
  } finally {
    discard(bin);
  }
}
function discard(dir) {
  rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
}
function fixModes(staging, skip) {
  chmodSync(staging, 493);
  for (const { path, kind, mode } of listTree(staging, skip)) {
    if (kind === "symlink") {
      throw new TenonError("link_refused", `${path} is a symbolic link, and a generation holds only regular files.`, {
        fix: "Replace the link with a copy of what it points to."
      });
    }
    const wanted = portableMode(join(staging, path), mode);
    if (mode !== wanted) chmodSync(join(staging, path), wanted);
  }
}
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

export {
  hashInName,
  createStaging,
  stageGeneration,
  sealGeneration,
  verifyGeneration,
  isAltered,
  discardGeneration,
  discard,
  isRunning
};
