// The two ways into an agent: its own commands, or a place where it looks.

import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { replaceFile, writeFileAtomic } from "@tenon/artifact/atomic-file";
import { processError } from "@tenon/client/process-error";
import { runOnce } from "@tenon/client/run";
import { TenonError } from "@tenon/contract/error";
import { fieldsIn } from "@tenon/contract/loose";
import { openConfig } from "@tenon/formats/connect/config-file";
import { agentClis } from "@tenon/formats/hosts/clis";
import { agentHosts } from "@tenon/formats/hosts/index";
import type { ListedPlugin, Output, PluginAtHand, PluginCommands } from "@tenon/formats/kit/agent-cli";
import type { AgentHost, DropIn, Machine } from "@tenon/formats/kit/agent-host";
import { findProgram } from "@tenon/formats/kit/launch";
import { keepingComments } from "../comments.ts";
import type { CopyChange } from "./copy.ts";
import { agentsDir, USER } from "./record.ts";

const COMMAND_TIMEOUT_MS = 120_000;

/** One plugin in one agent. */
export interface Installer {
  /** The copy that the agent loads. Its path is the same for every version. */
  dir: string;
  /** The folder of a generation that it is a copy of. */
  root: string;
  /** Whose plugin of this name the agent's own files hold. `isRecorded` decides where those cannot tell. */
  owner(scope: string, isRecorded: boolean): "nobody" | "us" | { other: string };
  /** Points the agent at the copy. `fill` brings the files, and is called once. */
  register(scopes: string[], copy: CopyChange, fill: () => void): Promise<void>;
  enable?(scope: string): Promise<unknown>;
  upgrade?(scope: string): Promise<unknown>;
  /** What the agent's own listing says. */
  listed?(scope: string): Promise<ListedPlugin | undefined>;
  /** Takes it out of `scopes`, and with `isLast` out of the agent. What is not there, or not ours, is left. */
  withdraw(scopes: string[], options: { isLast: boolean; keepsData: boolean }): Promise<void>;
  next(plugin: { hasHooks: boolean }): string;
}

/** The hosts that tenon can install into. */
export const installableHosts: AgentHost[] = agentHosts.filter((host) => host.dropIn ?? pluginCommandsOf(host));

export function hasProjects(host: AgentHost): boolean {
  return Boolean(host.dropIn?.loader ?? pluginCommandsOf(host)?.plugins.hasProjects);
}

export function hostNamed(id: string): AgentHost {
  const host = installableHosts.find((known) => known.id === id);
  if (host) return host;
  throw new TenonError("state_too_new", `This tenon cannot install into "${id}".`, { fix: "Upgrade tenon." });
}

/** `name` is the install's, and `plugin` the one that the agent knows it by. */
export function installerFor(host: AgentHost, name: string, plugin: string): Installer {
  // Some hosts record a folder's real path.
  const dir = join(realpathSync(agentsDir(name)), host.id);
  const cli = pluginCommandsOf(host);
  return cli
    ? byCommands(host, cli.program, cli.plugins, dir, plugin)
    : byDropping(host, host.dropIn as DropIn, dir, plugin);
}

export function pluginCommandsOf({ id }: AgentHost): { program: string; plugins: PluginCommands } | undefined {
  const { programs: [program] = [], plugins } = agentClis.find(({ host }) => host === id) ?? {};
  return program && plugins ? { program, plugins } : undefined;
}

function machine(): Machine {
  return { home: homedir(), env: process.env };
}

