import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { writeFileAtomic } from "@tenon/artifact/atomic-file";
import { codeOf, messageOf, TenonError } from "@tenon/contract/error";
import { isFields } from "@tenon/contract/json";
import { makePrivateDir } from "../home.ts";

/** A JSON object that the host owns: private to the user, versioned, and replaced whole or not at all. */
export class StateFile<State extends object> {
  readonly path: string;
  readonly #format: number;
  readonly #empty: State;

  constructor(path: string, format: number, empty: State) {
    this.path = path;
    this.#format = format;
    this.#empty = empty;
  }

  /** A file that cannot be understood is an error, so that the next write does not erase it. */
  read(): State {
    let stored: unknown;
    try {
      stored = JSON.parse(readFileSync(this.path, "utf8"));
    } catch (error) {
      if (codeOf(error) === "ENOENT") return structuredClone(this.#empty);
      // JSON.parse quotes the text, which may be a secret.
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

  write(state: State): void {
    makePrivateDir(dirname(this.path));
    writeFileAtomic(this.path, `${JSON.stringify({ format: this.#format, ...state }, null, 2)}\n`, { mode: 0o600 });
  }

  update(change: (state: State) => void): State {
    const state = this.read();
    change(state);
    this.write(state);
    return state;
  }

  damaged(reason: string): TenonError {
    return new TenonError("state_damaged", `${this.path} cannot be read: ${reason}.`, {
      fix: "Repair the file, or move it away to start without what it recorded.",
    });
  }
}

/** For a reader that must go on, such as a guard's. The commands that write the file report the damage. */
export function unlessDamaged<State extends object>(file: StateFile<State>): State | undefined {
  try {
    return file.read();
  } catch {
    return undefined;
  }
}
