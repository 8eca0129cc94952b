import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  lastBuildOf
} from "./chunk-GKEQLL7J.js";
import {
  changeLines,
  oneLine
} from "./chunk-AT7ZJYHK.js";
import {
  installedDir
} from "./chunk-3GRAC7WB.js";
import "./chunk-637CRFME.js";
import "./chunk-4MBC4THQ.js";
import "./chunk-L66PIA7R.js";
import "./chunk-IZ7G6LQE.js";
import "./chunk-3Q7USTXQ.js";
import "./chunk-SYFS2CO2.js";
import "./chunk-MBT4HQFC.js";
import "./chunk-EGMDZSOQ.js";
import "./chunk-4SBOMS6R.js";
import "./chunk-MVPOT2YB.js";
import {
  withFetched
} from "./chunk-4EIHV2PZ.js";
import "./chunk-ONSLO46A.js";
import "./chunk-EPK4XG2V.js";
import {
  usageError
} from "./chunk-QZRRJPFN.js";
import {
  shortHash
} from "./chunk-GEWAQ7MX.js";
import {
  bold,
  dim
} from "./chunk-Y22JZESV.js";
import "./chunk-CQE6KDIU.js";
import "./chunk-3ND7J5AZ.js";
import "./chunk-CSC7CXEQ.js";
import "./chunk-B2CVG7U5.js";
import "./chunk-LBAOA6DX.js";
import "./chunk-LGUZY4R6.js";
import "./chunk-ZYPHCTSN.js";
import "./chunk-YVLOQEMX.js";
import {
  changesBetween,
  modelTextOf,
  parseSource,
  sourceText,
  undeclaredServers
} from "./chunk-DGX2JEE5.js";
import {
  endpointOf
} from "./chunk-W5UOZDQ5.js";
import "./chunk-GZWGIXGE.js";
import "./chunk-6LBFBAMV.js";
import "./chunk-SJMNDR2W.js";
import "./chunk-47Q5HWCG.js";
import {
  discard,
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
import "./chunk-E7FZES5X.js";
import "./chunk-UUUALLCC.js";
import "./chunk-MMKNDDWK.js";
import "./chunk-3I6WJIL2.js";
import "./chunk-2EQI27PZ.js";
import "./chunk-3B2JPJ5A.js";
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
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/ship/diff.ts
init_always_loaded();
import { existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var diffVerb = async ([oldText = "", newText], flags, terminal) => {
  const isInstall = installNamed(oldText) !== void 0;
  const old = sourceOf(oldText, isInstall ? {} : flags);
  const plain = sourceOf(newText ?? ".", {});
  const isAlike = newText !== void 0 && plain.kind === old.kind;
  const forNew = isInstall || isAlike ? flags : { plugin: "path" in plain ? void 0 : flags.plugin };
  const now = sourceOf(newText ?? ".", installNamed(newText ?? "") ? {} : forNew);
  if (newText === void 0 && sourceText(old) === sourceText(now)) {
    throw usageError(
      "The current folder would be compared with itself.",
      "Give the older version, such as its archive."
    );
  }
  const parent = mkdtempSync(join(tmpdir(), "tenon-diff-"));
  const options = {
    parent,
    env: process.env,
    builtFrom: (folder) => lastBuildOf(folder, "compared", terminal),
    onProgress: (text) => terminal.progress(text)
  };
  try {
    const isReversed = !("path" in old) && "path" in now;
    return await withFetched(
      isReversed ? now : old,
      options,
      (first) => withFetched(
        isReversed ? old : now,
        { ...options, name: first.pkg.name },
        async (second) => isReversed ? compare(second, first) : compare(first, second)
      )
    );
  } finally {
    discard(parent);
  }
};
function sourceOf(text, { plugin, ...within }) {
  const path = installNamed(text) ?? text;
  return { ...parseSource(path, { cwd: process.cwd(), api: () => endpointOf(process.env).api, ...within }), plugin };
}
function installNamed(text) {
  return existsSync(text) || /^$|[/\\:]/.test(text) ? void 0 : installedDir(text);
}
function compare(before, after) {
  const changes = changesBetween(before.pkg, after.pkg);
  const [old, now] = [factsOf(before), factsOf(after)];
  const breaking = changes.some((change) => change.breaking);
  const undeclared_servers = [.../* @__PURE__ */ new Set([...old.undeclared_servers, ...now.undeclared_servers])];
  const title = [old, now].map((it) => `${bold(it.name)} ${it.version} ${dim(shortHash(it.generation_hash))}`).join(" \u2192 ");
  return {
    data: { old, new: now, breaking, complete: undeclared_servers.length === 0, changes },
    human: [oneLine(title), ...changeLines(changes, { model_text: now.model_text, undeclared_servers })].join("\n  "),
    failed: breaking
  };
}
function factsOf({ dir, pkg, provenance }) {
  return {
    name: pkg.name,
    version: pkg.version ?? "",
    source: sourceText(provenance.source),
    generation_hash: hashInName(dir) ?? "",
    model_text: modelTextOf(pkg),
    undeclared_servers: undeclaredServers(pkg)
  };
}
export {
  diffVerb
};
