import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  StateFile
} from "./chunk-MMKNDDWK.js";
import {
  init_always_loaded,
  init_variables,
  pickVariables,
  sharedPaths
} from "./chunk-HGA3LSQY.js";

// packages/host/src/core/secrets.ts
init_always_loaded();
init_variables();
import { rmSync } from "node:fs";
var SECRETS_FORMAT = 1;
var Secrets = class {
  #file;
  constructor(path) {
    this.#file = new StateFile(path, SECRETS_FORMAT, { values: {} });
  }
  get path() {
    return this.#file.path;
  }
  values() {
    return this.#file.read().values;
  }
  /** `isUnclaimed` says that no extension of that name was there to take them. */
  set(values, isUnclaimed = false) {
    this.#file.update((state) => {
      state.values = { ...state.values, ...values };
      const others = (state.unclaimed ?? []).filter((name) => !Object.hasOwn(values, name));
      const unclaimed = isUnclaimed ? [...others, ...Object.keys(values)] : others;
      state.unclaimed = unclaimed.length > 0 ? unclaimed : void 0;
    });
  }
  /** What was stored ahead of its extension goes to the first that is linked, and to no namesake after that. */
  handUnclaimedTo(owner) {
    const { values, unclaimed } = this.#file.read();
    if (!unclaimed) return;
    owner.set(pickVariables(values, unclaimed));
    this.#file.write({ values });
  }
  /** Whether there was a value. */
  unset(name) {
    if (!Object.hasOwn(this.values(), name)) return false;
    this.#file.update((state) => delete state.values[name]);
    return true;
  }
  erase() {
    rmSync(this.path, { force: true });
  }
};
function sharedSecrets(home, name) {
  return new Secrets(sharedPaths(home, name).secrets);
}

export {
  Secrets,
  sharedSecrets
};
