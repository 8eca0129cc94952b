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
  installVerb: () => installVerb,
  updateVerb: () => updateVerb
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_NLWGKTQI = require("./chunk-NLWGKTQI.cjs");
var import_chunk_GKEQLL7J = require("./chunk-GKEQLL7J.cjs");
var import_chunk_AT7ZJYHK = require("./chunk-AT7ZJYHK.cjs");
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
var import_chunk_Z7GRQZP2 = require("./chunk-Z7GRQZP2.cjs");
var import_chunk_2VARXTRY = require("./chunk-2VARXTRY.cjs");
var import_chunk_4EIHV2PZ = require("./chunk-4EIHV2PZ.cjs");
var import_chunk_ONSLO46A = require("./chunk-ONSLO46A.cjs");
var import_chunk_EPK4XG2V = require("./chunk-EPK4XG2V.cjs");
var import_chunk_NALNS7SD = require("./chunk-NALNS7SD.cjs");
var import_chunk_DEME54P7 = require("./chunk-DEME54P7.cjs");
var import_chunk_WJMV3YKN = require("./chunk-WJMV3YKN.cjs");
var import_chunk_MLJKAES3 = require("./chunk-MLJKAES3.cjs");
var import_chunk_NBNH5XBX = require("./chunk-NBNH5XBX.cjs");
var import_chunk_GSEGUC22 = require("./chunk-GSEGUC22.cjs");
var import_chunk_RSKYCB5D = require("./chunk-RSKYCB5D.cjs");
var import_chunk_7FJKBQVN = require("./chunk-7FJKBQVN.cjs");
var import_chunk_3INGLU6E = require("./chunk-3INGLU6E.cjs");
var import_chunk_AHRKO4BN = require("./chunk-AHRKO4BN.cjs");
var import_chunk_QZRRJPFN = require("./chunk-QZRRJPFN.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_CQE6KDIU = require("./chunk-CQE6KDIU.cjs");
var import_chunk_3ND7J5AZ = require("./chunk-3ND7J5AZ.cjs");
var import_chunk_CSC7CXEQ = require("./chunk-CSC7CXEQ.cjs");
var import_chunk_CIM3KGCD = require("./chunk-CIM3KGCD.cjs");
var import_chunk_ZGCWHV4I = require("./chunk-ZGCWHV4I.cjs");
var import_chunk_WCRWBYFM = require("./chunk-WCRWBYFM.cjs");
var import_chunk_B2CVG7U5 = require("./chunk-B2CVG7U5.cjs");
var import_chunk_LBAOA6DX = require("./chunk-LBAOA6DX.cjs");
var import_chunk_ZYPHCTSN = require("./chunk-ZYPHCTSN.cjs");
var import_chunk_YVLOQEMX = require("./chunk-YVLOQEMX.cjs");
var import_chunk_W4YQ4FO5 = require("./chunk-W4YQ4FO5.cjs");
var import_chunk_RJF5N3DJ = require("./chunk-RJF5N3DJ.cjs");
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
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var installVerb = async ([text], flags, terminal) => {
  if (text === void 0) return installLocked(flags, terminal);
  const { version: ref, asset, subdir } = flags;
  const source = (0, import_chunk_DGX2JEE5.parseSource)(text, {
    cwd: process.cwd(),
    api: () => (0, import_chunk_W5UOZDQ5.endpointOf)(process.env).api,
    ref,
    asset,
    subdir
  });
  if (flags.scope && !flags.into) throw (0, import_chunk_QZRRJPFN.usageError)("--scope is for agents.", "Name them, as in --into claude.");
  const into = flags.into === void 0 ? void 0 : await (0, import_chunk_DEME54P7.chooseAgents)(flags.into, flags);
  const installed = await (flags.save ? import_chunk_Z7GRQZP2.installAndSave : import_chunk_Z7GRQZP2.installUnsaved)(
    { ...source, plugin: flags.plugin },
    { ...optionsFor(flags, terminal), into }
  );
  const isDeclined = into ? !installed.installed_in : flags.save && installed.approval !== "trusted_enabled";
  const human = (0, import_chunk_GEWAQ7MX.lines)(
    (0, import_chunk_NLWGKTQI.renderStanding)("Installed", installed),
    isDeclined && (0, import_chunk_GEWAQ7MX.warning)(`${into ? "No agent was given it" : "It was not saved"}. Run the command again and agree, or add --yes.`)
  );
  return { data: installed, human, failed: isDeclined || (0, import_chunk_WJMV3YKN.anyFailed)(installed) };
};
async function installLocked(flags, terminal) {
  const forSource = ["version", "asset", "subdir", "plugin", "sha256", "into", "scope", "save"];
  const given = forSource.find((flag) => flags[flag] !== void 0);
  if (given) throw (0, import_chunk_QZRRJPFN.usageError)(`--${given} needs a source.`, "Give one, or leave the flag out to install tenon.lock.");
  const options = optionsFor(flags, terminal);
  const outcomes = [];
  let isDeclined = false;
  const consent = async (...shown) => {
    isDeclined = !await options.consent(...shown);
    return !isDeclined;
  };
  for (const [name, run] of (0, import_chunk_Z7GRQZP2.lockedInstalls)({ ...options, consent })) {
    isDeclined = false;
    try {
      const data = await run();
      const unasked = isDeclined && (0, import_chunk_GEWAQ7MX.warning)(`You have not agreed to ${name}. Run \`tenon install\` again and agree, or add --yes.`);
      outcomes.push({
        data,
        human: (0, import_chunk_GEWAQ7MX.lines)((0, import_chunk_NLWGKTQI.renderStanding)("Installed", data), unasked),
        failed: isDeclined || (0, import_chunk_WJMV3YKN.anyFailed)(data)
      });
    } catch (cause) {
      const error = (0, import_chunk_HGA3LSQY.toFailure)(cause);
      outcomes.push({ data: { name, error }, human: `${(0, import_chunk_Y22JZESV.bold)(name)} ${(0, import_chunk_GEWAQ7MX.renderFailure)(error)}`, failed: true });
    }
  }
  return {
    data: outcomes.map(({ data }) => data),
    human: (0, import_chunk_GEWAQ7MX.lines)(...outcomes.map(({ human }) => human)),
    failed: outcomes.some(({ failed }) => failed)
  };
}
var updateVerb = async ([name, path], flags, terminal) => {
  if (name ? flags.all : !flags.all && !flags.check) {
    throw (0, import_chunk_QZRRJPFN.usageError)("update takes either a name or --all.", "Run `tenon update <name>` or `tenon update --all`.");
  }
  if (flags.version && !name) throw (0, import_chunk_QZRRJPFN.usageError)("--version is for one extension.", "Give its name.");
  const source = sourceToUpdateFrom(path, flags);
  const { installs } = await (await (0, import_chunk_NBNH5XBX.openDaemon)(flags)).request(name ? "GET /api/installs/:name" : "GET /api/installs", {
    name
  });
  const rows = [];
  for (const record of installs) {
    const failed = (error) => name ? Promise.reject(error) : { ...(0, import_chunk_Z7GRQZP2.rowOf)(record), status: "failed", error: (0, import_chunk_HGA3LSQY.toFailure)(error) };
    const options = optionsFor(flags, terminal);
    const locked = flags.check ? void 0 : (0, import_chunk_Z7GRQZP2.lockedEntry)(record.name, flags, options);
    const row = await (0, import_chunk_Z7GRQZP2.update)(record, { version: flags.version, source }, options).catch(failed);
    rows.push(row);
    if (row.status !== "failed" && row.approval === "trusted_enabled") locked?.follow();
  }
  const again = path ? [path, ...flags.subdir ? ["--subdir", flags.subdir] : []] : [];
  const human = rows.map((row) => (0, import_chunk_GEWAQ7MX.lines)(renderUpdate(row, again), (0, import_chunk_WJMV3YKN.renderAgents)(row))).join("\n") || "Nothing is installed.";
  return { data: rows, human, failed: rows.some((row) => row.status === "failed" || (0, import_chunk_WJMV3YKN.anyFailed)(row)) };
};
function sourceToUpdateFrom(path, flags) {
  if (path === void 0) {
    const given = ["subdir", "sha256"].find((flag) => flags[flag] !== void 0);
    if (given) throw (0, import_chunk_QZRRJPFN.usageError)(`--${given} needs a path.`, "Give the archive after the extension's name.");
    return void 0;
  }
  const api = () => (0, import_chunk_W5UOZDQ5.endpointOf)(process.env).api;
  const source = (0, import_chunk_DGX2JEE5.parseSource)(path, { cwd: process.cwd(), api, ref: flags.version, subdir: flags.subdir });
  if ("path" in source) return source;
  throw (0, import_chunk_QZRRJPFN.usageError)(
    `update takes an archive or a folder on this machine, not ${path}.`,
    "For another release of its own source, give --version. Otherwise download the archive, and give its path."
  );
}
function renderUpdate(row, again) {
  const { name, status, approval, current_version, latest_version, changes, error } = row;
  if (error) return `${(0, import_chunk_Y22JZESV.bold)(name)} ${(0, import_chunk_GEWAQ7MX.renderFailure)(error)}`;
  const newest = latest_version === current_version ? (0, import_chunk_GEWAQ7MX.shortHash)(row.generation_hash ?? "") : latest_version;
  const step = `${(0, import_chunk_Y22JZESV.bold)(name)} ${current_version} \u2192 ${newest}`;
  const waits = approval === "trusted_enabled" ? "" : `${(0, import_chunk_Y22JZESV.yellow)("The new files do not run until you approve them:")} ${(0, import_chunk_Y22JZESV.cyan)(`tenon approve ${(0, import_chunk_FJEJGZF7.shellWord)(name)}`)}`;
  if (status === "current") return `${(0, import_chunk_Y22JZESV.bold)(name)} ${latest_version} ${(0, import_chunk_Y22JZESV.dim)("is current.")} ${waits}`.trimEnd();
  if (status === "updated") return waits ? `Fetched ${step}. ${waits}` : `${(0, import_chunk_Y22JZESV.green)("Updated")} ${step}`;
  return [
    `${step} ${(0, import_chunk_Y22JZESV.yellow)("is available:")} ${(0, import_chunk_Y22JZESV.cyan)(`tenon update ${[name, ...again].map((word) => (0, import_chunk_FJEJGZF7.shellWord)(word)).join(" ")}`)}`,
    ...changes ? (0, import_chunk_AT7ZJYHK.changeLines)(changes, row) : []
  ].join("\n  ");
}
function optionsFor(flags, terminal) {
  return {
    ...flags,
    ...(0, import_chunk_NLWGKTQI.followOn)(terminal),
    into: void 0,
    consent: (0, import_chunk_NLWGKTQI.consentOn)(terminal, Boolean(flags.yes)),
    ...(0, import_chunk_AHRKO4BN.reportOn)(terminal),
    builtFrom: (folder) => (0, import_chunk_GKEQLL7J.lastBuildOf)(folder, "installed", terminal)
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  installVerb,
  updateVerb
});