export function byCommands(
  host: AgentHost,
  program: string,
  commands: PluginCommands,
  dir: string,
  name: string,
): Installer {
  const { enable, upgrade, disable, standIn } = commands;
  const pluginIn = (scope: string): PluginAtHand => ({
    name,
    source: dir,
    isKept: true,
    project: scope === USER ? undefined : scope,
  });

  async function run(args: string[], scope: string): Promise<Output> {
    const env = { ...process.env, ...commands.env } as Record<string, string>;
    if (!findProgram(program, env)) {
      throw new TenonError("agent_not_found", `"${program}" is not on PATH.`, {
        fix: `Install ${host.title}, or add its folder to PATH. If it is gone for good, use \`tenon remove <name> --from ${host.id}\`.`,
      });
    }
    // Not the current folder, whose own settings for the host nobody has agreed to.
    const launch = { command: program, args, cwd: scope === USER ? dirname(dir) : scope, env };
    const errors: string[] = [];
    const result = await keepingComments(commands.registry(machine(), name).file, () =>
      runOnce(launch, { timeoutMs: COMMAND_TIMEOUT_MS, onStderr: (text) => errors.push(text) }),
    );
    if (result.ok) return { stdout: result.stdout, stderr: errors.join("") };
    const fault = { ...result, stderr: `${result.stdout}\n${result.stderr}` };
    throw processError("agent_failed", launch, fault, {
      subject: host.title,
      fix: "Mend what it reports, and run the command again.",
    });
  }

  // Read before any command runs: some hosts replace a file that they cannot parse, or a namesake without a word.
  function owner(): ReturnType<Installer["owner"]> {
    const { file, entry, folder } = commands.registry(machine(), name);
    const found = openConfig(file, entry).entry;
    if (found === undefined) return "nobody";
    const path = folder.reduce<unknown>((inner, key) => fieldsIn(inner)?.[key], found);
    return typeof path === "string" && resolve(path) === dir ? "us" : { other: file };
  }

  /** The host's command from a run that was killed may still be at work, and get there first. */
  async function runUntil(wanted: "us" | "nobody", args: string[]): Promise<void> {
    await run(args, USER).catch((error: unknown) => {
      if (owner() !== wanted) throw error;
    });
  }

  function tidy(): void {
    const { file, leftover } = commands.registry(machine(), name);
    const config = leftover && openConfig(file, leftover);
    if (config?.entry !== undefined) replaceFile(file, config.with(undefined));
  }

  const listed = async (scope: string) => commands.listed(await run(commands.list, scope), pluginIn(scope));

  return {
    dir,
    root: ".",
    owner,
    listed,
    next: commands.next,
    enable: enable && ((scope) => run(enable(pluginIn(scope)), scope)),
    upgrade: upgrade && ((scope) => run(upgrade(pluginIn(scope)), scope)),
    async register(_, copy, fill) {
      if (owner() === "us") return fill();
      if (!standIn) fill();
      else {
        copy.replace((folder) => {
          mkdirSync(folder);
          for (const [path, text] of Object.entries(standIn(name))) writeFileSync(join(folder, path), text);
        });
      }
      await runUntil("us", commands.register(pluginIn(USER)));
      if (standIn) fill();
    },
    async withdraw(scopes, { isLast, keepsData }) {
      if (owner() !== "us") return isLast && owner() === "nobody" ? tidy() : undefined;
      for (const scope of disable ? scopes : []) {
        // It may refuse only because an earlier run got this far.
        await run(disable?.(pluginIn(scope), keepsData) ?? [], scope).catch(async (error: unknown) => {
          if (await listed(scope)) throw error;
        });
      }
      if (!isLast) return;
      await runUntil("nobody", commands.unregister(name));
      tidy();
    },
  };
}

export function byDropping(host: AgentHost, { path, loader, next }: DropIn, kept: string, name: string): Installer {
  const place = path(machine(), name);
  if (!loader) {
    return {
      dir: place,
      root: host.format.root === "top" ? "." : host.format.root,
      owner: (_, isRecorded) => (!existsSync(place) ? "nobody" : isRecorded ? "us" : { other: place }),
      register: async (_scopes, _copy, fill) => fill(),
      withdraw: async () => {},
      next: () => next,
    };
  }
  const text = loader.text(kept);
  const fileIn = (scope: string): string => (scope === USER ? place : loader.inProject(scope, name));
  function owner(scope: string): ReturnType<Installer["owner"]> {
    const file = fileIn(scope);
    return !existsSync(file) ? "nobody" : readFileSync(file, "utf8") === text ? "us" : { other: file };
  }
  return {
    dir: kept,
    root: ".",
    owner,
    async register(scopes, _, fill) {
      fill();
      for (const scope of scopes) if (owner(scope) === "nobody") writeFileAtomic(fileIn(scope), text);
    },
    async withdraw(scopes) {
      for (const scope of scopes) if (owner(scope) === "us") rmSync(fileIn(scope));
    },
    next: () => next,
  };
}
