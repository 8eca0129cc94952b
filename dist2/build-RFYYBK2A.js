import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  build
} from "./chunk-WU2QPO45.js";
import "./chunk-7K63Z3RN.js";
import "./chunk-SIXGNFHI.js";
import "./chunk-3BOLIHHJ.js";
import {
  forEachExtension,
  nameGuard,
  renderIssuesIn
} from "./chunk-5TZHPSH3.js";
import "./chunk-L66PIA7R.js";
import {
  extensionsAt
} from "./chunk-IZ7G6LQE.js";
import "./chunk-3Q7USTXQ.js";
import "./chunk-SYFS2CO2.js";
import "./chunk-MBT4HQFC.js";
import "./chunk-EGMDZSOQ.js";
import "./chunk-4SBOMS6R.js";
import "./chunk-MVPOT2YB.js";
import {
  buildOptionsFrom
} from "./chunk-DPO3ODEY.js";
import "./chunk-QZRRJPFN.js";
import {
  count,
  grouped,
  lines,
  renderIssues,
  shortHash,
  shownPath,
  table,
  typedFolder
} from "./chunk-GEWAQ7MX.js";
import {
  bold,
  dim,
  green
} from "./chunk-Y22JZESV.js";
import {
  installHints,
  notesOn
} from "./chunk-CQE6KDIU.js";
import "./chunk-3ND7J5AZ.js";
import "./chunk-CSC7CXEQ.js";
import "./chunk-B2CVG7U5.js";
import "./chunk-LBAOA6DX.js";
import "./chunk-ZYPHCTSN.js";
import "./chunk-YVLOQEMX.js";
import "./chunk-47Q5HWCG.js";
import "./chunk-SWDUBROD.js";
import {
  listTree
} from "./chunk-5QLBZWZH.js";
import "./chunk-7CPC6YYK.js";
import "./chunk-CX7K3SGA.js";
import "./chunk-4WONVAIY.js";
import {
  hostsOf
} from "./chunk-RL6QTBVG.js";
import "./chunk-RJU7OL2G.js";
import "./chunk-YJWW2CYC.js";
import "./chunk-X2HMPFSE.js";
import {
  COMPONENT_KINDS,
  componentsOf
} from "./chunk-H6ZAPCLR.js";
import "./chunk-NEQZZUQD.js";
import "./chunk-E7FZES5X.js";
import "./chunk-3I6WJIL2.js";
import "./chunk-2EQI27PZ.js";
import {
  shellVariable,
  shellWord
} from "./chunk-FJEJGZF7.js";
import "./chunk-MRAPPLXC.js";
import "./chunk-ZXA3FTKP.js";
import "./chunk-KRVGNNTP.js";
import "./chunk-HBCHE74Q.js";
import {
  harmlessTool
} from "./chunk-DYG6X5AY.js";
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
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/write/build.ts
init_always_loaded();
var NAMES_SHOWN = 8;
var buildVerb = async ([dir = "."], flags, terminal) => {
  const extensions = extensionsAt(dir);
  if (extensions.length === 0) return buildProject(dir, flags, terminal);
  const options = optionsFrom(flags, terminal);
  const claimName = nameGuard();
  return forEachExtension(extensions, terminal, async (project) => {
    const built = await build({ ...options, dir: project });
    claimName(project, built);
    const { name, manifest, generationHash, issues } = built;
    if (terminal.format === "human" && issues.length > 0) terminal.progress(`${renderIssuesIn(project, issues)}
`);
    const where = `in ${shownPath(project)} ${dim(`(${shortHash(generationHash)})`)}`;
    const data = dataOf(built);
    const gaps = renderGaps(built, data.carried);
    return { data, human: lines(`${green("Built")} ${bold(`${name} ${manifest.version}`)} ${where}`, ...gaps) };
  });
};
async function buildProject(dir, flags, terminal) {
  const built = await build({ ...optionsFrom(flags, terminal), dir });
  const data = dataOf(built);
  if (terminal.format !== "human") return { data, human: "" };
  if (built.issues.length > 0) terminal.progress(`${renderIssues(built.issues)}
`);
  const bytes = listTree(built.generationDir).reduce((sum, { size: size2 }) => sum + size2, 0);
  return { data, human: await renderBuild(built, dir, data.carried, bytes) };
}
function optionsFrom(flags, { signal }) {
  return { ...buildOptionsFrom(flags), outputDir: flags.outputDir, signal };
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
  const { exampleInput } = await import("./portable-SXLI7332.js");
  const { name, version, tools, hooks, eventHooks, prompts, resources, resourceTemplates, program } = manifest;
  const names = (items) => items.map((item) => item.name);
  const contents = {
    tool: names(tools),
    server: names(manifest.servers),
    hook: names([...hooks, ...eventHooks, ...manifest.scriptHooks ?? []]),
    prompt: names(prompts),
    resource: names([...resources, ...resourceTemplates]),
    ...Object.fromEntries(COMPONENT_KINDS.map((kind) => [kind, names(componentsOf({ components }, kind))]))
  };
  const rows = Object.entries(contents).filter(([, list]) => list.length > 0).map(([noun, list]) => [count(list.length, noun), some(list)]);
  if (program?.platform) rows.push(["only for", `${program.platform.os} ${program.platform.cpu}`]);
  if (program?.needs?.length) rows.push(["needs", program.needs.join("; ")]);
  const where = shownPath(dir) === "." ? "" : ` ${shownPath(dir)}`;
  const first = harmlessTool(tools);
  const next = [["Edit it live", `tenon dev${where} --watch`]];
  if (first) {
    const input = JSON.stringify(exampleInput(first.inputSchema));
    const flag = input === "{}" ? "" : ` --input ${shellWord(input)}`;
    next.unshift(["Try it", `tenon call ${shellWord(first.name)}${where}${flag}`]);
  }
  const variable = shellVariable("GEN", typedFolder(generationDir));
  const installs = installHints(manifest, variable.word).map(({ title, hint }) => [dim(title), hint]);
  return [
    `${green("Built")} ${bold(`${name} ${version}`)} in ${Math.round(performance.now())} ms ${dim(`(${size(bytes)}, ${shortHash(generationHash)})`)}`,
    table(rows, "  "),
    ...renderGaps(built, carried),
    "",
    table(next),
    "",
    `Install it, with ${bold(variable.set)}`,
    table(installs, "  ")
  ].join("\n");
}
function renderGaps({ manifest, unread }, carried) {
  const gaps = grouped(
    hostsOf(manifest).flatMap(
      ({ id, title }) => (carried[id] ? notesOn(carried[id]) : []).map((note) => [note, title])
    )
  );
  return [
    ...gaps.map(([note, hosts]) => dim(`  ${hosts}: ${note}`)),
    ...[...new Set(unread.map(({ what }) => what))].map((what) => {
      const places = unread.flatMap(
        (part) => part.what === what ? [part.key ? `${part.key} in ${part.path}` : part.path] : []
      );
      return dim(`  No host gets ${what}: ${some(places)}`);
    })
  ];
}
function some(names) {
  const rest = names.length - NAMES_SHOWN;
  return names.slice(0, NAMES_SHOWN).join(", ") + (rest > 0 ? dim(` and ${rest} more`) : "");
}
function size(bytes) {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}
export {
  buildProject,
  buildVerb
};
