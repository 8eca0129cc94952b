import { isFields } from "@tenon/contract/json";
import { isStdoutGuarded } from "./stdout.ts";

type Start = (...args: unknown[]) => unknown;

/** While stdio carries the protocol, a child that would inherit it gets no input and writes to stderr. */
export function guardChildProcesses(): void {
  if (!isStdoutGuarded()) return;
  const starters = process.getBuiltinModule("node:child_process") as unknown as Record<string, Start>;
  // exec and execFile always use pipes.
  for (const name of ["spawn", "spawnSync", "execSync", "execFileSync", "fork"]) {
    const start = starters[name] as Start;
    starters[name] = (...args) => start(...(name === "fork" ? withForkDefaults(args) : args).map(withSafeStdio));
  }
  process.getBuiltinModule("node:module").syncBuiltinESMExports();
}

/** A forked child inherits unless it is told otherwise. */
function withForkDefaults([module, ...rest]: unknown[]): unknown[] {
  const options = rest.find(isFields) ?? {};
  const inherits = options.stdio === "inherit" || (options.stdio === undefined && !options.silent);
  return [module, rest.find(Array.isArray) ?? [], inherits ? { ...options, stdio: [0, 1, 2, "ipc"] } : options];
}

function withSafeStdio(options: unknown): unknown {
  if (!isFields(options)) return options;
  const stdio = options.stdio === "inherit" ? [0, 1, 2] : options.stdio;
  if (!Array.isArray(stdio)) return options;
  const safe = stdio.map((entry, index) => {
    const descriptor = entry === "inherit" ? index : entry === process.stdin ? 0 : entry;
    return descriptor === 0 ? "ignore" : descriptor === 1 ? 2 : entry;
  });
  return { ...options, stdio: safe };
}
