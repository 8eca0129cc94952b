import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  readLastBuild
} from "./chunk-3Q7USTXQ.js";
import {
  existingFolder
} from "./chunk-SYFS2CO2.js";
import {
  stateDirOf,
  writeState
} from "./chunk-4SBOMS6R.js";
import {
  discardGeneration,
  hashInName,
  isAltered
} from "./chunk-SWDUBROD.js";
import {
  namesIn
} from "./chunk-5QLBZWZH.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/build/src/pipeline/pruning.ts
init_always_loaded();
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
var MARKS = "watched";
function unmarkGeneration(projectDir, hash) {
  const marks = marksOn(projectDir, hash);
  writeState(projectDir, (stateDir) => {
    for (const mark of marks) rmSync(join(stateDir, MARKS, mark), { force: true });
  });
}
function marksOn(projectDir, hash) {
  return namesIn(join(stateDirOf(projectDir), MARKS)).filter((name) => name.split(".")[0] === hash);
}
var StaleGenerations = class {
  #projectDir;
  #owner;
  #claimed = /* @__PURE__ */ new Map();
  #offered = /* @__PURE__ */ new Set();
  /** The one that serves, and the one before it, which may still be finishing calls. */
  #accepted = [];
  /** Those that had calls in flight when the last one was accepted. */
  #busy = [];
  /** The project's last good build, even if it did not start. */
  #newest = "";
  constructor(projectDir, owner = process.pid) {
    this.#projectDir = projectDir;
    this.#owner = owner;
  }
  /** The generation counts as accepted if `offer` resolves. */
  async whileOffered(built, offer) {
    this.#newest = built.generationHash;
    this.#claim(built);
    this.#offered.add(built);
    try {
      this.#busy = await offer() ?? [];
      this.#accepted = [.../* @__PURE__ */ new Set([built.generationHash, ...this.#accepted])].slice(0, 2);
    } finally {
      this.#offered.delete(built);
    }
  }
  /** `retire` removes a generation that is whole. */
  prune(retire = discardGeneration) {
    const offered = [...this.#offered].map(({ generationHash }) => generationHash);
    const needed = [this.#newest, ...this.#accepted, ...this.#busy, ...offered];
    for (const [hash, dir] of this.#claimed) {
      if (needed.includes(hash)) continue;
      this.#claimed.delete(hash);
      rmSync(join(stateDirOf(this.#projectDir), MARKS, `${hash}.${this.#owner}`), { force: true });
      if (marksOn(this.#projectDir, hash).join() !== hash) continue;
      if (!isAltered(dir)) retire(dir);
      unmarkGeneration(this.#projectDir, hash);
    }
  }
  #claim({ generationHash: hash, generationDir, created }) {
    this.#claimed.set(hash, generationDir);
    writeState(this.#projectDir, (stateDir) => {
      mkdirSync(join(stateDir, MARKS), { recursive: true });
      for (const mark of [`${hash}.${this.#owner}`, ...created ? [hash] : []])
        writeFileSync(join(stateDir, MARKS, mark), "");
    });
  }
};
function clean({ dir, outputDir, all, inUse }) {
  const projectDir = existingFolder(dir);
  const parent = outputDir ? resolve(outputDir) : join(projectDir, "dist");
  const last = all ? void 0 : readLastBuild(projectDir);
  const spared = [...inUse, last && hashInName(last.generationDir)];
  const outcome = { removed: [], kept: [] };
  for (const name of namesIn(parent).sort()) {
    const hash = hashInName(name);
    if (hash === void 0) continue;
    const stays = spared.includes(hash) || isAltered(join(parent, name));
    if (!stays) discardGeneration(join(parent, name));
    if (!stays) unmarkGeneration(projectDir, hash);
    outcome[stays ? "kept" : "removed"].push(join(parent, name));
  }
  return outcome;
}

export {
  unmarkGeneration,
  StaleGenerations,
  clean
};
