import { codeOf, TenonError } from "@tenon/contract/error";
import { type Fields, isFields, type Json } from "@tenon/contract/json";
import { withDeadline } from "../maybe-promise.ts";
import { fs, path, sha256 } from "../node.ts";
import { toJson } from "../values/json-form.ts";
import { LEASE_MS, lockFile } from "./file-lock.ts";

/** JSON values by key, kept in the data folder. Each operation is atomic across calls and processes. */
export interface Store {
  /**
   * The value of `key`, or undefined.
   *
   * @example
   * const notes = (await ctx.store.get<string[]>("notes")) ?? [];
   */
  get<T = Json>(key: string): Promise<T | undefined>;
  /** Stores a value. It is on disk when the promise resolves. */
  set(key: string, value: unknown): Promise<void>;
  /**
   * Replaces a value with what `change` makes of it, and returns the new value. No other write to that key, from any
   * process, comes between. Returning undefined deletes the key, and a throw leaves it as it was. Keep `change` short,
   * and neither ask the user nor write the same key inside it.
   *
   * @example
   * const visits = await ctx.store.update<number>("visits", (count = 0) => count + 1);
   */
  update<T>(key: string, change: (current: T | undefined) => T | Promise<T>): Promise<T>;
  /** Removes a key, and tells whether it was there. */
  delete(key: string): Promise<boolean>;
  /**
   * The keys that start with `prefix`, sorted.
   *
   * @example
   * const keys = await ctx.store.list("note:");
   */
  list(prefix?: string): Promise<string[]>;
}

const STORE_FORMAT = 1;
const NAME_CHARACTERS = 160;
const CHANGE_TIMEOUT_MS = LEASE_MS / 2;

/** One file for each key: `{format, key, value}`. */
export function openStore(dir: string): Store {
  const queues = new Map<string, Promise<unknown>>();
  const fileOf = (key: string): string => path.join(dir, fileName(key));

  function update<T>(key: string, change: (file: string) => T | Promise<T>): Promise<T> {
    const write = (): Promise<T> => writeEntry(fileOf(key), key, change);
    // Waiting in line here spares this process from polling its own lock.
    const turn = (queues.get(key) ?? Promise.resolve()).then(write, write);
    const leave = (): boolean => queues.get(key) === turn && queues.delete(key);
    queues.set(key, turn);
    turn.then(leave, leave);
    return turn;
  }

  return {
    get: async <T>(key: string) => readEntry(fileOf(key))?.value as T | undefined,
    async set(key, value) {
      await update(key, (file) => {
        readEntry(file, true);
        return value;
      });
    },
    update: <T>(key: string, change: (current: T | undefined) => T | Promise<T>) =>
      update(key, (file) => change(readEntry(file)?.value as T | undefined)),
    async delete(key) {
      let existed = false;
      await update(key, (file) => {
        readEntry(file, true);
        existed = fs.existsSync(file);
      });
      return existed;
    },
    async list(prefix = "") {
      const names = fs.existsSync(dir) ? fs.readdirSync(dir).filter((name) => /^k.*\.json$/.test(name)) : [];
      return names
        .flatMap((name) => (name.includes("~") ? (readEntry(path.join(dir, name))?.key ?? []) : keyIn(name)))
        .filter((key) => key.startsWith(prefix))
        .sort();
    },
  };
}

async function writeEntry<T>(file: string, key: string, make: (file: string) => T | Promise<T>): Promise<T> {
  const late = (): Error =>
    new TenonError("store_timeout", `The update of "${key}" took over ${CHANGE_TIMEOUT_MS} ms.`);
  for (;;) {
    const lock = await lockFile(file);
    try {
      const value = await withDeadline(make(file), CHANGE_TIMEOUT_MS, late);
      const entry = value === undefined ? undefined : { format: STORE_FORMAT, key, value: toJson(value, "value") };
      if (await lock.commit(entry && JSON.stringify(entry))) return value;
    } finally {
      lock.release();
    }
  }
}

/** A damaged file is no obstacle to one who replaces it. A later format always is. */
function readEntry(file: string, toReplace = false): { key: string; value: unknown } | undefined {
  let entry: unknown;
  try {
    entry = JSON.parse(fs.readFileSync(file, "utf8"));
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    if (!(error instanceof SyntaxError)) throw error;
  }
  const { format, key, value } = isFields(entry) ? entry : ({} as Fields);
  if (format === STORE_FORMAT) return { key: String(key), value };
  const isLater = Number(format) > STORE_FORMAT;
  if (toReplace && !isLater) return undefined;
  const why = isLater ? "was written by a newer tenon. Use that version" : "is damaged. Restore it";
  throw new TenonError("store_unreadable", `${file} ${why}, or delete the file.`);
}

/** Safe on every file system, those that ignore case included. A long key ends in its hash. */
function fileName(key: string): string {
  if (typeof key !== "string") throw new TypeError(`A store key must be a string, not ${typeof key}.`);
  const name = key.replace(/[^a-z0-9_-]/g, (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  if (name.length <= NAME_CHARACTERS) return `k${name}.json`;
  return `k~${sha256(name)}.json`;
}

function keyIn(name: string): string {
  const escaped = name.slice(1, -".json".length);
  return escaped.replace(/%([0-9a-f]{4})/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
