import { resolve } from "node:path";
import type { Command, Launch, Package } from "@tenon/contract/package";
import { expand, layerEnv, mapValues } from "../package/launching.ts";

/** What a host that clears the environment still passes on. */
export const BASIC_VARIABLES: readonly string[] = [
  ...["PATH", "HOME", "USER", "LOGNAME", "SHELL", "LANG", "LC_ALL", "TERM", "TMPDIR", "TZ"],
  ...["PATHEXT", "SystemRoot", "ComSpec", "TEMP", "TMP", "USERPROFILE", "APPDATA", "LOCALAPPDATA"],
];

interface Surroundings {
  /** Used unless the command has its own, which starts at the package root. */
  cwd: string | undefined;
  /** The command's own variables go on top. */
  env: Record<string, string>[];
  /** By placeholder, as in `${CLAUDE_PLUGIN_ROOT}`. */
  values?: Record<string, string>;
}

export function launchIn({ root }: Package, command: Command, { cwd = root, env, values = {} }: Surroundings): Launch {
  const text = (value: string) => expand(value, values);
  return {
    command: text(command.command),
    args: command.args.map(text),
    cwd: command.cwd === undefined ? cwd : resolve(root, text(command.cwd)),
    env: layerEnv([...env, mapValues(command.env, text)]),
  };
}

/** Variables as the placeholders that name them. */
export function placeholders(variables: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(variables).map(([name, value]) => [`\${${name}}`, value]));
}
