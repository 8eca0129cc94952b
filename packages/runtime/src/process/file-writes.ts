import { fs } from "../node.ts";

const STDOUT_NAMES: ReadonlySet<unknown> = new Set([1, "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"]);
const TAKE_DESCRIPTOR = ["write", "writeSync", "writev", "writevSync"] as const;
const TAKE_FILE = ["writeFile", "writeFileSync", "appendFile", "appendFileSync"] as const;

type Operation = (target: unknown, ...rest: unknown[]) => unknown;

/** Sends to `log` what is written to stdout or stderr through `node:fs`, as fast loggers do. */
export function divertFileWrites(log: (text: string) => void): void {
  const operations = fs as unknown as Record<string, Operation>;
  /** Descriptors that were asked for by one of stdout's names, and lead nowhere. */
  const standIns = new Set<unknown>();
  const wrap = (name: string, instead: (original: Operation, target: unknown, rest: unknown[]) => unknown): void => {
    const original = operations[name] as Operation;
    const wrapper: Operation = (target, ...rest) =>
      STDOUT_NAMES.has(target) || target === 2 || standIns.has(target)
        ? instead(original, target, rest)
        : original(target, ...rest);
    // Keeps what `util.promisify` reads.
    operations[name] = Object.setPrototypeOf(wrapper, original);
  };

  for (const name of [...TAKE_DESCRIPTOR, ...TAKE_FILE]) {
    const isWhole = (TAKE_FILE as readonly string[]).includes(name);
    wrap(name, (_original, _target, [data, ...rest]) => {
      const bytes = bytesOf(data, isWhole ? [] : rest);
      log(bytes.toString());
      return finish(rest, isWhole ? undefined : bytes.length, data);
    });
  }
  const { openSync } = fs;
  for (const name of ["open", "openSync"]) {
    wrap(name, (_original, _target, rest) => {
      const descriptor = openSync(process.getBuiltinModule("node:os").devNull, "w");
      standIns.add(descriptor);
      return finish(rest, descriptor);
    });
  }
  for (const name of ["close", "closeSync"]) {
    wrap(name, (original, target, rest) => (standIns.delete(target) ? original(target, ...rest) : finish(rest)));
  }
}

/** `node:fs/promises` can open stdout by its name too. Its writes are passed to `node:fs`, which sends them to the log. */
export function divertPromisedWrites(): void {
  const operations = fs.promises as unknown as Record<string, Operation>;
  const { open } = fs.promises;
  const writeFile = async (data: unknown): Promise<void> => fs.writeFileSync(1, data as string);
  const handleMethods = {
    writeFile,
    appendFile: writeFile,
    write: async (buffer: Buffer, offset?: number, length?: number) => ({
      bytesWritten: fs.writeSync(1, buffer, offset, length),
      buffer,
    }),
    writev: async (buffers: Buffer[]) => ({ bytesWritten: fs.writevSync(1, buffers), buffers }),
  };
  const standIns: Record<string, Operation> = {
    writeFile,
    appendFile: writeFile,
    open: async () => Object.assign(await open(process.getBuiltinModule("node:os").devNull, "w"), handleMethods),
  };
  for (const [name, standIn] of Object.entries(standIns)) {
    const original = operations[name] as Operation;
    operations[name] = (target, ...rest) => (STDOUT_NAMES.has(target) ? standIn(rest[0]) : original(target, ...rest));
  }
}

/** Answers as the operation would have: through its callback if it has one. */
function finish(args: unknown[], ...results: unknown[]): unknown {
  const callback = args.at(-1);
  return typeof callback === "function" ? process.nextTick(callback, null, ...results) : results[0];
}

function bytesOf(data: unknown, [offset, length]: unknown[]): Buffer {
  if (Array.isArray(data)) return Buffer.concat(data);
  if (!ArrayBuffer.isView(data)) return Buffer.from(String(data));
  const start = typeof offset === "number" ? offset : 0;
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  return bytes.subarray(start, typeof length === "number" ? start + length : undefined);
}
