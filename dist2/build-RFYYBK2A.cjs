"use strict";const ownUrl="file://"+__filename;
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  buildProject: () => buildProject,
  buildVerb: () => buildVerb
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_WU2QPO45 = require("./chunk-WU2QPO45.cjs");
var import_chunk_7K63Z3RN = require("./chunk-7K63Z3RN.cjs");
var import_chunk_SIXGNFHI = require("./chunk-SIXGNFHI.cjs");
var import_chunk_3BOLIHHJ = require("./chunk-3BOLIHHJ.cjs");
var import_chunk_5TZHPSH3 = require("./chunk-5TZHPSH3.cjs");
var import_chunk_L66PIA7R = require("./chunk-L66PIA7R.cjs");
var import_chunk_IZ7G6LQE = require("./chunk-IZ7G6LQE.cjs");
var import_chunk_3Q7USTXQ = require("./chunk-3Q7USTXQ.cjs");
var import_chunk_SYFS2CO2 = require("./chunk-SYFS2CO2.cjs");
var import_chunk_MBT4HQFC = require("./chunk-MBT4HQFC.cjs");
var import_chunk_EGMDZSOQ = require("./chunk-EGMDZSOQ.cjs");
var import_chunk_4SBOMS6R = require("./chunk-4SBOMS6R.cjs");
var import_chunk_MVPOT2YB = require("./chunk-MVPOT2YB.cjs");
var import_chunk_DPO3ODEY = require("./chunk-DPO3ODEY.cjs");
var import_chunk_QZRRJPFN = require("./chunk-QZRRJPFN.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_CQE6KDIU = require("./chunk-CQE6KDIU.cjs");
var import_chunk_3ND7J5AZ = require("./chunk-3ND7J5AZ.cjs");
var import_chunk_CSC7CXEQ = require("./chunk-CSC7CXEQ.cjs");
var import_chunk_B2CVG7U5 = require("./chunk-B2CVG7U5.cjs");
var import_chunk_LBAOA6DX = require("./chunk-LBAOA6DX.cjs");
var import_chunk_ZYPHCTSN = require("./chunk-ZYPHCTSN.cjs");
var import_chunk_YVLOQEMX = require("./chunk-YVLOQEMX.cjs");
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
var import_chunk_3I6WJIL2 = require("./chunk-3I6WJIL2.cjs");
var import_chunk_2EQI27PZ = require("./chunk-2EQI27PZ.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_MRAPPLXC = require("./chunk-MRAPPLXC.cjs");
var import_chunk_ZXA3FTKP = require("./chunk-ZXA3FTKP.cjs");
var import_chunk_KRVGNNTP = require("./chunk-KRVGNNTP.cjs");
var import_chunk_HBCHE74Q = require("./chunk-HBCHE74Q.cjs");
var import_chunk_DYG6X5AY = require("./chunk-DYG6X5AY.cjs");
var import_chunk_ULFJAVEO = require("./chunk-ULFJAVEO.cjs");
var import_chunk_CNZK7BOR = require("./chunk-CNZK7BOR.cjs");
var import_chunk_57G2423H = require("./chunk-57G2423H.cjs");
var import_chunk_BFVSRII4 = require("./chunk-BFVSRII4.cjs");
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
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var NAMES_SHOWN = 8;
var buildVerb = async ([dir = "."], flags, terminal) => {
  const extensions = (0, import_chunk_IZ7G6LQE.extensionsAt)(dir);
  if (extensions.length === 0) return buildProject(dir, flags, terminal);
  const options = optionsFrom(flags, terminal);
  const claimName = (0, import_chunk_5TZHPSH3.nameGuard)();
  return (0, import_chunk_5TZHPSH3.forEachExtension)(extensions, terminal, async (project) => {
    const built = await (0, import_chunk_WU2QPO45.build)({ ...options, dir: project });
    claimName(project, built);
    const { name, manifest, generationHash, issues } = built;
    if (terminal.format === "human" && issues.length > 0) terminal.progress(`${(0, import_chunk_5TZHPSH3.renderIssuesIn)(project, issues)}
`);
    const where = `in ${(0, import_chunk_GEWAQ7MX.shownPath)(project)} ${(0, import_chunk_Y22JZESV.dim)(`(${(0, import_chunk_GEWAQ7MX.shortHash)(generationHash)})`)}`;
    const data = dataOf(built);
    const gaps = renderGaps(built, data.carried);
    return { data, human: (0, import_chunk_GEWAQ7MX.lines)(`${(0, import_chunk_Y22JZESV.green)("Built")} ${(0, import_chunk_Y22JZESV.bold)(`${name} ${manifest.version}`)} ${where}`, ...gaps) };
  });
};
async function buildProject(dir, flags, terminal) {
  const built = await (0, import_chunk_WU2QPO45.build)({ ...optionsFrom(flags, terminal), dir });
  const data = dataOf(built);
  if (terminal.format !== "human") return { data, human: "" };
  if (built.issues.length > 0) terminal.progress(`${(0, import_chunk_GEWAQ7MX.renderIssues)(built.issues)}
`);
  const bytes = (0, import_chunk_5QLBZWZH.listTree)(built.generationDir).reduce((sum, { size: size2 }) => sum + size2, 0);
  return { data, human: await renderBuild(built, dir, data.carried, bytes) };
}
function optionsFrom(flags, { signal }) {
  return { ...(0, import_chunk_DPO3ODEY.buildOptionsFrom)(flags), outputDir: flags.outputDir, signal };
}
function dataOf({
  name,
  generationHash,
  generationDir,
  manifestPath,
  carried,
  unread,
  issues
}) {
  return {
    name,
    generation_hash: generationHash,
    generation_dir: generationDir,
    manifest_path: manifestPath,
    carried: carried(),
    unread,
    issues
  };
}
async function renderBuild(built, dir, carried, bytes) {
  const { manifest, components, generationDir, generationHash } = built;
  const { exampleInput } = await Promise.resolve().then(() => __toESM(require("./portable-SXLI7332.cjs")));
  const { name, version, tools, hooks, eventHooks, prompts, resources, resourceTemplates, program } = manifest;
  const names = (items) => items.map((item) => item.name);
  const contents = {
    tool: names(tools),
    server: names(manifest.servers),
    hook: names([...hooks, ...eventHooks, ...manifest.scriptHooks ?? []]),
    prompt: names(prompts),
    resource: names([...resources, ...resourceTemplates]),
    ...Object.fromEntries(import_chunk_H6ZAPCLR.COMPONENT_KINDS.map((kind) => [kind, names((0, import_chunk_H6ZAPCLR.componentsOf)({ components }, kind))]))
  };
  const rows = Object.entries(contents).filter(([, list]) => list.length > 0).map(([noun, list]) => [(0, import_chunk_GEWAQ7MX.count)(list.length, noun), some(list)]);
  if (program?.platform) rows.push(["only for", `${program.platform.os} ${program.platform.cpu}`]);
  if (program?.needs?.length) rows.push(["needs", program.needs.join("; ")]);
  const where = (0, import_chunk_GEWAQ7MX.shownPath)(dir) === "." ? "" : ` ${(0, import_chunk_GEWAQ7MX.shownPath)(dir)}`;
  const first = (0, import_chunk_DYG6X5AY.harmlessTool)(tools);
  const next = [["Edit it live", `tenon dev${where} --watch`]];
  if (first) {
    const input = JSON.stringify(exampleInput(first.inputSchema));
    const flag = input === "{}" ? "" : ` --input ${(0, import_chunk_FJEJGZF7.shellWord)(input)}`;
    next.unshift(["Try it", `tenon call ${(0, import_chunk_FJEJGZF7.shellWord)(first.name)}${where}${flag}`]);
  }
  const variable = (0, import_chunk_FJEJGZF7.shellVariable)("GEN", (0, import_chunk_GEWAQ7MX.typedFolder)(generationDir));
  const installs = (0, import_chunk_CQE6KDIU.installHints)(manifest, variable.word).map(({ title, hint }) => [(0, import_chunk_Y22JZESV.dim)(title), hint]);
  return [
    `${(0, import_chunk_Y22JZESV.green)("Built")} ${(0, import_chunk_Y22JZESV.bold)(`${name} ${version}`)} in ${Math.round(performance.now())} ms ${(0, import_chunk_Y22JZESV.dim)(`(${size(bytes)}, ${(0, import_chunk_GEWAQ7MX.shortHash)(generationHash)})`)}`,
    (0, import_chunk_GEWAQ7MX.table)(rows, "  "),
    ...renderGaps(built, carried),
    "",
    (0, import_chunk_GEWAQ7MX.table)(next),
    "",
    `Install it, with ${(0, import_chunk_Y22JZESV.bold)(variable.set)}`,
    (0, import_chunk_GEWAQ7MX.table)(installs, "  ")
  ].join("\n");
}
function renderGaps({ manifest, unread }, carried) {
  const gaps = (0, import_chunk_GEWAQ7MX.grouped)(
    (0, import_chunk_RL6QTBVG.hostsOf)(manifest).flatMap(
      ({ id, title }) => (carried[id] ? (0, import_chunk_CQE6KDIU.notesOn)(carried[id]) : []).map((note) => [note, title])
    )
  );
  return [
    ...gaps.map(([note, hosts]) => (0, import_chunk_Y22JZESV.dim)(`  ${hosts}: ${note}`)),
    ...[...new Set(unread.map(({ what }) => what))].map((what) => {
      const places = unread.flatMap(
        (part) => part.what === what ? [part.key ? `${part.key} in ${part.path}` : part.path] : []
      );
      return (0, import_chunk_Y22JZESV.dim)(`  No host gets ${what}: ${some(places)}`);
    })
  ];
}
function some(names) {
  const rest = names.length - NAMES_SHOWN;
  return names.slice(0, NAMES_SHOWN).join(", ") + (rest > 0 ? (0, import_chunk_Y22JZESV.dim)(` and ${rest} more`) : "");
}
function size(bytes) {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  buildProject,
  buildVerb
});
