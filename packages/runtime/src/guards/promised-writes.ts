import { fs } from "../node.ts";
import { type Operation, STDOUT_NAMES } from "./file-writes.ts";
import { isStdoutGuarded } from "./stdout.ts";

/** `node:fs/promises` can open stdout by its name too. Its writes are passed to `node:fs`, which sends them to the log. */
export function guardPromisedWrites(): void {
  if (!isStdoutGuarded()) return;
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
  process.getBuiltinModule("node:module").syncBuiltinESMExports();
}
