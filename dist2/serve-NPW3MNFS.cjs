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
  serveVerb: () => serveVerb
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_RNV6ZK7I = require("./chunk-RNV6ZK7I.cjs");
var import_chunk_3GRAC7WB = require("./chunk-3GRAC7WB.cjs");
var import_chunk_4MBC4THQ = require("./chunk-4MBC4THQ.cjs");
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
var import_chunk_LGUZY4R6 = require("./chunk-LGUZY4R6.cjs");
var import_chunk_ZYPHCTSN = require("./chunk-ZYPHCTSN.cjs");
var import_chunk_YVLOQEMX = require("./chunk-YVLOQEMX.cjs");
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
var DEFAULT_PORT = 3e3;
var LONGEST_DRAIN_SECONDS = 86400;
var serveVerb = async ([dir = "."], flags, terminal) => {
  if (!flags.http)
    throw (0, import_chunk_QZRRJPFN.usageError)("serve needs --http.", "Add --http. For stdio, have the host run `node <generation>/server.cjs`.");
  if (flags.watch && flags.bind) throw (0, import_chunk_QZRRJPFN.usageError)("--watch serves on loopback only.", "Leave out --bind or --watch.");
  const options = {
    port: (0, import_chunk_QZRRJPFN.integerFlag)("--port", flags.port, 65535) ?? DEFAULT_PORT,
    drainSeconds: (0, import_chunk_QZRRJPFN.integerFlag)("--drain", flags.drain, LONGEST_DRAIN_SECONDS),
    args: passedOn(flags),
    surroundingsOf: import_chunk_3GRAC7WB.directSurroundings,
    onLog: (text) => terminal.progress(text.trimEnd())
  };
  await (flags.watch ? serveProject : serveOnce)(dir, options, flags, terminal);
  return void 0;
};
function passedOn({ bind, allowHost = [], allowOrigin = [], auth, authIssuer, authAudience }) {
  return [
    ...bind === void 0 ? [] : ["--bind", bind],
    ...allowHost.flatMap((name) => ["--allow-host", name]),
    ...allowOrigin.flatMap((origin) => ["--allow-origin", origin]),
    ...authIssuer === void 0 ? [] : ["--auth-issuer", authIssuer],
    ...authAudience === void 0 ? [] : ["--auth-audience", authAudience],
    ...auth ? [] : ["--no-auth"]
  ];
}
async function serveOnce(dir, options, flags, terminal) {
  const { generationDir, generationHash, issues } = await (0, import_chunk_4MBC4THQ.generationOf)(dir, {
    ...(0, import_chunk_DPO3ODEY.buildOptionsFrom)(flags),
    signal: terminal.signal
  });
  terminal.progress((0, import_chunk_GEWAQ7MX.renderFewWarnings)(issues));
  const program = await (0, import_chunk_RNV6ZK7I.startHttpProgram)(generationDir, options, terminal.signal);
  await announce(program.url, generationHash, terminal);
  await program.runUntil(terminal.signal);
}
async function serveProject(dir, options, flags, terminal) {
  const { serveWatching } = await Promise.resolve().then(() => __toESM(require("./watching-VJ4FZ4ST.cjs")));
  await serveWatching(options, {
    ...(0, import_chunk_DPO3ODEY.buildOptionsFrom)(flags),
    dir,
    signal: terminal.signal,
    async onServing(url, { generationHash, issues }) {
      terminal.progress((0, import_chunk_GEWAQ7MX.renderIssues)(issues));
      await announce(url, generationHash, terminal);
    },
    onError: (error) => terminal.progress(`${(0, import_chunk_GEWAQ7MX.renderFailure)((0, import_chunk_HGA3LSQY.toFailure)(error))}
${(0, import_chunk_Y22JZESV.dim)("Waiting for a change.")}`)
  });
}
function announce(url, hash, terminal) {
  const human = `${(0, import_chunk_Y22JZESV.green)("Serving")} ${(0, import_chunk_Y22JZESV.bold)(url)} ${(0, import_chunk_Y22JZESV.dim)(`(${(0, import_chunk_GEWAQ7MX.shortHash)(hash)})`)}`;
  return terminal.printItem({ data: { url, generation_hash: hash }, human });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  serveVerb
});
