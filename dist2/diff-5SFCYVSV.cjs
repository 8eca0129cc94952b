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
  diffVerb: () => diffVerb
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_GKEQLL7J = require("./chunk-GKEQLL7J.cjs");
var import_chunk_AT7ZJYHK = require("./chunk-AT7ZJYHK.cjs");
var import_chunk_3GRAC7WB = require("./chunk-3GRAC7WB.cjs");
var import_chunk_637CRFME = require("./chunk-637CRFME.cjs");
var import_chunk_4MBC4THQ = require("./chunk-4MBC4THQ.cjs");
var import_chunk_L66PIA7R = require("./chunk-L66PIA7R.cjs");
var import_chunk_IZ7G6LQE = require("./chunk-IZ7G6LQE.cjs");
var import_chunk_3Q7USTXQ = require("./chunk-3Q7USTXQ.cjs");
var import_chunk_SYFS2CO2 = require("./chunk-SYFS2CO2.cjs");
var import_chunk_MBT4HQFC = require("./chunk-MBT4HQFC.cjs");
var import_chunk_EGMDZSOQ = require("./chunk-EGMDZSOQ.cjs");
var import_chunk_4SBOMS6R = require("./chunk-4SBOMS6R.cjs");
var import_chunk_MVPOT2YB = require("./chunk-MVPOT2YB.cjs");
var import_chunk_4EIHV2PZ = require("./chunk-4EIHV2PZ.cjs");
var import_chunk_ONSLO46A = require("./chunk-ONSLO46A.cjs");
var import_chunk_EPK4XG2V = require("./chunk-EPK4XG2V.cjs");
var import_chunk_QZRRJPFN = require("./chunk-QZRRJPFN.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_CQE6KDIU = require("./chunk-CQE6KDIU.cjs");
var import_chunk_3ND7J5AZ = require("./chunk-3ND7J5AZ.cjs");
var import_chunk_CSC7CXEQ = require("./chunk-CSC7CXEQ.cjs");
var import_chunk_B2CVG7U5 = require("./chunk-B2CVG7U5.cjs");
var import_chunk_LBAOA6DX = require("./chunk-LBAOA6DX.cjs");
var import_chunk_LGUZY4R6 = require("./chunk-LGUZY4R6.cjs");
var import_chunk_ZYPHCTSN = require("./chunk-ZYPHCTSN.cjs");
var import_chunk_YVLOQEMX = require("./chunk-YVLOQEMX.cjs");
var import_chunk_DGX2JEE5 = require("./chunk-DGX2JEE5.cjs");
var import_chunk_W5UOZDQ5 = require("./chunk-W5UOZDQ5.cjs");
var import_chunk_GZWGIXGE = require("./chunk-GZWGIXGE.cjs");
var import_chunk_6LBFBAMV = require("./chunk-6LBFBAMV.cjs");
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
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var diffVerb = async ([oldText = "", newText], flags, terminal) => {
  const isInstall = installNamed(oldText) !== void 0;
  const old = sourceOf(oldText, isInstall ? {} : flags);
  const plain = sourceOf(newText ?? ".", {});
  const isAlike = newText !== void 0 && plain.kind === old.kind;
  const forNew = isInstall || isAlike ? flags : { plugin: "path" in plain ? void 0 : flags.plugin };
  const now = sourceOf(newText ?? ".", installNamed(newText ?? "") ? {} : forNew);
  if (newText === void 0 && (0, import_chunk_DGX2JEE5.sourceText)(old) === (0, import_chunk_DGX2JEE5.sourceText)(now)) {
    throw (0, import_chunk_QZRRJPFN.usageError)(
      "The current folder would be compared with itself.",
      "Give the older version, such as its archive."
    );
  }
  const parent = (0, import_node_fs.mkdtempSync)((0, import_node_path.join)((0, import_node_os.tmpdir)(), "tenon-diff-"));
  const options = {
    parent,
    env: process.env,
    builtFrom: (folder) => (0, import_chunk_GKEQLL7J.lastBuildOf)(folder, "compared", terminal),
    onProgress: (text) => terminal.progress(text)
  };
  try {
    const isReversed = !("path" in old) && "path" in now;
    return await (0, import_chunk_4EIHV2PZ.withFetched)(
      isReversed ? now : old,
      options,
      (first) => (0, import_chunk_4EIHV2PZ.withFetched)(
        isReversed ? old : now,
        { ...options, name: first.pkg.name },
        async (second) => isReversed ? compare(second, first) : compare(first, second)
      )
    );
  } finally {
    (0, import_chunk_SWDUBROD.discard)(parent);
  }
};
function sourceOf(text, { plugin, ...within }) {
  const path = installNamed(text) ?? text;
  return { ...(0, import_chunk_DGX2JEE5.parseSource)(path, { cwd: process.cwd(), api: () => (0, import_chunk_W5UOZDQ5.endpointOf)(process.env).api, ...within }), plugin };
}
function installNamed(text) {
  return (0, import_node_fs.existsSync)(text) || /^$|[/\\:]/.test(text) ? void 0 : (0, import_chunk_3GRAC7WB.installedDir)(text);
}
function compare(before, after) {
  const changes = (0, import_chunk_DGX2JEE5.changesBetween)(before.pkg, after.pkg);
  const [old, now] = [factsOf(before), factsOf(after)];
  const breaking = changes.some((change) => change.breaking);
  const undeclared_servers = [.../* @__PURE__ */ new Set([...old.undeclared_servers, ...now.undeclared_servers])];
  const title = [old, now].map((it) => `${(0, import_chunk_Y22JZESV.bold)(it.name)} ${it.version} ${(0, import_chunk_Y22JZESV.dim)((0, import_chunk_GEWAQ7MX.shortHash)(it.generation_hash))}`).join(" \u2192 ");
  return {
    data: { old, new: now, breaking, complete: undeclared_servers.length === 0, changes },
    human: [(0, import_chunk_AT7ZJYHK.oneLine)(title), ...(0, import_chunk_AT7ZJYHK.changeLines)(changes, { model_text: now.model_text, undeclared_servers })].join("\n  "),
    failed: breaking
  };
}
function factsOf({ dir, pkg, provenance }) {
  return {
    name: pkg.name,
    version: pkg.version ?? "",
    source: (0, import_chunk_DGX2JEE5.sourceText)(provenance.source),
    generation_hash: (0, import_chunk_SWDUBROD.hashInName)(dir) ?? "",
    model_text: (0, import_chunk_DGX2JEE5.modelTextOf)(pkg),
    undeclared_servers: (0, import_chunk_DGX2JEE5.undeclaredServers)(pkg)
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  diffVerb
});
