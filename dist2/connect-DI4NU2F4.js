import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  placesFor,
  registerGateway
} from "./chunk-2VARXTRY.js";
import {
  CopyChange
} from "./chunk-NALNS7SD.js";
import {
  openDaemon
} from "./chunk-NBNH5XBX.js";
import "./chunk-GSEGUC22.js";
import {
  byCommands,
  byDropping,
  configSnippet,
  openConfig,
  pluginCommandsOf,
  sameJson
} from "./chunk-RSKYCB5D.js";
import "./chunk-7FJKBQVN.js";
import {
  installSteps
} from "./chunk-3INGLU6E.js";
import {
  lines,
  paragraphs
} from "./chunk-GEWAQ7MX.js";
import {
  bold,
  dim,
  green,
  yellow
} from "./chunk-Y22JZESV.js";
import {
  COMMANDS_FOLDER,
  connectionFor,
  pluginHost
} from "./chunk-ATNN77X3.js";
import "./chunk-CQE6KDIU.js";
import "./chunk-CSC7CXEQ.js";
import "./chunk-CIM3KGCD.js";
import "./chunk-ZGCWHV4I.js";
import {
  USER
} from "./chunk-WCRWBYFM.js";
import "./chunk-CETWAMM7.js";
import "./chunk-RJF5N3DJ.js";
import "./chunk-SJMNDR2W.js";
import "./chunk-47Q5HWCG.js";
import "./chunk-SWDUBROD.js";
import "./chunk-5QLBZWZH.js";
import "./chunk-7CPC6YYK.js";
import "./chunk-CX7K3SGA.js";
import "./chunk-4WONVAIY.js";
import "./chunk-RL6QTBVG.js";
import "./chunk-RJU7OL2G.js";
import "./chunk-YJWW2CYC.js";
import "./chunk-X2HMPFSE.js";
import "./chunk-H6ZAPCLR.js";
import {
  findProgram
} from "./chunk-NEQZZUQD.js";
import "./chunk-E7FZES5X.js";
import "./chunk-UUUALLCC.js";
import "./chunk-MMKNDDWK.js";
import {
  replaceFile
} from "./chunk-3I6WJIL2.js";
import "./chunk-2EQI27PZ.js";
import "./chunk-3B2JPJ5A.js";
import {
  commandLine
} from "./chunk-FJEJGZF7.js";
import "./chunk-MRAPPLXC.js";
import "./chunk-HBCHE74Q.js";
import "./chunk-DYG6X5AY.js";
import "./chunk-B46XDYIF.js";
import "./chunk-W3Y4HMI6.js";
import "./chunk-VO4YPQCZ.js";
import "./chunk-KZCALBPU.js";
import "./chunk-PJIKPPCT.js";
import "./chunk-A3IY7BLL.js";
import "./chunk-TZZ3MUVB.js";
import "./chunk-TZV6VQH7.js";
import "./chunk-ELLUVDVO.js";
import {
  TenonError,
  homeDir,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/use/connect.ts
init_always_loaded();

// packages/host/src/remote/connect/connect.ts
init_always_loaded();

// packages/host/src/remote/connect/plugin.ts
init_always_loaded();
import { existsSync, lstatSync, mkdirSync, readlinkSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join, normalize, resolve } from "node:path";
import { fileURLToPath } from "node:url";
init_error();
var AgentPlugin = class {
  #connection;
  #places;
  constructor(connection, places) {
    this.#connection = connection;
    this.#places = places;
  }
  /** The host's program, if the plugin needs one that is not on PATH. */
  get missingProgram() {
    const { program } = pluginCommandsOf(this.#connection.host) ?? {};
    return program && !findProgram(program, process.env) ? program : void 0;
  }
  plan(remove) {
    const { host, name } = this.#connection;
    const [dir, cli, entry, link] = [this.#dir, this.#cli, this.#entry, this.#link];
    const plugin = { name, source: dir, isKept: true };
    const undoing = cli && [cli.plugins.disable?.(plugin, false), cli.plugins.unregister(name)];
    const steps = cli ? remove ? undoing : installSteps(cli.plugins, plugin) : [];
    const loader = host.dropIn?.loader;
    const files = [
      entry && { file: entry.file, content: configSnippet(entry.file, entry.path, entry.value) },
      link && { file: link.file, content: `A link to ${link.target}` },
      loader && { file: loader.inProject(this.#places.workspace, name), content: loader.text(dir).trimEnd() }
    ];
    const commands = (steps ?? []).flatMap((args) => args && cli ? [[cli.program, ...args]] : []);
    return { name, dir, commands, files: files.filter((each) => each !== void 0) };
  }
  /** Every step may be repeated. A first attempt that fails leaves nothing behind. */
  async install() {
    const { host, name, dir, record } = this.#connection;
    const { workspace } = this.#places;
    const [scope, entry, link] = [this.#scope, this.#entry, this.#link];
    const owner = this.#installer.owner(scope, true);
    const rival = typeof owner === "object" ? owner.other : link?.owner === "other" ? link.file : void 0;
    if (rival) {
      throw new TenonError("agent_has_namesake", `${host.title} has a "${name}" that tenon did not put in ${rival}.`, {
        fix: "That one was left alone, and only the tools are connected. To get the rest, remove it and connect again."
      });
    }
    const was = record.read().workspace;
    record.write({ workspace, relay: fileURLToPath(new URL("relay.cjs", import.meta.url)) });
    const copy = new CopyChange(join(dir, host.id));
    try {
      const daemon = await openDaemon({ workspace });
      const left = await daemon.request("POST /api/connections/:name/refresh", { name: host.id });
      await this.#installer.register([scope], copy, () => {
      });
      await this.#installer.enable?.(scope);
      const current = entry && openConfig(entry.file, entry.path);
      if (entry && current && !sameJson(current.entry, entry.value)) replaceFile(entry.file, current.with(entry.value));
      if (link?.owner === "nobody") {
        mkdirSync(dirname(link.file), { recursive: true });
        symlinkSync(link.target, link.file, "junction");
      }
      return { ...left, changed: owner === "nobody" || was !== workspace };
    } catch (error) {
      if (was === void 0) await this.remove().catch(() => {
      });
      throw error;
    } finally {
      copy.close();
    }
  }
  /** Needs no daemon, since it is the way out when that is broken. Says whether there was anything. */
  async remove() {
    const { dir } = this.#connection;
    if (!existsSync(dir)) return false;
    const [entry, link] = [this.#entry, this.#link];
    const config = entry && openConfig(entry.file, entry.path);
    if (entry && config?.entry !== void 0) replaceFile(entry.file, config.with(void 0));
    if (link?.owner === "us") rmSync(link.file);
    if (!this.missingProgram) await this.#installer.withdraw([this.#scope], { isLast: true, keepsData: false });
    rmSync(this.#connection.record.path, { force: true });
    rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
    return true;
  }
  /** Some hosts record a folder's real path. */
  get #dir() {
    const { dir, host } = this.#connection;
    return join(existsSync(dir) ? realpathSync(dir) : dir, host.id);
  }
  get #cli() {
    const { host } = this.#connection;
    const [cli, flags = []] = [pluginCommandsOf(host), host.connect.plugin.scopeFlags];
    const scoped = (step) => step && (({ project: _, ...plugin }) => [...step(plugin, false), ...flags]);
    const own = { standIn: void 0, enable: scoped(cli?.plugins.enable), disable: scoped(cli?.plugins.disable) };
    return cli && { ...cli, plugins: { ...cli.plugins, ...own } };
  }
  get #installer() {
    const [{ host, name }, cli] = [this.#connection, this.#cli];
    return cli ? byCommands(host, cli.program, cli.plugins, this.#dir, name) : byDropping(host, host.dropIn, this.#dir, name);
  }
  get #scope() {
    return this.#cli && !this.#connection.host.connect.plugin.scopeFlags ? USER : this.#places.workspace;
  }
  get #entry() {
    const { host, name } = this.#connection;
    const entry = host.connect.plugin.onlyHere?.(this.#places, name);
    return entry && { ...entry, file: normalize(entry.file) };
  }
  get #link() {
    const { host, dir } = this.#connection;
    const file = host.connect.plugin.linked?.at(this.#places);
    if (!file) return void 0;
    const target = join(dir, COMMANDS_FOLDER);
    const stats = lstatSync(file, { throwIfNoEntry: false });
    const isOurs = stats?.isSymbolicLink() && resolve(readlinkSync(file)) === target;
    return { file: normalize(file), target, owner: !stats ? "nobody" : isOurs ? "us" : "other" };
  }
};

// packages/host/src/remote/connect/connect.ts
async function connectHost(request) {
  const { host, remove = false, toolsOnly, print } = request;
  const places = placesFor(request);
  const agent = pluginHost(host);
  const connection = agent && connectionFor(homeDir(), agent, places);
  const plugin = connection && new AgentPlugin(connection, places);
  const missing = plugin?.missingProgram;
  if (remove || toolsOnly) {
    const plan2 = remove ? plugin?.plan(true) : void 0;
    const hadPlugin = !print && await plugin?.remove();
    const gateway2 = await registerGateway(request, places);
    const note2 = hadPlugin && missing ? `"${missing}" is not on PATH, so its own list still names the plugin.` : void 0;
    return { ...gateway2, changed: gateway2.changed || Boolean(hadPlugin), plugin: plan2, note: note2 };
  }
  const gateway = await registerGateway(request, places);
  if (!plugin || missing && !print) {
    const way = plugin ? `"${missing}" is not on PATH. Connect again once it is` : `It cannot have a plugin in one workspace only. Use \`tenon install <source> --into ${host}\``;
    return { ...gateway, note: `${gateway.title} gets no hooks and no subagents. ${way}.` };
  }
  const { changed, ...left } = print ? { changed: false } : await plugin.install();
  const { note } = connection.host.connect.plugin;
  return { ...gateway, ...left, changed: gateway.changed || changed, plugin: plugin.plan(false), note };
}

// packages/cli/src/verbs/use/connect.ts
var connectVerb = async ([host = ""], options) => {
  const registration = await connectHost({ ...options, host });
  return {
    data: registration,
    human: options.print ? plan(registration, options) : result(registration, options)
  };
};
function plan({ file, config, workspace, command, plugin, note }, { remove }) {
  const typed = ([command2 = "", ...args]) => commandLine({ command: command2, args });
  const entry = (file2, text) => lines(dim(`# ${remove ? "Remove this from" : "Add this to"} ${file2}:`), text);
  const heading = `# For hooks, commands, subagents and rules, tenon ${remove ? "deletes" : "keeps"} a plugin in`;
  return paragraphs(
    entry(file, config),
    command && lines(dim(`# Or run, in ${workspace}:`), typed(command)),
    plugin && lines(dim(`${heading} ${plugin.dir}.`), ...plugin.commands.map(typed)),
    ...(plugin?.files ?? []).map(({ file: file2, content }) => entry(file2, content)),
    note && dim(`# ${note}`)
  );
}
function result(registration, { remove }) {
  const { title, workspace, file, scope, changed, next, plugin, note, native = [], lost = [] } = registration;
  if (remove)
    return changed ? lines(`${green("Removed")} tenon from ${bold(title)} ${dim(`(${file})`)}`, note, "Restart it if it is running.") : `${title} has no tenon entry in ${file}.`;
  const everywhere = `${title} keeps one list for all projects, so each of its sessions gets this workspace until you connect another.`;
  const done = green(changed ? "Connected" : "Already connected");
  return lines(
    `${done} ${bold(title)} to ${workspace} ${dim(`(${file})`)}`,
    scope === "user" && everywhere,
    plugin ? `A saved change to a hook acts on its next call. ${note}` : note && yellow(note),
    lost.length > 0 && yellow(`It has no place for: ${lost.join(", ")}.`),
    native.length > 0 && `It runs its own installed copy of: ${native.join(", ")}.`,
    next
  );
}
export {
  connectVerb
};
