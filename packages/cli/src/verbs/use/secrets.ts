import { TenonError } from "@tenon/contract/error";
import { openDaemon, type ScopeFlags } from "@tenon/host/remote/daemon";
import { readStdin } from "../../flags.ts";
import { lines, table } from "../../output/human.ts";
import { dim, green, yellow } from "../../output/style.ts";
import type { Terminal } from "../../output/terminal.ts";
import { type Run, usageError } from "../../verb.ts";

/** Linux refuses to start a process with a longer variable. */
const VALUE_BYTES = 120 * 1024;

type Flags = ScopeFlags & { env?: string; valueStdin?: boolean; private?: boolean };

export const secretsSet: Run<Flags> = async ([name], flags, terminal) => {
  const setting = settingIn(flags);
  const value = flags.valueStdin ? await valueFromStdin() : await valueFromPrompt(setting, terminal);
  if (value === "")
    throw usageError(`No value was given for ${setting}.`, "To drop a value, use `tenon secrets unset`.");
  const body = { bindings: [{ env_name: setting, value }], private: flags.private };
  const secrets = await (await openDaemon(flags)).request("PUT /api/extensions/:name/secrets", { name, body });
  const human = lines(
    `Stored ${setting} for ${name}.`,
    !flags.private && dim(`Other hosts' launches read it from ${secrets.shared_path}, as can any program of yours.`),
    !secrets.hosted && dim(`${name} is not linked or installed here. If you link or install it, set the value again.`),
  );
  return { data: secrets, human };
};

export const secretsList: Run<Flags> = async ([name], flags) => {
  const secrets = await (await openDaemon(flags)).request("GET /api/extensions/:name/secrets", { name });
  const { declared_env, bindings, shared_env_keys } = secrets;
  const stateOf = (setting: string): string => {
    const binding = bindings.find(({ env_name }) => env_name === setting);
    if (binding) return binding.stale ? yellow("set, but no longer declared") : green("set");
    return dim(shared_env_keys.includes(setting) ? "set for other hosts only" : "not set");
  };
  const settings = new Set([...declared_env, ...secrets.bound_env_keys, ...shared_env_keys]);
  return {
    data: secrets,
    human: table([...settings].map((setting) => [setting, stateOf(setting)])) || `Nothing is stored for ${name}.`,
  };
};

export const secretsUnset: Run<Flags> = async ([name], flags) => {
  const setting = settingIn(flags);
  await (await openDaemon(flags)).request("DELETE /api/extensions/:name/secrets/:key", { name, key: setting });
  return { data: { env_name: setting, status: "unset" }, human: `${name} has no stored ${setting} now.` };
};

/** What was typed is not repeated, since `--env NAME=value` is a likely slip. */
function settingIn({ env }: Flags): string {
  if (env && /^[A-Za-z_]\w*$/.test(env)) return env;
  throw usageError("--env takes a setting's name, and no value.", "Write it as in --env NOTES_TOKEN.");
}

async function valueFromStdin(): Promise<string> {
  const bytes = await readStdin(VALUE_BYTES);
  if (bytes.length > VALUE_BYTES) {
    throw new TenonError("value_too_large", "The value is larger than the limit of 120 KiB.", {
      fix: "Keep it in a file, and store that file's path instead.",
    });
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r?\n$/, "");
  } catch {
    throw notUtf8();
  }
}

function notUtf8(): TenonError {
  return usageError("The value is not UTF-8, so nothing was stored.", "Save it as UTF-8, or set the terminal to that.");
}

async function valueFromPrompt(setting: string, terminal: Terminal): Promise<string> {
  if (!terminal.interactive)
    throw usageError("There is no terminal to ask for the value on.", "Pipe it in, and add --value-stdin.");
  const { password } = await import("@clack/prompts");
  const value = await password({ message: `The value of ${setting}`, output: process.stderr });
  if (typeof value === "symbol") throw new TenonError("cancelled", "Nothing was stored.");
  // What the terminal sent has been decoded already, with this mark for each byte that could not be.
  if (value?.includes("\ufffd")) throw notUtf8();
  return value ?? "";
}
