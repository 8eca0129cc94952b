import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  writeFileAtomic
} from "./chunk-3I6WJIL2.js";
import {
  makePrivateDir
} from "./chunk-3B2JPJ5A.js";
import {
  TenonError,
  codeOf,
  init_always_loaded,
  init_error,
  init_json,
  isFields,
  messageOf
} from "./chunk-HGA3LSQY.js";

// packages/host/src/core/state-file.ts
init_always_loaded();
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
init_error();
init_json();
var StateFile = class {
  path;
  #format;
  #empty;
  constructor(path, format, empty) {
    this.path = path;
    this.#format = format;
    this.#empty = empty;
  }
  /** A file that cannot be understood is an error, so that the next write does not erase it. */
  read() {
    let stored;
    try {
      stored = JSON.parse(readFileSync(this.path, "utf8"));
    } catch (error) {
      if (codeOf(error) === "ENOENT") return structuredClone(this.#empty);
      throw this.damaged(error instanceof SyntaxError ? "it is not valid JSON" : messageOf(error));
    }
    if (!isFields(stored) || typeof stored.format !== "number") throw this.damaged("it has no format number");
    const { format, ...state } = stored;
    if (format > this.#format) {
      const message = `${this.path} has format ${format}, and this tenon reads up to ${this.#format}.`;
      throw new TenonError("state_too_new", message, { fix: "Upgrade tenon, or use another TENON_HOME." });
    }
    return { ...structuredClone(this.#empty), ...state };
  }
  write(state) {
    makePrivateDir(dirname(this.path));
    writeFileAtomic(this.path, `${JSON.stringify({ format: this.#format, ...state }, null, 2)}
`, { mode: 384 });
  }
  update(change) {
    const state = this.read();
    change(state);
    this.write(state);
    return state;
  }
  damaged(reason) {
    return new TenonError("state_damaged", `${this.path} cannot be read: ${reason}.`, {
      fix: "Repair the file, or move it away to start without what it recorded."
    });
  }
};
function unlessDamaged(file) {
  try {
    return file.read();
  } catch {
    return void 0;
  }
}

export {
  StateFile,
  unlessDamaged
};
