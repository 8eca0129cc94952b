import { rmSync } from "node:fs";
import { sharedPaths } from "../home.ts";
import { StateFile } from "./state-file.ts";

const SECRETS_FORMAT = 1;

/** The stored values of one extension's settings. */
export class Secrets {
  readonly #file: StateFile<{ values: Record<string, string> }>;

  constructor(path: string) {
    this.#file = new StateFile(path, SECRETS_FORMAT, { values: {} });
  }

  get path(): string {
    return this.#file.path;
  }

  values(): Record<string, string> {
    return this.#file.read().values;
  }

  set(values: Record<string, string>): void {
    this.#file.update((state) => {
      state.values = { ...state.values, ...values };
    });
  }

  /** Whether there was a value. */
  unset(name: string): boolean {
    if (!Object.hasOwn(this.values(), name)) return false;
    this.#file.update((state) => delete state.values[name]);
    return true;
  }

  erase(): void {
    rmSync(this.path, { force: true });
  }
}

/** What an extension falls back on when another host starts it. */
export function sharedSecrets(home: string, name: string): Secrets {
  return new Secrets(sharedPaths(home, name).secrets);
}
