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
  initVerb: () => initVerb
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_MRJSFBG2 = require("./chunk-MRJSFBG2.cjs");
var import_chunk_IZ7G6LQE = require("./chunk-IZ7G6LQE.cjs");
var import_chunk_SYFS2CO2 = require("./chunk-SYFS2CO2.cjs");
var import_chunk_MBT4HQFC = require("./chunk-MBT4HQFC.cjs");
var import_chunk_EGMDZSOQ = require("./chunk-EGMDZSOQ.cjs");
var import_chunk_4SBOMS6R = require("./chunk-4SBOMS6R.cjs");
var import_chunk_MVPOT2YB = require("./chunk-MVPOT2YB.cjs");
var import_chunk_EPK4XG2V = require("./chunk-EPK4XG2V.cjs");
var import_chunk_7FJKBQVN = require("./chunk-7FJKBQVN.cjs");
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
var import_chunk_GZWGIXGE = require("./chunk-GZWGIXGE.cjs");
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
var import_node_path = require("node:path");
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_path3 = require("node:path");
var import_node_fs3 = require("node:fs");
var import_node_path4 = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_generation)();
var DEFAULT_TEMPLATE = "tool-provider-ts";
var TARBALL_NAME = `tenon-${import_chunk_HGA3LSQY.TENON_VERSION}.tgz`;
var ABOUT_FILE = "_template.json";
function listTemplates() {
  const names = (0, import_node_fs3.readdirSync)(import_chunk_4SBOMS6R.templatesDir).filter((name) => (0, import_node_fs3.existsSync)((0, import_node_path4.join)(import_chunk_4SBOMS6R.templatesDir, name, ABOUT_FILE)));
  return [.../* @__PURE__ */ new Set([DEFAULT_TEMPLATE, ...names.sort()])].map((name) => ({
    name,
    ...JSON.parse((0, import_node_fs3.readFileSync)((0, import_node_path4.join)(import_chunk_4SBOMS6R.templatesDir, name, ABOUT_FILE), "utf8"))
  }));
}
function templateNamed(name) {
  const templates = listTemplates();
  const template = templates.find((candidate) => candidate.name === name);
  if (template) return template;
  const names = templates.map((candidate) => candidate.name);
  const near = (0, import_chunk_TZV6VQH7.closest)(name, names);
  throw new import_chunk_HGA3LSQY.TenonError("usage", `There is no template "${name}".`, {
    fix: near ? `Use --template ${near}.` : `Use one of ${names.join(", ")}.`
  });
}
function renderFolders(folders, name) {
  const named = (text) => text.replace(/my([-_])extension/g, (_, dash) => name.replaceAll("-", dash));
  const files = /* @__PURE__ */ new Map();
  for (const folder of folders.map((folder2) => (0, import_node_path4.join)(import_chunk_4SBOMS6R.templatesDir, folder2)).filter(import_node_fs3.existsSync)) {
    for (const { path } of (0, import_chunk_5QLBZWZH.listTree)(folder, (path2) => path2 === ABOUT_FILE)) {
      const dotted = path.replace(/^_(gitignore|gitattributes|npmrc|github)\b/, ".$1");
      files.set(named(dotted), named((0, import_node_fs3.readFileSync)((0, import_node_path4.join)(folder, path), "utf8")));
    }
  }
  return files;
}
var WORKFLOW = ".github/workflows/release.yml";
var PATCHED_TYPESCRIPT = "5.9.3";
var IN_EACH = {
  npm: (script) => `npm run ${script} --workspaces --if-present`,
  pnpm: (script) => `pnpm --recursive --if-present run ${script}`,
  yarn: (script) => `yarn workspaces foreach --all run ${script}`,
  // Its own way fails at a package that lacks the script.
  "yarn@1": (script) => `npm run ${script} --workspaces --if-present`
};
function placeInMonorepo(monorepo, dir, name) {
  const { root } = monorepo;
  const top = repositoryAround(root) ?? root;
  const home = (0, import_node_path3.join)(root, (0, import_node_fs2.existsSync)((0, import_node_path3.join)(root, "go.mod")) ? ".github" : "vendor");
  const held = (0, import_chunk_5QLBZWZH.namesIn)(home).filter((file) => /^tenon-\d.*\.tgz$/.test(file));
  const tarball = (0, import_node_path3.join)(home, held.includes(TARBALL_NAME) ? TARBALL_NAME : held[0] ?? TARBALL_NAME);
  return { name, dir, monorepo, manager: managerOf(monorepo), top, tarball, marketplace: marketplaceOf(root, top) };
}
function refuseNamesake(member) {
  const { name, dir, monorepo } = member;
  const other = monorepo.members.find((each) => each !== dir && (0, import_chunk_EGMDZSOQ.packageJsonIn)(each).name === name);
  const holder = other ?? [workflowOf(member)].find(import_node_fs2.existsSync);
  if (!holder) return;
  throw new import_chunk_HGA3LSQY.TenonError("name_taken", `${holder} has the name "${name}" already.`, {
    fix: `Give this one another name with --name${other ? "" : ", or delete that file if its extension is gone"}.`
  });
}
function memberFiles(folders, member) {
  const { name, dir, tarball, manager } = member;
  const files = renderFolders(["_common", ...folders, ...folders.includes("_node") ? ["_member"] : []], name);
  files.set((0, import_chunk_MVPOT2YB.relativeTo)(dir, workflowOf(member)), releaseWorkflow(files.get(WORKFLOW) ?? "", member));
  files.delete(WORKFLOW);
  files.set((0, import_chunk_MVPOT2YB.relativeTo)(dir, (0, import_node_path3.join)((0, import_node_path3.dirname)(tarball), ".gitignore")), "!tenon-*.tgz\n");
  const text = files.get("package.json");
  if (text === void 0) return files;
  const manifest = { name, version: manager === "yarn@1" ? "0.1.0" : void 0, ...JSON.parse(text) };
  if (manager === "yarn" && usesPlugAndPlay(member.monorepo)) manifest.devDependencies.typescript = PATCHED_TYPESCRIPT;
  manifest.dependencies.tenon = `file:${(0, import_chunk_MVPOT2YB.relativeTo)(dir, tarball)}`;
  return files.set("package.json", `${JSON.stringify(manifest, null, 2)}
`);
}
function workflowOf({ top, name }) {
  return (0, import_node_path3.join)(top, (0, import_node_path3.dirname)(WORKFLOW), `release-${name}.yml`);
}
function addRootScripts({ monorepo, manager }) {
  const file = (0, import_node_path3.join)(monorepo.root, "package.json");
  const scripts = (0, import_chunk_PJIKPPCT.fieldsIn)((0, import_chunk_EGMDZSOQ.packageJsonIn)(monorepo.root).scripts) ?? {};
  const added = ["test", "typecheck"].filter((name) => !scripts[name] || /no test specified/.test(`${scripts[name]}`));
  let text = (0, import_node_fs2.existsSync)(file) ? (0, import_chunk_MVPOT2YB.readSource)(file) : '{\n  "private": true\n}\n';
  for (const name of added) text = (0, import_chunk_7FJKBQVN.editJson)(text, ["scripts", name], IN_EACH[manager](name));
  if (added.length > 0) (0, import_node_fs2.writeFileSync)(file, text.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text);
  return added;
}
function releaseWorkflow(lone, { name, dir, monorepo, top, tarball, marketplace }) {
  const inFolder = (folder) => `working-directory: ${JSON.stringify((0, import_chunk_MVPOT2YB.relativeTo)(top, folder) || ".")}`;
  const word = (path) => (0, import_chunk_FJEJGZF7.shellWord)(`./${(0, import_chunk_MVPOT2YB.relativeTo)(top, path)}`, "posix");
  const hashed = (file) => (0, import_chunk_MVPOT2YB.relativeTo)(top, (0, import_node_path3.join)(file === "package.json" ? monorepo.root : dir, file));
  const publish = `tenon publish ${word(dir)} --marketplace ${marketplace}`;
  return lone.replace("such as v", `such as ${name}-v`).replace("name: Release", `name: Release ${name}`).replace('"v*"', `"${name}-v[0-9]*"`).replace("npm install --global ./vendor/", () => `|
          npm install --global ${word((0, import_node_path3.dirname)(tarball))}/`).replace(/(?<=hashFiles\(.*)'([\w.]+)'/g, (_, file) => `'${hashed(file).replaceAll("'", "''")}'`).replace(/(?<=if: )hashFiles.*/g, (test) => / #|: /.test(test) ? JSON.stringify(test) : test).replace(/(?<=go-version-file: )go\.mod/, (file) => JSON.stringify(hashed(file))).replace("Install dependencies and test\n", (line) => `${line}        ${inFolder(monorepo.root)}
`).replace("Install Python packages\n", (line) => `${line}        ${inFolder(dir)}
`).replace(/tenon publish(.*) --branch release/, (_, flags) => `|
          ${publish}${flags}`);
}
function managerOf({ root, file }) {
  if (file === import_chunk_IZ7G6LQE.PNPM_FILE) return "pnpm";
  const named = (0, import_chunk_PJIKPPCT.textIn)((0, import_chunk_EGMDZSOQ.packageJsonIn)(root).packageManager) ?? "";
  if (named.startsWith("yarn@1.") || (0, import_chunk_MVPOT2YB.readSource)((0, import_node_path3.join)(root, "yarn.lock")).includes("# yarn lockfile v1"))
    return "yarn@1";
  const isYarn = named.startsWith("yarn@") || [".yarnrc.yml", "yarn.lock"].some((it) => (0, import_node_fs2.existsSync)((0, import_node_path3.join)(root, it)));
  return isYarn ? "yarn" : "npm";
}
function usesPlugAndPlay({ root }) {
  return !/^nodeLinker:\s*["']?(?:node-modules|pnpm)/m.test((0, import_chunk_MVPOT2YB.readSource)((0, import_node_path3.join)(root, ".yarnrc.yml")));
}
function marketplaceOf(root, top) {
  const folder = (0, import_node_path3.join)(top, (0, import_node_path3.dirname)(WORKFLOW));
  const workflows = (0, import_chunk_5QLBZWZH.namesIn)(folder).sort().map((file) => (0, import_chunk_MVPOT2YB.readSource)((0, import_node_path3.join)(folder, file)));
  const [, used] = /tenon publish .*--marketplace ([a-z0-9-]+)/.exec(workflows.join("\n")) ?? [];
  return used ?? (0, import_chunk_SYFS2CO2.suggestName)((0, import_chunk_PJIKPPCT.textIn)((0, import_chunk_EGMDZSOQ.packageJsonIn)(root).name) ?? (0, import_node_path3.basename)(root));
}
function repositoryAround(dir) {
  if ((0, import_node_fs2.existsSync)((0, import_node_path3.join)(dir, ".git"))) return dir;
  return dir === (0, import_node_path3.dirname)(dir) ? void 0 : repositoryAround((0, import_node_path3.dirname)(dir));
}
var HARMLESS = [".git", ".DS_Store"];
function init(options) {
  const directory = (0, import_node_path2.resolve)(options.dir);
  const template = templateNamed(options.template ?? DEFAULT_TEMPLATE);
  const fullName = options.name ?? (0, import_chunk_SYFS2CO2.suggestName)((0, import_node_path2.basename)(directory));
  const name = options.name ?? (0, import_chunk_SYFS2CO2.shortName)(fullName);
  const problem = (0, import_chunk_SYFS2CO2.nameProblem)(name);
  if (problem) throw new import_chunk_HGA3LSQY.TenonError("usage", problem, { fix: `Use --name ${(0, import_chunk_SYFS2CO2.suggestName)(name)}.` });
  refuseOccupied(directory);
  const folders = template.base ? [`_${template.base}`, template.name] : [template.name];
  if (template.name !== "plugin") folders.unshift("_agents");
  const made = { name, shortenedFrom: name === fullName ? void 0 : fullName, template, directory };
  const member = makeFolder(directory, name);
  if (member) {
    const files2 = writeAbsent(member.dir, filesInMonorepo(folders, member));
    return { ...made, files: files2, member: { ...member, scripts: template.base === "node" ? addRootScripts(member) : [] } };
  }
  const files = writeAbsent(directory, projectFiles(folders, name));
  if (template.base === "node") (0, import_chunk_SYFS2CO2.linkEditorTypes)(directory);
  const [unlistedIn] = (0, import_chunk_IZ7G6LQE.monoreposAbove)(import_node_fs.realpathSync.native(directory));
  return { ...made, files, unlistedIn };
}
function makeFolder(directory, name) {
  const isNew = (0, import_node_fs.mkdirSync)(directory, { recursive: true }) !== void 0;
  try {
    const dir = import_node_fs.realpathSync.native(directory);
    const monorepo = (0, import_chunk_IZ7G6LQE.monorepoOf)(dir);
    const member = monorepo && placeInMonorepo(monorepo, dir, name);
    if (member) refuseNamesake(member);
    return member;
  } catch (error) {
    if (isNew) (0, import_node_fs.rmdirSync)(directory);
    throw error;
  }
}
function addCommonFiles(directory) {
  if ((0, import_node_fs.existsSync)((0, import_node_path2.join)(directory, ".github/workflows/release.yml"))) return [];
  if ((0, import_chunk_IZ7G6LQE.monorepoOf)(import_node_fs.realpathSync.native(directory))) return [];
  return writeAbsent(directory, projectFiles([], (0, import_chunk_SYFS2CO2.suggestName)((0, import_node_path2.basename)(directory))));
}
function addMemberFiles(directory, name) {
  const dir = import_node_fs.realpathSync.native(directory);
  const monorepo = (0, import_chunk_IZ7G6LQE.monorepoOf)(dir);
  const member = monorepo && placeInMonorepo(monorepo, dir, name);
  return member && !(0, import_node_fs.existsSync)(workflowOf(member)) ? writeAbsent(dir, filesInMonorepo([], member)) : [];
}
function filesInMonorepo(folders, member) {
  const tarball = (0, import_chunk_MVPOT2YB.relativeTo)(member.dir, member.tarball);
  return new Map([...memberFiles(folders, member), [tarball, packSelf()]]);
}
function projectFiles(folders, name) {
  const home = folders.includes("_node") ? "vendor" : ".github";
  const files = [...renderFolders(["_common", ...folders], name)].map(([path, text]) => {
    return [
      path,
      text.replaceAll("vendor/tenon.tgz", `vendor/${TARBALL_NAME}`).replaceAll("vendor/tenon-", `${home}/tenon-`)
    ];
  });
  return new Map([...files, [`${home}/${TARBALL_NAME}`, packSelf()]]);
}
function refuseOccupied(directory) {
  if (!(0, import_node_fs.existsSync)(directory)) return;
  const isFolder = (0, import_node_fs.statSync)(directory).isDirectory();
  const first = isFolder ? (0, import_node_fs.readdirSync)(directory).find((name) => !HARMLESS.includes(name)) : void 0;
  if (isFolder && first === void 0) return;
  const reason = isFolder ? `is not empty: it holds ${first}` : "is a file";
  throw new import_chunk_HGA3LSQY.TenonError("folder_not_empty", `${directory} ${reason}.`, {
    fix: "Give a new or empty folder. To adopt the server that is there, use `tenon init --from <dir>`."
  });
}
function writeAbsent(directory, files) {
  const absent = [...files].filter(([path]) => !(0, import_node_fs.existsSync)((0, import_node_path2.join)(directory, path)));
  for (const [path, content] of absent) {
    (0, import_node_fs.mkdirSync)((0, import_node_path2.dirname)((0, import_node_path2.join)(directory, path)), { recursive: true });
    (0, import_node_fs.writeFileSync)((0, import_node_path2.join)(directory, path), content, { flag: "wx" });
  }
  return absent.map(([path]) => path).sort();
}
var CHECKOUT_KEYS = ["scripts", "workspaces", "devDependencies", "overrides", "packageManager"];
function packSelf() {
  const manifest = Object.fromEntries(
    Object.entries((0, import_chunk_EGMDZSOQ.packageJsonIn)(import_chunk_4SBOMS6R.packageDir)).filter(([key]) => !CHECKOUT_KEYS.includes(key))
  );
  const member = (path, mode = 420) => ({
    path: `package/${path}`,
    mode,
    content: (0, import_node_fs.readFileSync)((0, import_node_path2.join)(import_chunk_4SBOMS6R.packageDir, path))
  });
  const files = ["dist", "docs", "templates"].flatMap(
    (folder) => (0, import_chunk_5QLBZWZH.listTree)((0, import_node_path2.join)(import_chunk_4SBOMS6R.packageDir, folder)).map(
      ({ path }) => member(`${folder}/${path}`, path === "cli.js" ? 493 : 420)
    )
  );
  const packageJson = { ...member("package.json"), content: Buffer.from(JSON.stringify(manifest, null, 2)) };
  const atTop = ["README.md", "CONTRIBUTING.md", "LICENSE", import_chunk_SYFS2CO2.NOTICES_FILE].map((path) => member(path));
  return (0, import_chunk_MRJSFBG2.tarGz)([packageJson, ...atTop, ...files]);
}
(0, import_chunk_HGA3LSQY.init_error)();
var initVerb = async ([argument], flags, terminal) => {
  if (flags.list) return listOutcome();
  if (flags.from !== void 0) return adoptServer(flags.from, flags.dir ?? argument, flags, terminal);
  const given = flags.dir ?? argument;
  const dir = given ?? await askForFolder(terminal);
  const template = flags.template ?? (given === void 0 ? await askForTemplate() : void 0);
  const scaffold = init({ dir, template, name: flags.name ?? (flags.dir === void 0 ? void 0 : argument) });
  const { shortenedFrom, member, unlistedIn: _, ...made } = scaffold;
  const monorepo = member && { root: member.monorepo.root, marketplace: member.marketplace, scripts: member.scripts };
  const data = { ...made, template: made.template.name, shortened_from: shortenedFrom, monorepo };
  return { data, human: renderScaffold(scaffold) };
};
function listOutcome() {
  const data = listTemplates().map(({ name, summary }) => ({ name, summary }));
  return { data, human: (0, import_chunk_GEWAQ7MX.table)(data.map(({ name, summary }) => [(0, import_chunk_Y22JZESV.bold)(name), summary])) };
}
async function adoptServer(from, dir, flags, terminal) {
  if (flags.template ?? flags.name) {
    throw (0, import_chunk_QZRRJPFN.usageError)("--from excludes --template and --name.", "An adopted server keeps its own code and name.");
  }
  const [{ adopt }, { buildProject }] = await Promise.all([
    Promise.resolve().then(() => __toESM(require("./adopt-YRGELRVR.cjs"))),
    Promise.resolve().then(() => __toESM(require("./build-RFYYBK2A.cjs")))
  ]);
  const { dir: directory, toolchain } = adopt({ from, dir });
  const files = addCommonFiles(directory);
  const { data, human } = await buildProject(directory, flags, terminal);
  files.push(...addMemberFiles(directory, data.name));
  const added = files.length > 0 ? (0, import_chunk_Y22JZESV.dim)(`, and added ${files.join(" and ")} for releases`) : "";
  return {
    data: { ...data, toolchain, directory, files },
    human: `${(0, import_chunk_Y22JZESV.green)("Adopted")} the ${toolchain === "plugin" ? toolchain : `${toolchain} server`} in ${(0, import_chunk_GEWAQ7MX.shownPath)(directory)}${added}
${human}`
  };
}
async function askForFolder(terminal) {
  if (!terminal.interactive) throw (0, import_chunk_QZRRJPFN.usageError)("init needs a folder.", "Give one, as in `tenon init hello`.");
  const { text } = await Promise.resolve().then(() => __toESM(require("./dist-7O4S3HSE.cjs")));
  const message = "Folder for the new extension";
  return answered(await text({ message, placeholder: "hello", defaultValue: "hello", output: process.stderr }));
}
async function askForTemplate() {
  const { select } = await Promise.resolve().then(() => __toESM(require("./dist-7O4S3HSE.cjs")));
  const options = listTemplates().map(({ name, summary }) => ({ value: name, hint: summary }));
  return answered(await select({ message: "Template", options, output: process.stderr }));
}
function answered(answer) {
  if (typeof answer === "symbol") throw new import_chunk_HGA3LSQY.TenonError("cancelled", "Cancelled. Nothing was written.");
  return answer;
}
function renderScaffold(scaffold) {
  const { name, shortenedFrom, template, directory, files } = scaffold;
  const folder = (0, import_chunk_GEWAQ7MX.shownPath)(directory);
  const steps = [
    ...folder === "." ? [] : [`cd ${folder}`],
    (0, import_chunk_FJEJGZF7.example)(template.next ?? "tenon build"),
    "tenon dev --watch"
  ];
  return [
    `${(0, import_chunk_Y22JZESV.green)("Created")} ${(0, import_chunk_Y22JZESV.bold)(name)} from ${template.name}`,
    ...files.map((file) => (0, import_chunk_Y22JZESV.dim)(`  ${file}`)),
    ...shortenedFrom ? ["", `It is named ${name}, since "${shortenedFrom}" would make its tools' names too long on some hosts.`] : [],
    ...monorepoNotes(scaffold),
    "",
    "Next:",
    ...steps.map((step) => `  ${step}`)
  ].join("\n");
}
function monorepoNotes({ name, template, member, unlistedIn }) {
  if (unlistedIn) {
    const list = (0, import_chunk_GEWAQ7MX.shownPath)((0, import_node_path.join)(unlistedIn.root, unlistedIn.file));
    return [
      "",
      `It stands alone, since ${list} lists only ${unlistedIn.globs.join(", ")}.`,
      "For a package of that monorepo, run init on a folder that it lists."
    ];
  }
  if (!member) return [];
  const { monorepo, manager, scripts, marketplace } = member;
  const install = `${manager.replace("@1", "")} install`;
  return [
    "",
    (0, import_chunk_GEWAQ7MX.lines)(
      `It is a package of the monorepo in ${monorepo.root}.`,
      template.base === "node" && `Run \`${install}\` there for its types and tests.`,
      scripts.length > 0 && `The root's package.json now has a script for ${scripts.join(" and for ")}.`,
      `A tag such as ${name}-v0.1.0 publishes it to the marketplace ${marketplace}.`
    )
  ];
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  initVerb
});
