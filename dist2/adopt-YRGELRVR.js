import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  findToolchain,
  tenonToolchain
} from "./chunk-SYFS2CO2.js";
import {
  isLitter
} from "./chunk-MBT4HQFC.js";
import "./chunk-EGMDZSOQ.js";
import "./chunk-4SBOMS6R.js";
import {
  readSource
} from "./chunk-MVPOT2YB.js";
import "./chunk-CQE6KDIU.js";
import "./chunk-3ND7J5AZ.js";
import "./chunk-CSC7CXEQ.js";
import "./chunk-B2CVG7U5.js";
import "./chunk-LBAOA6DX.js";
import "./chunk-ZYPHCTSN.js";
import "./chunk-YVLOQEMX.js";
import "./chunk-47Q5HWCG.js";
import {
  hashInName
} from "./chunk-SWDUBROD.js";
import "./chunk-5QLBZWZH.js";
import "./chunk-7CPC6YYK.js";
import "./chunk-CX7K3SGA.js";
import "./chunk-4WONVAIY.js";
import "./chunk-RL6QTBVG.js";
import "./chunk-RJU7OL2G.js";
import "./chunk-YJWW2CYC.js";
import "./chunk-X2HMPFSE.js";
import "./chunk-H6ZAPCLR.js";
import "./chunk-NEQZZUQD.js";
import {
  isInside
} from "./chunk-E7FZES5X.js";
import "./chunk-3I6WJIL2.js";
import "./chunk-2EQI27PZ.js";
import "./chunk-FJEJGZF7.js";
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
import "./chunk-PJIKPPCT.js";
import "./chunk-A3IY7BLL.js";
import "./chunk-TZZ3MUVB.js";
import "./chunk-TZV6VQH7.js";
import "./chunk-ELLUVDVO.js";
import {
  TenonError,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/build/src/toolchains/adopt.ts
init_always_loaded();
import {
  appendFileSync,
  cpSync,
  existsSync,
  lstatSync,
  readdirSync,
  realpathSync,
  statSync,
  symlinkSync
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
init_error();
var IGNORED = ["dist/gen-*/", ".tenon/"];
function adopt({ from, dir = from }) {
  if (!statSync(from, { throwIfNoEntry: false })?.isDirectory()) {
    throw new TenonError("project_not_found", `${from} is not a folder.`, {
      fix: "Give the folder that holds the server."
    });
  }
  const source = realpathSync(from);
  if (tenonToolchain.detect(source)) {
    throw new TenonError("usage", `${from} is a tenon project already.`, { fix: "Run `tenon build` there." });
  }
  const toolchain = findToolchain(source);
  if (!toolchain || toolchain === tenonToolchain) {
    throw new TenonError(
      "project_not_found",
      `${from} holds no plugin, and no Node, Go or Python server, that tenon can adopt.`,
      {
        fix: "Give the folder with its manifest, package.json, go.mod, pyproject.toml or server.py. For another language, run `tenon build --build-command` there."
      }
    );
  }
  const target = existsSync(dir) ? realpathSync(dir) : resolve(dir);
  if (target !== source) copyProject(source, target, toolchain.id === "node");
  ignoreOutput(target);
  return { dir: target, toolchain: toolchain.id, copied: target !== source };
}
function copyProject(source, target, isNode) {
  const inPlace = "Name a new folder, or none to adopt the server where it is.";
  if (isInside(source, target)) {
    throw new TenonError("folder_in_use", `${target} is inside the server's own folder.`, { fix: inPlace });
  }
  if (existsSync(target) && readdirSync(target).some((name) => !isLitter(name))) {
    throw new TenonError("folder_in_use", `${target} is not empty.`, {
      fix: `${inPlace} If it holds an earlier copy, run \`tenon build\` there.`
    });
  }
  const modules = join(source, "node_modules");
  const hasOwnModules = lstatSync(modules, { throwIfNoEntry: false })?.isDirectory();
  const filter = (path) => !isLitter(basename(path)) && !hashInName(path) && (path !== modules || hasOwnModules === true);
  cpSync(source, target, { recursive: true, verbatimSymlinks: true, filter });
  const outer = isNode ? nearestModules(hasOwnModules ? dirname(source) : source) : void 0;
  if (outer) linkAbsent(outer, join(target, "node_modules"));
}
function linkAbsent(from, to) {
  if (!lstatSync(to, { throwIfNoEntry: false })) symlinkSync(from, to, "junction");
  else if (/^(?:node_modules$|@)/.test(basename(to)) && !lstatSync(to).isSymbolicLink()) {
    for (const name of readdirSync(from)) if (!name.startsWith(".")) linkAbsent(join(from, name), join(to, name));
  }
}
function nearestModules(folder) {
  if (existsSync(join(folder, "node_modules"))) return realpathSync(join(folder, "node_modules"));
  return dirname(folder) === folder ? void 0 : nearestModules(dirname(folder));
}
function ignoreOutput(dir) {
  const file = join(dir, ".gitignore");
  const text = readSource(file);
  const lines = text.split(/\r?\n/).map((line) => line.replace(/^\/|\/$/g, ""));
  const missing = IGNORED.filter(
    (pattern) => ![pattern.slice(0, -1), pattern.split("/")[0]].some((form) => lines.includes(form ?? ""))
  );
  if (missing.length > 0) appendFileSync(file, `${/[^\n]$/.test(text) ? "\n" : ""}${missing.join("\n")}
`);
}
export {
  adopt
};
