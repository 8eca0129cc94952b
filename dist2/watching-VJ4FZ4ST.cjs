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
  serveWatching: () => serveWatching
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_K6WU2F5J = require("./chunk-K6WU2F5J.cjs");
var import_chunk_RNV6ZK7I = require("./chunk-RNV6ZK7I.cjs");
var import_chunk_WU2QPO45 = require("./chunk-WU2QPO45.cjs");
var import_chunk_7K63Z3RN = require("./chunk-7K63Z3RN.cjs");
var import_chunk_SIXGNFHI = require("./chunk-SIXGNFHI.cjs");
var import_chunk_3BOLIHHJ = require("./chunk-3BOLIHHJ.cjs");
var import_chunk_L66PIA7R = require("./chunk-L66PIA7R.cjs");
var import_chunk_IZ7G6LQE = require("./chunk-IZ7G6LQE.cjs");
var import_chunk_3Q7USTXQ = require("./chunk-3Q7USTXQ.cjs");
var import_chunk_SYFS2CO2 = require("./chunk-SYFS2CO2.cjs");
var import_chunk_MBT4HQFC = require("./chunk-MBT4HQFC.cjs");
var import_chunk_EGMDZSOQ = require("./chunk-EGMDZSOQ.cjs");
var import_chunk_4SBOMS6R = require("./chunk-4SBOMS6R.cjs");
var import_chunk_MVPOT2YB = require("./chunk-MVPOT2YB.cjs");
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
var import_node_events = require("node:events");
var import_node_http = require("node:http");
var import_node_stream = require("node:stream");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var LOOPBACK = "127.0.0.1";
var REPLACED_SECONDS = 600;
async function serveWatching(serve, { onServing, ...options }) {
  let current;
  let starting = new AbortController();
  const running = /* @__PURE__ */ new Map();
  const front = await listen(serve.port, (incoming, response) => forward(incoming, response, current));
  const url = `http://${LOOPBACK}:${front.address().port}/mcp`;
  process.env.TENON_STATE_KEY ??= crypto.randomUUID();
  async function onBuild(built) {
    starting.abort(new import_chunk_HGA3LSQY.TenonError("superseded", "A newer build took its place."));
    starting = new AbortController();
    const drainSeconds = serve.drainSeconds ?? REPLACED_SECONDS;
    const program = await (0, import_chunk_RNV6ZK7I.startHttpProgram)(built.generationDir, { ...serve, drainSeconds, port: 0 }, starting.signal);
    const previous = current;
    current = { url: program.url, sending: /* @__PURE__ */ new Set(), stop: new AbortController() };
    const run = program.runUntil(current.stop.signal).catch(options.onError);
    running.set(program, run);
    void run.then(() => running.delete(program));
    void Promise.all(previous?.sending ?? []).then(() => previous?.stop.abort());
    await onServing(url, built);
  }
  try {
    await (0, import_chunk_K6WU2F5J.watch)({ ...options, onBuild, onError: (error) => (0, import_chunk_HGA3LSQY.codeOf)(error) === "superseded" || options.onError(error) });
  } finally {
    starting.abort();
    current?.stop.abort();
    await (0, import_chunk_4WONVAIY.within)(Promise.all(running.values()), import_chunk_RNV6ZK7I.DRAIN_MS);
    await Promise.all([...running.keys()].map((program) => program.kill()));
    front.close().closeAllConnections();
  }
}
async function listen(port, handle) {
  const server = (0, import_node_http.createServer)(handle).listen(port, LOOPBACK);
  await (0, import_node_events.once)(server, "listening").catch((error) => {
    throw new import_chunk_HGA3LSQY.TenonError("serve_failed", `Cannot listen on port ${port}: ${(0, import_chunk_HGA3LSQY.messageOf)(error)}`, {
      fix: "Choose another with --port."
    });
  });
  return server;
}
function forward(incoming, response, backend) {
  if (!backend) return void response.writeHead(503, { "retry-after": "1" }).end("No build has succeeded yet.\n");
  const { method, headers, url: path } = incoming;
  const outgoing = (0, import_node_http.request)({ host: LOOPBACK, port: new URL(backend.url).port, method, headers, path, agent: false });
  const answered = new Promise((resolve) => outgoing.once("response", resolve).once("close", resolve));
  backend.sending.add(answered);
  void answered.then(() => backend.sending.delete(answered));
  outgoing.on("response", (answer) => {
    response.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
    (0, import_node_stream.pipeline)(answer, response, () => {
    });
  });
  outgoing.on("error", () => response.headersSent ? response.destroy() : response.writeHead(502).end());
  response.once("close", () => outgoing.destroy());
  incoming.pipe(outgoing);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  serveWatching
});
