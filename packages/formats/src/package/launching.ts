import { TenonError } from "@tenon/contract/error";
import type { Program } from "@tenon/contract/generation";
import type { Command } from "@tenon/contract/package";
import { resolveInside } from "./containment.ts";

/** How a host starts a generation's program. `root` is that host's way to write the package root. */
export function programCommand(program: Program, root: string, host: string): Command {
  return entryCommand(program, root, program.protocol === "tenon" ? [...program.args, "--host", host] : program.args);
}

export function entryCommand(program: Program, root: string, args: string[]): Command {
  return program.interpreter
    ? { command: program.interpreter, args: [`${root}/${program.entry}`, ...args] }
    : { command: `${root}/${program.entry}`, args };
}

/** Replaces each exact key of `values` in one pass, so inserted text is never expanded again. */
export function expand(text: string, values: Record<string, string>): string {
  return text.replace(/\$\{[^${}]*\}/g, (placeholder) => values[placeholder] ?? placeholder);
}

/** The real path of a command or a working directory, which must lie inside `root`. */
export function contained(root: string, path: string): string {
  const real = resolveInside(root, path);
  if (real !== undefined) return real;
  throw new TenonError("launch_refused", `${path} leads outside ${root}.`, { fix: "Keep it inside that folder." });
}

export function mapValues(
  values: Record<string, string> | undefined,
  change: (value: string) => string,
): Record<string, string> {
  return Object.fromEntries(Object.entries(values ?? {}).map(([name, value]) => [name, change(value)]));
}

/** The variables of `env` that are among `names`, by the platform's rule for equal names. */
export function inherit(
  env: Record<string, string>,
  names: readonly string[],
  platform: string = process.platform,
): Record<string, string> {
  const wanted = new Set(names.map((name) => variableKey(name, platform)));
  return Object.fromEntries(Object.entries(env).filter(([name]) => wanted.has(variableKey(name, platform))));
}

/** Later layers win. On Windows, names that differ only in case are one variable. */
export function layerEnv(
  layers: Record<string, string>[],
  platform: string = process.platform,
): Record<string, string> {
  const entries = layers.flatMap((layer) => Object.entries(layer));
  return Object.fromEntries(new Map(entries.map((entry) => [variableKey(entry[0], platform), entry])).values());
}

function variableKey(name: string, platform: string): string {
  return platform === "win32" ? name.toUpperCase() : name;
}
