// The half of a connection that is not the MCP server: the plugin, as the agent is told of it.
import { existsSync, lstatSync, mkdirSync, readlinkSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join, normalize, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { replaceFile } from "@tenon/artifact/atomic-file";
import { TenonError } from "@tenon/contract/error";
import { configSnippet, openConfig, sameJson } from "@tenon/formats/connect/config-file";
import type { Places } from "@tenon/formats/connect/connector";
import { COMMANDS_FOLDER } from "@tenon/formats/connect/plugin";
import { installSteps, type PluginAtHand, type PluginCommands } from "@tenon/formats/kit/agent-cli";
import type { DropIn } from "@tenon/formats/kit/agent-host";
import { findProgram } from "@tenon/formats/kit/launch";
import type { AgentConnection } from "../../connections/record.ts";
import type { LeftOut } from "../../connections/refresh.ts";
import { CopyChange } from "../agents/copy.ts";
import { byCommands, byDropping, type Installer, pluginCommandsOf } from "../agents/installer.ts";
import { USER } from "../agents/record.ts";
import { openDaemon } from "../daemon.ts";

/** All that the plugin puts into the agent, or that `--remove` takes out. */
export interface PluginPlan {
  name: string;
  dir: string;
  /** The host's own commands. */
  commands: string[][];
  /** Each is an entry in that file, its whole text, or the folder that it links to. */
  files: { file: string; content: string }[];
}

export class AgentPlugin {
  readonly #connection: AgentConnection;
  readonly #places: Places;

  constructor(connection: AgentConnection, places: Places) {
    this.#connection = connection;
    this.#places = places;
  }

  /** The host's program, if the plugin needs one that is not on PATH. */
  get missingProgram(): string | undefined {
    const { program } = pluginCommandsOf(this.#connection.host) ?? {};
    return program && !findProgram(program, process.env as Record<string, string>) ? program : undefined;
  }

  plan(remove: boolean): PluginPlan {
    const { host, name } = this.#connection;
    const [dir, cli, entry, link] = [this.#dir, this.#cli, this.#entry, this.#link];
    const plugin = { name, source: dir, isKept: true };
    const undoing = cli && [cli.plugins.disable?.(plugin, false), cli.plugins.unregister(name)];
    const steps = cli ? (remove ? undoing : installSteps(cli.plugins, plugin)) : [];
    const loader = host.dropIn?.loader;
    const files = [
      entry && { file: entry.file, content: configSnippet(entry.file, entry.path, entry.value) },
      link && { file: link.file, content: `A link to ${link.target}` },
      loader && { file: loader.inProject(this.#places.workspace, name), content: loader.text(dir).trimEnd() },
    ];
    const commands = (steps ?? []).flatMap((args) => (args && cli ? [[cli.program, ...args]] : []));
    return { name, dir, commands, files: files.filter((each) => each !== undefined) };
  }

  /** Every step may be repeated. A first attempt that fails leaves nothing behind. */
  async install(): Promise<LeftOut & { changed: boolean }> {
    const { host, name, dir, record } = this.#connection;
    const { workspace } = this.#places;
    const [scope, entry, link] = [this.#scope, this.#entry, this.#link];
    const owner = this.#installer.owner(scope, true);
    const rival = typeof owner === "object" ? owner.other : link?.owner === "other" ? link.file : undefined;
    if (rival) {
      throw new TenonError("agent_has_namesake", `${host.title} has a "${name}" that tenon did not put in ${rival}.`, {
        fix: "That one was left alone, and only the tools are connected. To get the rest, remove it and connect again.",
      });
    }
    const was = record.read().workspace;
    record.write({ workspace, relay: fileURLToPath(new URL("relay.cjs", import.meta.url)) });
    const copy = new CopyChange(join(dir, host.id));
    try {
      const daemon = await openDaemon({ workspace });
      const left = await daemon.request("POST /api/connections/:name/refresh", { name: host.id });
      await this.#installer.register([scope], copy, () => {});
      await this.#installer.enable?.(scope);
      const current = entry && openConfig(entry.file, entry.path);
      if (entry && current && !sameJson(current.entry, entry.value)) replaceFile(entry.file, current.with(entry.value));
      if (link?.owner === "nobody") {
        mkdirSync(dirname(link.file), { recursive: true });
        symlinkSync(link.target, link.file, "junction");
      }
      return { ...left, changed: owner === "nobody" || was !== workspace };
    } catch (error) {
      if (was === undefined) await this.remove().catch(() => {});
      throw error;
    } finally {
      copy.close();
    }
  }

  /** Needs no daemon, since it is the way out when that is broken. Says whether there was anything. */
  async remove(): Promise<boolean> {
    const { dir } = this.#connection;
    if (!existsSync(dir)) return false;
    const [entry, link] = [this.#entry, this.#link];
    const config = entry && openConfig(entry.file, entry.path);
    if (entry && config?.entry !== undefined) replaceFile(entry.file, config.with(undefined));
    if (link?.owner === "us") rmSync(link.file);
    if (!this.missingProgram) await this.#installer.withdraw([this.#scope], { isLast: true, keepsData: false });
    rmSync(this.#connection.record.path, { force: true });
    rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
    return true;
  }

  /** Some hosts record a folder's real path. */
  get #dir(): string {
    const { dir, host } = this.#connection;
    return join(existsSync(dir) ? realpathSync(dir) : dir, host.id);
  }

  get #cli(): ReturnType<typeof pluginCommandsOf> {
    const { host } = this.#connection;
    const [cli, flags = []] = [pluginCommandsOf(host), host.connect.plugin.scopeFlags];
    const scoped = (step: PluginCommands["disable"]) =>
      step && (({ project: _, ...plugin }: PluginAtHand) => [...step(plugin, false), ...flags]);
    // It has no settings to be asked about, so it needs no stand-in.
    const own = { standIn: undefined, enable: scoped(cli?.plugins.enable), disable: scoped(cli?.plugins.disable) };
    return cli && { ...cli, plugins: { ...cli.plugins, ...own } };
  }

  get #installer(): Installer {
    const [{ host, name }, cli] = [this.#connection, this.#cli];
    return cli
      ? byCommands(host, cli.program, cli.plugins, this.#dir, name)
      : byDropping(host, host.dropIn as DropIn, this.#dir, name);
  }

  get #scope(): string {
    return this.#cli && !this.#connection.host.connect.plugin.scopeFlags ? USER : this.#places.workspace;
  }

  get #entry(): { file: string; path: string[]; value: unknown } | undefined {
    const { host, name } = this.#connection;
    const entry = host.connect.plugin.onlyHere?.(this.#places, name);
    return entry && { ...entry, file: normalize(entry.file) };
  }

  get #link(): { file: string; target: string; owner: "nobody" | "us" | "other" } | undefined {
    const { host, dir } = this.#connection;
    const file = host.connect.plugin.linked?.at(this.#places);
    if (!file) return undefined;
    const target = join(dir, COMMANDS_FOLDER);
    const stats = lstatSync(file, { throwIfNoEntry: false });
    const isOurs = stats?.isSymbolicLink() && resolve(readlinkSync(file)) === target;
    return { file: normalize(file), target, owner: !stats ? "nobody" : isOurs ? "us" : "other" };
  }
}
