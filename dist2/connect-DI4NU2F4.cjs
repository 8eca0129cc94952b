"use strict";const ownUrl="file://"+__filename;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  connectVerb: () => connectVerb
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_2VARXTRY = require("./chunk-2VARXTRY.cjs");
var import_chunk_NALNS7SD = require("./chunk-NALNS7SD.cjs");
var import_chunk_NBNH5XBX = require("./chunk-NBNH5XBX.cjs");
var import_chunk_GSEGUC22 = require("./chunk-GSEGUC22.cjs");
var import_chunk_RSKYCB5D = require("./chunk-RSKYCB5D.cjs");
var import_chunk_7FJKBQVN = require("./chunk-7FJKBQVN.cjs");
var import_chunk_3INGLU6E = require("./chunk-3INGLU6E.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_ATNN77X3 = require("./chunk-ATNN77X3.cjs");
var import_chunk_CQE6KDIU = require("./chunk-CQE6KDIU.cjs");
var import_chunk_CSC7CXEQ = require("./chunk-CSC7CXEQ.cjs");
var import_chunk_CIM3KGCD = require("./chunk-CIM3KGCD.cjs");
var import_chunk_ZGCWHV4I = require("./chunk-ZGCWHV4I.cjs");
var import_chunk_WCRWBYFM = require("./chunk-WCRWBYFM.cjs");
var import_chunk_CETWAMM7 = require("./chunk-CETWAMM7.cjs");
var import_chunk_RJF5N3DJ = require("./chunk-RJF5N3DJ.cjs");
var import_chunk_SJMNDR2W = require("./chunk-SJMNDR2W.cjs");
var import_chunk_47Q5HWCG = require("./chunk-47Q5HWCG.cjs");
var import_chunk_SWDUBROD = require("./chunk-SWDUBROD.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_7CPC6YYK = require("./chunk-7CPC6YYK.cjs");
var import_chunk_CX7K3SGA = require("./chunk-CX7K3SGA.cjs");
var import_chunk_4WONVAIY = require("./chunk-4WONVAIY.cjs");
var import_chunk_RL6QTBVG = require("./chunk-RL6QTBVG.cjs");
var import_chunk_RJU7OL2G = require("./chunk-RJU7OL2G.cjs");
var import_chunk_YJWW2CYC = require("./chunk-YJWW2CYC.cjs");
var import_chunk_X2HMPFSE = require("./chunk-X2HMPFSE.cjs");
var import_chunk_H6ZAPCLR = require("./chunk-H6ZAPCLR.cjs");
var import_chunk_NEQZZUQD = require("./chunk-NEQZZUQD.cjs");
var import_chunk_E7FZES5X = require("./chunk-E7FZES5X.cjs");
var import_chunk_UUUALLCC = require("./chunk-UUUALLCC.cjs");
var import_chunk_MMKNDDWK = require("./chunk-MMKNDDWK.cjs");
var import_chunk_3I6WJIL2 = require("./chunk-3I6WJIL2.cjs");
var import_chunk_2EQI27PZ = require("./chunk-2EQI27PZ.cjs");
var import_chunk_3B2JPJ5A = require("./chunk-3B2JPJ5A.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_MRAPPLXC = require("./chunk-MRAPPLXC.cjs");
var import_chunk_HBCHE74Q = require("./chunk-HBCHE74Q.cjs");
var import_chunk_DYG6X5AY = require("./chunk-DYG6X5AY.cjs");
var import_chunk_B46XDYIF = require("./chunk-B46XDYIF.cjs");
var import_chunk_W3Y4HMI6 = require("./chunk-W3Y4HMI6.cjs");
var import_chunk_VO4YPQCZ = require("./chunk-VO4YPQCZ.cjs");
var import_chunk_KZCALBPU = require("./chunk-KZCALBPU.cjs");
var import_chunk_PJIKPPCT = require("./chunk-PJIKPPCT.cjs");
var import_chunk_A3IY7BLL = require("./chunk-A3IY7BLL.cjs");
var import_chunk_TZZ3MUVB = require("./chunk-TZZ3MUVB.cjs");
var import_chunk_TZV6VQH7 = require("./chunk-TZV6VQH7.cjs");
var import_chunk_ELLUVDVO = require("./chunk-ELLUVDVO.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_url = require("node:url");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var AgentPlugin = class {
  #connection;
  #places;
  constructor(connection, places) {
    this.#connection = connection;
    this.#places = places;
  }
  /** The host's program, if the plugin needs one that is not on PATH. */
  get missingProgram() {
    const { program } = (0, import_chunk_RSKYCB5D.pluginCommandsOf)(this.#connection.host) ?? {};
    return program && !(0, import_chunk_NEQZZUQD.findProgram)(program, process.env) ? program : void 0;
  }
  plan(remove) {
    const { host, name } = this.#connection;
    const [dir, cli, entry, link] = [this.#dir, this.#cli, this.#entry, this.#link];
    const plugin = { name, source: dir, isKept: true };
    const undoing = cli && [cli.plugins.disable?.(plugin, false), cli.plugins.unregister(name)];
    const steps = cli ? remove ? undoing : (0, import_chunk_3INGLU6E.installSteps)(cli.plugins, plugin) : [];
    const loader = host.dropIn?.loader;
    const files = [
      entry && { file: entry.file, content: (0, import_chunk_RSKYCB5D.configSnippet)(entry.file, entry.path, entry.value) },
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
      throw new import_chunk_HGA3LSQY.TenonError("agent_has_namesake", `${host.title} has a "${name}" that tenon did not put in ${rival}.`, {
        fix: "That one was left alone, and only the tools are connected. To get the rest, remove it and connect again."
      });
    }
    const was = record.read().workspace;
    record.write({ workspace, relay: (0, import_node_url.fileURLToPath)(new URL("relay.cjs", ownUrl)) });
    const copy = new import_chunk_NALNS7SD.CopyChange((0, import_node_path.join)(dir, host.id));
    try {
      const daemon = await (0, import_chunk_NBNH5XBX.openDaemon)({ workspace });
      const left = await daemon.request("POST /api/connections/:name/refresh", { name: host.id });
      await this.#installer.register([scope], copy, () => {
      });
      await this.#installer.enable?.(scope);
      const current = entry && (0, import_chunk_RSKYCB5D.openConfig)(entry.file, entry.path);
      if (entry && current && !(0, import_chunk_RSKYCB5D.sameJson)(current.entry, entry.value)) (0, import_chunk_3I6WJIL2.replaceFile)(entry.file, current.with(entry.value));
      if (link?.owner === "nobody") {
        (0, import_node_fs.mkdirSync)((0, import_node_path.dirname)(link.file), { recursive: true });
        (0, import_node_fs.symlinkSync)(link.target, link.file, "junction");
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
    if (!(0, import_node_fs.existsSync)(dir)) return false;
    const [entry, link] = [this.#entry, this.#link];
    const config = entry && (0, import_chunk_RSKYCB5D.openConfig)(entry.file, entry.path);
    if (entry && config?.entry !== void 0) (0, import_chunk_3I6WJIL2.replaceFile)(entry.file, config.with(void 0));
    if (link?.owner === "us") (0, import_node_fs.rmSync)(link.file);
    if (!this.missingProgram) await this.#installer.withdraw([this.#scope], { isLast: true, keepsData: false });
    (0, import_node_fs.rmSync)(this.#connection.record.path, { force: true });
    (0, import_node_fs.rmSync)(dir, { recursive: true, force: true, maxRetries: 3 });
    return true;
  }
  /** Some hosts record a folder's real path. */
  get #dir() {
    const { dir, host } = this.#connection;
    return (0, import_node_path.join)((0, import_node_fs.existsSync)(dir) ? (0, import_node_fs.realpathSync)(dir) : dir, host.id);
  }
  get #cli() {
    const { host } = this.#connection;
    const [cli, flags = []] = [(0, import_chunk_RSKYCB5D.pluginCommandsOf)(host), host.connect.plugin.scopeFlags];
    const scoped = (step) => step && (({ project: _, ...plugin }) => [...step(plugin, false), ...flags]);
    const own = { standIn: void 0, enable: scoped(cli?.plugins.enable), disable: scoped(cli?.plugins.disable) };
    return cli && { ...cli, plugins: { ...cli.plugins, ...own } };
  }
  get #installer() {
    const [{ host, name }, cli] = [this.#connection, this.#cli];
    return cli ? (0, import_chunk_RSKYCB5D.byCommands)(host, cli.program, cli.plugins, this.#dir, name) : (0, import_chunk_RSKYCB5D.byDropping)(host, host.dropIn, this.#dir, name);
  }
  get #scope() {
    return this.#cli && !this.#connection.host.connect.plugin.scopeFlags ? import_chunk_WCRWBYFM.USER : this.#places.workspace;
  }
  get #entry() {
    const { host, name } = this.#connection;
    const entry = host.connect.plugin.onlyHere?.(this.#places, name);
    return entry && { ...entry, file: (0, import_node_path.normalize)(entry.file) };
  }
  get #link() {
    const { host, dir } = this.#connection;
    const file = host.connect.plugin.linked?.at(this.#places);
    if (!file) return void 0;
    const target = (0, import_node_path.join)(dir, import_chunk_ATNN77X3.COMMANDS_FOLDER);
    const stats = (0, import_node_fs.lstatSync)(file, { throwIfNoEntry: false });
    const isOurs = stats?.isSymbolicLink() && (0, import_node_path.resolve)((0, import_node_fs.readlinkSync)(file)) === target;
    return { file: (0, import_node_path.normalize)(file), target, owner: !stats ? "nobody" : isOurs ? "us" : "other" };
  }
};
async function connectHost(request) {
  const { host, remove = false, toolsOnly, print } = request;
  const places = (0, import_chunk_2VARXTRY.placesFor)(request);
  const agent = (0, import_chunk_ATNN77X3.pluginHost)(host);
  const connection = agent && (0, import_chunk_ATNN77X3.connectionFor)((0, import_chunk_HGA3LSQY.homeDir)(), agent, places);
  const plugin = connection && new AgentPlugin(connection, places);
  const missing = plugin?.missingProgram;
  if (remove || toolsOnly) {
    const plan2 = remove ? plugin?.plan(true) : void 0;
    const hadPlugin = !print && await plugin?.remove();
    const gateway2 = await (0, import_chunk_2VARXTRY.registerGateway)(request, places);
    const note2 = hadPlugin && missing ? `"${missing}" is not on PATH, so its own list still names the plugin.` : void 0;
    return { ...gateway2, changed: gateway2.changed || Boolean(hadPlugin), plugin: plan2, note: note2 };
  }
  const gateway = await (0, import_chunk_2VARXTRY.registerGateway)(request, places);
  if (!plugin || missing && !print) {
    const way = plugin ? `"${missing}" is not on PATH. Connect again once it is` : `It cannot have a plugin in one workspace only. Use \`tenon install <source> --into ${host}\``;
    return { ...gateway, note: `${gateway.title} gets no hooks and no subagents. ${way}.` };
  }
  const { changed, ...left } = print ? { changed: false } : await plugin.install();
  const { note } = connection.host.connect.plugin;
  return { ...gateway, ...left, changed: gateway.changed || changed, plugin: plugin.plan(false), note };
}
var connectVerb = async ([host = ""], options) => {
  const registration = await connectHost({ ...options, host });
  return {
    data: registration,
    human: options.print ? plan(registration, options) : result(registration, options)
  };
};
function plan({ file, config, workspace, command, plugin, note }, { remove }) {
  const typed = ([command2 = "", ...args]) => (0, import_chunk_FJEJGZF7.commandLine)({ command: command2, args });
  const entry = (file2, text) => (0, import_chunk_GEWAQ7MX.lines)((0, import_chunk_Y22JZESV.dim)(`# ${remove ? "Remove this from" : "Add this to"} ${file2}:`), text);
  const heading = `# For hooks, commands, subagents and rules, tenon ${remove ? "deletes" : "keeps"} a plugin in`;
  return (0, import_chunk_GEWAQ7MX.paragraphs)(
    entry(file, config),
    command && (0, import_chunk_GEWAQ7MX.lines)((0, import_chunk_Y22JZESV.dim)(`# Or run, in ${workspace}:`), typed(command)),
    plugin && (0, import_chunk_GEWAQ7MX.lines)((0, import_chunk_Y22JZESV.dim)(`${heading} ${plugin.dir}.`), ...plugin.commands.map(typed)),
    ...(plugin?.files ?? []).map(({ file: file2, content }) => entry(file2, content)),
    note && (0, import_chunk_Y22JZESV.dim)(`# ${note}`)
  );
}
function result(registration, { remove }) {
  const { title, workspace, file, scope, changed, next, plugin, note, native = [], lost = [] } = registration;
  if (remove)
    return changed ? (0, import_chunk_GEWAQ7MX.lines)(`${(0, import_chunk_Y22JZESV.green)("Removed")} tenon from ${(0, import_chunk_Y22JZESV.bold)(title)} ${(0, import_chunk_Y22JZESV.dim)(`(${file})`)}`, note, "Restart it if it is running.") : `${title} has no tenon entry in ${file}.`;
  const everywhere = `${title} keeps one list for all projects, so each of its sessions gets this workspace until you connect another.`;
  const done = (0, import_chunk_Y22JZESV.green)(changed ? "Connected" : "Already connected");
  return (0, import_chunk_GEWAQ7MX.lines)(
    `${done} ${(0, import_chunk_Y22JZESV.bold)(title)} to ${workspace} ${(0, import_chunk_Y22JZESV.dim)(`(${file})`)}`,
    scope === "user" && everywhere,
    plugin ? `A saved change to a hook acts on its next call. ${note}` : note && (0, import_chunk_Y22JZESV.yellow)(note),
    lost.length > 0 && (0, import_chunk_Y22JZESV.yellow)(`It has no place for: ${lost.join(", ")}.`),
    native.length > 0 && `It runs its own installed copy of: ${native.join(", ")}.`,
    next
  );
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  connectVerb
});
