import { basename, resolve } from "node:path";
import { TenonError } from "@tenon/contract/error";
import type { Program } from "@tenon/contract/generation";
import type { Command, Launch, LaunchContext } from "@tenon/contract/package";
import { findProgram, searchPathOf } from "../../find-program.ts";
import { contained, expand, inherit, layerEnv, mapValues } from "../../package/launching.ts";
import { CWD_FORM } from "./servers.ts";

/** Enough to find programs and temporary space: no HOME, and no keys. */
const BASE_ENV = ["PATH", "PATHEXT", "SystemRoot", "ComSpec", "TMPDIR", "TMP", "TEMP"];

/** A server that tenon did not make may write to its working folder, and nothing may write into a generation. */
export function workingFolderOf({ protocol }: Program): string | undefined {
  return protocol === "mcp" ? "${PLUGIN_DATA}" : undefined;
}

/** `base` is the environment beneath the package's own. */
export function launchPlugin(
  command: Command,
  root: string,
  context: LaunchContext,
  base: Record<string, string> = inherit(context.env, BASE_ENV),
): Launch {
  const dataDir = resolve(context.dataDir);
  const expanded = (text: string): string => expand(text, { "${PLUGIN_ROOT}": root, "${PLUGIN_DATA}": dataDir });
  const cwdRoot = CWD_FORM.exec(command.cwd ?? "")?.[1] ? dataDir : root;
  const env = layerEnv([base, mapValues(command.env, expanded), { PLUGIN_ROOT: root, PLUGIN_DATA: dataDir }]);
  return {
    command: command.command.startsWith("./")
      ? contained(root, command.command)
      : onHostPath(command.command, base, env),
    args: command.args.map(expanded),
    cwd: command.cwd === undefined ? root : contained(cwdRoot, expanded(command.cwd)),
    env,
  };
}

/** Node searches the child's PATH, which would let a package decide what a name such as `node` means. */
function onHostPath(name: string, base: Record<string, string>, env: Record<string, string>): string {
  if (basename(name) !== name || searchPathOf(env) === searchPathOf(base)) return name;
  const found = findProgram(name, base);
  if (found !== undefined) return found;
  throw new TenonError(
    "start_failed",
    `"${name}" is not on the host's PATH, and a package's own PATH is not searched.`,
    {
      fix: `Install ${name}, or write a bundled program's path, such as "./bin/${name}".`,
    },
  );
}
