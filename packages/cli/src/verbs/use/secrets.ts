import { readLastBuild } from "@tenon/build/pipeline/last-build";
import { TenonError } from "@tenon/contract/error";
import { shellWord } from "@tenon/contract/shell";
import type { ListedSetting, SecretsStatus } from "@tenon/contract/status";
import { NETWORK_VARIABLES } from "@tenon/contract/variables";
import { type Daemon, openDaemon, type ScopeFlags } from "@tenon/host/remote/daemon";
import { directSettings, valueToStore } from "@tenon/host/remote/settings";
import { readStdin } from "../../flags.ts";
import { lines, table } from "../../output/human.ts";
import { dim, green, yellow } from "../../output/style.ts";
import type { Terminal } from "../../output/terminal.ts";
import { type RunVerb, usageError } from "../../verb.ts";

/** Linux refuses to start a process with a longer variable. */
const VALUE_BYTES = 120 * 1024;
const NAME = /^[A-Za-z_]\w*$/;

type Flags = ScopeFlags & { env?: string; valueStdin?: boolean; private?: boolean };

export const secretsSet: RunVerb<Flags> = async ([name = "", ...pairs], flags, terminal) => {
  const given = pairs.map(pairIn);
  const asked = pairs.length === 0 || flags.env || flags.valueStdin ? settingIn(flags) : undefined;
  const daemon = await openDaemon(flags);
  const { settings, hosted } = await settingsOf(daemon, name);
  const declared = (setting: string): ListedSetting | undefined => settings.find((it) => it.name === setting);
  // The daemon refuses an unknown name itself, but only for an extension that it has.
  const isStray = (setting: string): boolean =>
    !hosted && settings.length > 0 && !declared(setting) && !NETWORK_VARIABLES.includes(setting);
  for (const [setting] of given) {
    if (declared(setting)?.secret) throw secretInTheOpen(name, setting);
    if (!isStray(setting)) continue;
    const fix = `It has ${settings.map((it) => it.name).join(", ")}. If you have just added one, run \`tenon build\`.`;
    throw new TenonError("unknown_setting", `The last build of ${name} has no setting ${setting}.`, { fix });
  }
  if (asked) given.push([asked, flags.valueStdin ? await valueFromStdin() : await valueFromPrompt(asked, terminal)]);
  const bindings = given.map(([setting, text]) => ({
    env_name: setting,
    value: valueToStore(setting, declared(setting), text),
  }));
  const body = { bindings, private: flags.private };
  const secrets = await daemon.request("PUT /api/extensions/:name/secrets", { name, body });
  const human = lines(
    `Stored ${given.map(([setting]) => setting).join(", ")} for ${name}.`,
    asked !== undefined && isStray(asked) && yellow(`The last build of ${name} has no setting ${asked}.`),
    !flags.private && dim(`Other hosts' launches read it from ${secrets.shared_path}, as can any program of yours.`),
    !secrets.hosted &&
      dim(`${name} is not linked here yet: \`tenon dev\` will take it over. An install needs it set again.`),
  );
  return { data: secrets, human };
};

export const secretsList: RunVerb<Flags> = async ([name = ""], flags) => {
  const secrets = await settingsOf(await openDaemon(flags), name);
  const { settings, bindings, shared_env_keys } = secrets;
  const rowOf = (key: string): string[] => {
    const { origin, value, required } = settings.find((setting) => setting.name === key) ?? {};
    if (origin) return [key, value === undefined ? green("set") : JSON.stringify(value).slice(1, -1), dim(origin)];
    const binding = bindings.find(({ env_name }) => env_name === key);
    if (binding) return [key, binding.stale ? yellow("set, but no longer declared") : green("set"), dim("stored")];
    if (shared_env_keys.includes(key)) return [key, dim("set for other hosts only")];
    return [key, required ? yellow("not set, and required") : dim("not set")];
  };
  const keys = new Set([...settings.map((setting) => setting.name), ...secrets.bound_env_keys, ...shared_env_keys]);
  return { data: secrets, human: table([...keys].map(rowOf)) || `Nothing is stored for ${name}.` };
};

/** Of the daemon's extension, or else of the project in this folder, as it was last built. */
async function settingsOf(daemon: Daemon, name: string): Promise<SecretsStatus> {
  const secrets = await daemon.request("GET /api/extensions/:name/secrets", { name });
  const built = secrets.hosted ? undefined : readLastBuild(process.cwd());
  const pkg = built && (await import("@tenon/formats/package/read")).requirePackage(built.generationDir);
  return pkg?.name === name ? { ...secrets, settings: directSettings(name, pkg.settings) } : secrets;
}

/** What was typed is not repeated, since it may be a secret with its name left out. */
function pairIn(word: string): [string, string] {
  const [, setting, value = ""] = /^([A-Za-z_]\w*)=(.*)$/s.exec(word) ?? [];
  if (setting) return [setting, value];
  throw usageError("A value needs its setting's name.", "Write it as in PAGE_SIZE=50, or for a secret use --env NAME.");
}

function secretInTheOpen(name: string, setting: string): TenonError {
  const message = `${setting} is a secret, and a command line is seen by other users and kept by your shell. Nothing was stored.`;
  return usageError(message, `Run \`tenon secrets set ${shellWord(name)} --env ${setting}\`, which asks for it.`);
}

export const secretsUnset: RunVerb<Flags> = async ([name, word], { env, ...flags }) => {
  const setting = word ?? env ?? "";
  if (!NAME.test(setting) || (word && env))
    throw usageError(
      "This takes one setting's name, and no value.",
      "Write it as in `tenon secrets unset notes PAGE_SIZE`.",
    );
  await (await openDaemon(flags)).request("DELETE /api/extensions/:name/secrets/:key", { name, key: setting });
  return { data: { env_name: setting, status: "unset" }, human: `${name} has no stored ${setting} now.` };
};

/** What was typed is not repeated, since `--env NAME=value` is a likely slip. */
function settingIn({ env }: Flags): string {
  if (env && NAME.test(env)) return env;
  throw usageError(
    "--env takes a setting's name, and no value.",
    "Write it as in --env NOTES_TOKEN, or give a plain value as in PAGE_SIZE=50.",
  );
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
