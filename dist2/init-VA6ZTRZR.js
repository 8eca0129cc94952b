import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  tarGz
} from "./chunk-MRJSFBG2.js";
import {
  PNPM_FILE,
  monorepoOf,
  monoreposAbove
} from "./chunk-IZ7G6LQE.js";
import {
  NOTICES_FILE,
  linkEditorTypes,
  nameProblem,
  shortName,
  suggestName
} from "./chunk-SYFS2CO2.js";
import "./chunk-MBT4HQFC.js";
import {
  packageJsonIn
} from "./chunk-EGMDZSOQ.js";
import {
  packageDir,
  templatesDir
} from "./chunk-4SBOMS6R.js";
import {
  readSource,
  relativeTo
} from "./chunk-MVPOT2YB.js";
import "./chunk-EPK4XG2V.js";
import {
  editJson
} from "./chunk-7FJKBQVN.js";
import {
  usageError
} from "./chunk-QZRRJPFN.js";
import {
  lines,
  shownPath,
  table
} from "./chunk-GEWAQ7MX.js";
import {
  bold,
  dim,
  green
} from "./chunk-Y22JZESV.js";
import "./chunk-CQE6KDIU.js";
import "./chunk-3ND7J5AZ.js";
import "./chunk-CSC7CXEQ.js";
import "./chunk-B2CVG7U5.js";
import "./chunk-LBAOA6DX.js";
import "./chunk-ZYPHCTSN.js";
import "./chunk-YVLOQEMX.js";
import "./chunk-GZWGIXGE.js";
import "./chunk-47Q5HWCG.js";
import "./chunk-SWDUBROD.js";
import {
  listTree,
  namesIn
} from "./chunk-5QLBZWZH.js";
import "./chunk-7CPC6YYK.js";
import "./chunk-CX7K3SGA.js";
import "./chunk-4WONVAIY.js";
import "./chunk-RL6QTBVG.js";
import "./chunk-RJU7OL2G.js";
import "./chunk-YJWW2CYC.js";
import "./chunk-X2HMPFSE.js";
import "./chunk-H6ZAPCLR.js";
import "./chunk-NEQZZUQD.js";
import "./chunk-E7FZES5X.js";
import "./chunk-3I6WJIL2.js";
import "./chunk-2EQI27PZ.js";
import {
  example,
  shellWord
} from "./chunk-FJEJGZF7.js";
import "./chunk-MRAPPLXC.js";
import "./chunk-ZXA3FTKP.js";
import "./chunk-KRVGNNTP.js";
import "./chunk-HBCHE74Q.js";
import "./chunk-DYG6X5AY.js";
import "./chunk-ULFJAVEO.js";
import "./chunk-CNZK7BOR.js";
import "./chunk-57G2423H.js";
import "./chunk-BFVSRII4.js";
import "./chunk-B46XDYIF.js";
import "./chunk-W3Y4HMI6.js";
import "./chunk-VO4YPQCZ.js";
import "./chunk-KZCALBPU.js";
import {
  fieldsIn,
  textIn
} from "./chunk-PJIKPPCT.js";
import "./chunk-A3IY7BLL.js";
import "./chunk-TZZ3MUVB.js";
import {
  closest
} from "./chunk-TZV6VQH7.js";
import "./chunk-ELLUVDVO.js";
import {
  TENON_VERSION,
  TenonError,
  init_always_loaded,
  init_error,
  init_generation
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/write/init.ts
init_always_loaded();
import { join as join4 } from "node:path";

// packages/build/src/init/init.ts
init_always_loaded();
import {
  existsSync as existsSync3,
  mkdirSync,
  readdirSync as readdirSync2,
  readFileSync as readFileSync2,
  realpathSync,
  rmdirSync,
  statSync,
  writeFileSync as writeFileSync2
} from "node:fs";
import { basename as basename2, dirname as dirname2, join as join3, resolve } from "node:path";
init_error();

// packages/build/src/init/member.ts
init_always_loaded();
import { existsSync as existsSync2, writeFileSync } from "node:fs";
import { basename, dirname, join as join2 } from "node:path";
init_error();

// packages/build/src/init/templates.ts
init_always_loaded();
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
init_error();
init_generation();
var DEFAULT_TEMPLATE = "tool-provider-ts";
var TARBALL_NAME = `tenon-${TENON_VERSION}.tgz`;
var ABOUT_FILE = "_template.json";
function listTemplates() {
  const names = readdirSync(templatesDir).filter((name) => existsSync(join(templatesDir, name, ABOUT_FILE)));
  return [.../* @__PURE__ */ new Set([DEFAULT_TEMPLATE, ...names.sort()])].map((name) => ({
    name,
    ...JSON.parse(readFileSync(join(templatesDir, name, ABOUT_FILE), "utf8"))
  }));
}
function templateNamed(name) {
  const templates = listTemplates();
  const template = templates.find((candidate) => candidate.name === name);
  if (template) return template;
  const names = templates.map((candidate) => candidate.name);
  const near = closest(name, names);
  throw new TenonError("usage", `There is no template "${name}".`, {
    fix: near ? `Use --template ${near}.` : `Use one of ${names.join(", ")}.`
  });
}
function renderFolders(folders, name) {
  const named = (text) => text.replace(/my([-_])extension/g, (_, dash) => name.replaceAll("-", dash));
  const files = /* @__PURE__ */ new Map();
  for (const folder of folders.map((folder2) => join(templatesDir, folder2)).filter(existsSync)) {
    for (const { path } of listTree(folder, (path2) => path2 === ABOUT_FILE)) {
      const dotted = path.replace(/^_(gitignore|gitattributes|npmrc|github)\b/, ".$1");
      files.set(named(dotted), named(readFileSync(join(folder, path), "utf8")));
    }
  }
  return files;
}

// packages/build/src/init/member.ts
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
  const home = join2(root, existsSync2(join2(root, "go.mod")) ? ".github" : "vendor");
  const held = namesIn(home).filter((file) => /^tenon-\d.*\.tgz$/.test(file));
  const tarball = join2(home, held.includes(TARBALL_NAME) ? TARBALL_NAME : held[0] ?? TARBALL_NAME);
  return { name, dir, monorepo, manager: managerOf(monorepo), top, tarball, marketplace: marketplaceOf(root, top) };
}
function refuseNamesake(member) {
  const { name, dir, monorepo } = member;
  const other = monorepo.members.find((each) => each !== dir && packageJsonIn(each).name === name);
  const holder = other ?? [workflowOf(member)].find(existsSync2);
  if (!holder) return;
  throw new TenonError("name_taken", `${holder} has the name "${name}" already.`, {
    fix: `Give this one another name with --name${other ? "" : ", or delete that file if its extension is gone"}.`
  });
}
function memberFiles(folders, member) {
  const { name, dir, tarball, manager } = member;
  const files = renderFolders(["_common", ...folders, ...folders.includes("_node") ? ["_member"] : []], name);
  files.set(relativeTo(dir, workflowOf(member)), releaseWorkflow(files.get(WORKFLOW) ?? "", member));
  files.delete(WORKFLOW);
  files.set(relativeTo(dir, join2(dirname(tarball), ".gitignore")), "!tenon-*.tgz\n");
  const text = files.get("package.json");
  if (text === void 0) return files;
  const manifest = { name, version: manager === "yarn@1" ? "0.1.0" : void 0, ...JSON.parse(text) };
  if (manager === "yarn" && usesPlugAndPlay(member.monorepo)) manifest.devDependencies.typescript = PATCHED_TYPESCRIPT;
  manifest.dependencies.tenon = `file:${relativeTo(dir, tarball)}`;
  return files.set("package.json", `${JSON.stringify(manifest, null, 2)}
`);
}
function workflowOf({ top, name }) {
  return join2(top, dirname(WORKFLOW), `release-${name}.yml`);
}
function addRootScripts({ monorepo, manager }) {
  const file = join2(monorepo.root, "package.json");
  const scripts = fieldsIn(packageJsonIn(monorepo.root).scripts) ?? {};
  const added = ["test", "typecheck"].filter((name) => !scripts[name] || /no test specified/.test(`${scripts[name]}`));
  let text = existsSync2(file) ? readSource(file) : '{\n  "private": true\n}\n';
  for (const name of added) text = editJson(text, ["scripts", name], IN_EACH[manager](name));
  if (added.length > 0) writeFileSync(file, text.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text);
  return added;
}
function releaseWorkflow(lone, { name, dir, monorepo, top, tarball, marketplace }) {
  const inFolder = (folder) => `working-directory: ${JSON.stringify(relativeTo(top, folder) || ".")}`;
  const word = (path) => shellWord(`./${relativeTo(top, path)}`, "posix");
  const hashed = (file) => relativeTo(top, join2(file === "package.json" ? monorepo.root : dir, file));
  const publish = `tenon publish ${word(dir)} --marketplace ${marketplace}`;
  return lone.replace("such as v", `such as ${name}-v`).replace("name: Release", `name: Release ${name}`).replace('"v*"', `"${name}-v[0-9]*"`).replace("npm install --global ./vendor/", () => `|
          npm install --global ${word(dirname(tarball))}/`).replace(/(?<=hashFiles\(.*)'([\w.]+)'/g, (_, file) => `'${hashed(file).replaceAll("'", "''")}'`).replace(/(?<=if: )hashFiles.*/g, (test) => / #|: /.test(test) ? JSON.stringify(test) : test).replace(/(?<=go-version-file: )go\.mod/, (file) => JSON.stringify(hashed(file))).replace("Install dependencies and test\n", (line) => `${line}        ${inFolder(monorepo.root)}
`).replace("Install Python packages\n", (line) => `${line}        ${inFolder(dir)}
`).replace(/tenon publish(.*) --branch release/, (_, flags) => `|
          ${publish}${flags}`);
}
function managerOf({ root, file }) {
  if (file === PNPM_FILE) return "pnpm";
  const named = textIn(packageJsonIn(root).packageManager) ?? "";
  if (named.startsWith("yarn@1.") || readSource(join2(root, "yarn.lock")).includes("# yarn lockfile v1"))
    return "yarn@1";
  const isYarn = named.startsWith("yarn@") || [".yarnrc.yml", "yarn.lock"].some((it) => existsSync2(join2(root, it)));
  return isYarn ? "yarn" : "npm";
}
function usesPlugAndPlay({ root }) {
  return !/^nodeLinker:\s*["']?(?:node-modules|pnpm)/m.test(readSource(join2(root, ".yarnrc.yml")));
}
function marketplaceOf(root, top) {
  const folder = join2(top, dirname(WORKFLOW));
  const workflows = namesIn(folder).sort().map((file) => readSource(join2(folder, file)));
  const [, used] = /tenon publish .*--marketplace ([a-z0-9-]+)/.exec(workflows.join("\n")) ?? [];
  return used ?? suggestName(textIn(packageJsonIn(root).name) ?? basename(root));
}
function repositoryAround(dir) {
  if (existsSync2(join2(dir, ".git"))) return dir;
  return dir === dirname(dir) ? void 0 : repositoryAround(dirname(dir));
}

// packages/build/src/init/init.ts
var HARMLESS = [".git", ".DS_Store"];
function init(options) {
  const directory = resolve(options.dir);
  const template = templateNamed(options.template ?? DEFAULT_TEMPLATE);
  const fullName = options.name ?? suggestName(basename2(directory));
  const name = options.name ?? shortName(fullName);
  const problem = nameProblem(name);
  if (problem) throw new TenonError("usage", problem, { fix: `Use --name ${suggestName(name)}.` });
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
  if (template.base === "node") linkEditorTypes(directory);
  const [unlistedIn] = monoreposAbove(realpathSync.native(directory));
  return { ...made, files, unlistedIn };
}
function makeFolder(directory, name) {
  const isNew = mkdirSync(directory, { recursive: true }) !== void 0;
  try {
    const dir = realpathSync.native(directory);
    const monorepo = monorepoOf(dir);
    const member = monorepo && placeInMonorepo(monorepo, dir, name);
    if (member) refuseNamesake(member);
    return member;
  } catch (error) {
    if (isNew) rmdirSync(directory);
    throw error;
  }
}
function addCommonFiles(directory) {
  if (existsSync3(join3(directory, ".github/workflows/release.yml"))) return [];
  if (monorepoOf(realpathSync.native(directory))) return [];
  return writeAbsent(directory, projectFiles([], suggestName(basename2(directory))));
}
function addMemberFiles(directory, name) {
  const dir = realpathSync.native(directory);
  const monorepo = monorepoOf(dir);
  const member = monorepo && placeInMonorepo(monorepo, dir, name);
  return member && !existsSync3(workflowOf(member)) ? writeAbsent(dir, filesInMonorepo([], member)) : [];
}
function filesInMonorepo(folders, member) {
  const tarball = relativeTo(member.dir, member.tarball);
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
  if (!existsSync3(directory)) return;
  const isFolder = statSync(directory).isDirectory();
  const first = isFolder ? readdirSync2(directory).find((name) => !HARMLESS.includes(name)) : void 0;
  if (isFolder && first === void 0) return;
  const reason = isFolder ? `is not empty: it holds ${first}` : "is a file";
  throw new TenonError("folder_not_empty", `${directory} ${reason}.`, {
    fix: "Give a new or empty folder. To adopt the server that is there, use `tenon init --from <dir>`."
  });
}
function writeAbsent(directory, files) {
  const absent = [...files].filter(([path]) => !existsSync3(join3(directory, path)));
  for (const [path, content] of absent) {
    mkdirSync(dirname2(join3(directory, path)), { recursive: true });
    writeFileSync2(join3(directory, path), content, { flag: "wx" });
  }
  return absent.map(([path]) => path).sort();
}
var CHECKOUT_KEYS = ["scripts", "workspaces", "devDependencies", "overrides", "packageManager"];
function packSelf() {
  const manifest = Object.fromEntries(
    Object.entries(packageJsonIn(packageDir)).filter(([key]) => !CHECKOUT_KEYS.includes(key))
  );
  const member = (path, mode = 420) => ({
    path: `package/${path}`,
    mode,
    content: readFileSync2(join3(packageDir, path))
  });
  const files = ["dist", "docs", "templates"].flatMap(
    (folder) => listTree(join3(packageDir, folder)).map(
      ({ path }) => member(`${folder}/${path}`, path === "cli.js" ? 493 : 420)
    )
  );
  const packageJson = { ...member("package.json"), content: Buffer.from(JSON.stringify(manifest, null, 2)) };
  const atTop = ["README.md", "CONTRIBUTING.md", "LICENSE", NOTICES_FILE].map((path) => member(path));
  return tarGz([packageJson, ...atTop, ...files]);
}

// packages/cli/src/verbs/write/init.ts
init_error();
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
  return { data, human: table(data.map(({ name, summary }) => [bold(name), summary])) };
}
async function adoptServer(from, dir, flags, terminal) {
  if (flags.template ?? flags.name) {
    throw usageError("--from excludes --template and --name.", "An adopted server keeps its own code and name.");
  }
  const [{ adopt }, { buildProject }] = await Promise.all([
    import("./adopt-YRGELRVR.js"),
    import("./build-RFYYBK2A.js")
  ]);
  const { dir: directory, toolchain } = adopt({ from, dir });
  const files = addCommonFiles(directory);
  const { data, human } = await buildProject(directory, flags, terminal);
  files.push(...addMemberFiles(directory, data.name));
  const added = files.length > 0 ? dim(`, and added ${files.join(" and ")} for releases`) : "";
  return {
    data: { ...data, toolchain, directory, files },
    human: `${green("Adopted")} the ${toolchain === "plugin" ? toolchain : `${toolchain} server`} in ${shownPath(directory)}${added}
${human}`
  };
}
async function askForFolder(terminal) {
  if (!terminal.interactive) throw usageError("init needs a folder.", "Give one, as in `tenon init hello`.");
  const { text } = await import("./dist-7O4S3HSE.js");
  const message = "Folder for the new extension";
  return answered(await text({ message, placeholder: "hello", defaultValue: "hello", output: process.stderr }));
}
async function askForTemplate() {
  const { select } = await import("./dist-7O4S3HSE.js");
  const options = listTemplates().map(({ name, summary }) => ({ value: name, hint: summary }));
  return answered(await select({ message: "Template", options, output: process.stderr }));
}
function answered(answer) {
  if (typeof answer === "symbol") throw new TenonError("cancelled", "Cancelled. Nothing was written.");
  return answer;
}
function renderScaffold(scaffold) {
  const { name, shortenedFrom, template, directory, files } = scaffold;
  const folder = shownPath(directory);
  const steps = [
    ...folder === "." ? [] : [`cd ${folder}`],
    example(template.next ?? "tenon build"),
    "tenon dev --watch"
  ];
  return [
    `${green("Created")} ${bold(name)} from ${template.name}`,
    ...files.map((file) => dim(`  ${file}`)),
    ...shortenedFrom ? ["", `It is named ${name}, since "${shortenedFrom}" would make its tools' names too long on some hosts.`] : [],
    ...monorepoNotes(scaffold),
    "",
    "Next:",
    ...steps.map((step) => `  ${step}`)
  ].join("\n");
}
function monorepoNotes({ name, template, member, unlistedIn }) {
  if (unlistedIn) {
    const list = shownPath(join4(unlistedIn.root, unlistedIn.file));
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
    lines(
      `It is a package of the monorepo in ${monorepo.root}.`,
      template.base === "node" && `Run \`${install}\` there for its types and tests.`,
      scripts.length > 0 && `The root's package.json now has a script for ${scripts.join(" and for ")}.`,
      `A tag such as ${name}-v0.1.0 publishes it to the marketplace ${marketplace}.`
    )
  ];
}
export {
  initVerb
};
