import { codeOf, TenonError } from "@tenon/contract/error";
import { isFields, type Json } from "@tenon/contract/json";
import { withDeadline } from "../maybe-promise.ts";
import { crypto, fs, path } from "../node.ts";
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

  function update<T>(
    key: string,
    change: (current: unknown, file: string) => T | Promise<T>,
    reads = true,
  ): Promise<T> {
    const write = (): Promise<T> => writeEntry(fileOf(key), key, (file) => change(reads && readValue(file), file));
    // Waiting in line here spares this process from polling its own lock.
    const turn = (queues.get(key) ?? Promise.resolve()).then(write, write);
    const leave = (): boolean => queues.get(key) === turn && queues.delete(key);
    queues.set(key, turn);
    turn.then(leave, leave);
    return turn;
  }

  return {
    get: async <T>(key: string) => readValue(fileOf(key)) as T | undefined,
    set: async (key, value) => void (await update(key, () => value, false)),
    update: <T>(key: string, change: (current: T | undefined) => T | Promise<T>) =>
      update(key, (current) => change(current as T | undefined)),
    async delete(key) {
      let existed = false;
      const remove = (_: unknown, file: string): undefined => {
        existed = fs.existsSync(file);
      };
      await update(key, remove, false);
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

function readValue(file: string): unknown {
  return readEntry(file)?.value;
}

function readEntry(file: string): { key: string; value: unknown } | undefined {
  try {
    const entry: unknown = JSON.parse(fs.readFileSync(file, "utf8"));
    if (isFields(entry) && entry.format === STORE_FORMAT) return { key: String(entry.key), value: entry.value };
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    if (!(error instanceof SyntaxError)) throw error;
  }
  throw new TenonError(
    "store_unreadable",
    `${file} is damaged, or was written by a newer tenon. Restore or delete it.`,
  );
}

/** Safe on every file system, those that ignore case included. A long key ends in its hash. */
function fileName(key: string): string {
  if (typeof key !== "string") throw new TypeError(`A store key must be a string, not ${typeof key}.`);
  const name = key.replace(/[^a-z0-9_-]/g, (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  if (name.length <= NAME_CHARACTERS) return `k${name}.json`;
  return `k~${crypto().createHash("sha256").update(name).digest("hex")}.json`;
}

function keyIn(name: string): string {
  const escaped = name.slice(1, -".json".length);
  return escaped.replace(/%([0-9a-f]{4})/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
