import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  watch
} from "./chunk-K6WU2F5J.js";
import {
  DRAIN_MS,
  startHttpProgram
} from "./chunk-RNV6ZK7I.js";
import "./chunk-WU2QPO45.js";
import "./chunk-7K63Z3RN.js";
import "./chunk-SIXGNFHI.js";
import "./chunk-3BOLIHHJ.js";
import "./chunk-L66PIA7R.js";
import "./chunk-IZ7G6LQE.js";
import "./chunk-3Q7USTXQ.js";
import "./chunk-SYFS2CO2.js";
import "./chunk-MBT4HQFC.js";
import "./chunk-EGMDZSOQ.js";
import "./chunk-4SBOMS6R.js";
import "./chunk-MVPOT2YB.js";
import "./chunk-CQE6KDIU.js";
import "./chunk-3ND7J5AZ.js";
import "./chunk-CSC7CXEQ.js";
import "./chunk-B2CVG7U5.js";
import "./chunk-LBAOA6DX.js";
import "./chunk-ZYPHCTSN.js";
import "./chunk-YVLOQEMX.js";
import "./chunk-47Q5HWCG.js";
import "./chunk-SWDUBROD.js";
import "./chunk-5QLBZWZH.js";
import "./chunk-7CPC6YYK.js";
import "./chunk-CX7K3SGA.js";
import {
  within
} from "./chunk-4WONVAIY.js";
import "./chunk-RL6QTBVG.js";
import "./chunk-RJU7OL2G.js";
import "./chunk-YJWW2CYC.js";
import "./chunk-X2HMPFSE.js";
import "./chunk-H6ZAPCLR.js";
import "./chunk-NEQZZUQD.js";
import "./chunk-E7FZES5X.js";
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
  codeOf,
  init_always_loaded,
  init_error,
  messageOf
} from "./chunk-HGA3LSQY.js";

// packages/build/src/try/serve/watching.ts
init_always_loaded();
import { once } from "node:events";
import { createServer, request } from "node:http";
import { pipeline } from "node:stream";
init_error();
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
    starting.abort(new TenonError("superseded", "A newer build took its place."));
    starting = new AbortController();
    const drainSeconds = serve.drainSeconds ?? REPLACED_SECONDS;
    const program = await startHttpProgram(built.generationDir, { ...serve, drainSeconds, port: 0 }, starting.signal);
    const previous = current;
    current = { url: program.url, sending: /* @__PURE__ */ new Set(), stop: new AbortController() };
    const run = program.runUntil(current.stop.signal).catch(options.onError);
    running.set(program, run);
    void run.then(() => running.delete(program));
    void Promise.all(previous?.sending ?? []).then(() => previous?.stop.abort());
    await onServing(url, built);
  }
  try {
    await watch({ ...options, onBuild, onError: (error) => codeOf(error) === "superseded" || options.onError(error) });
  } finally {
    starting.abort();
    current?.stop.abort();
    await within(Promise.all(running.values()), DRAIN_MS);
    await Promise.all([...running.keys()].map((program) => program.kill()));
    front.close().closeAllConnections();
  }
}
async function listen(port, handle) {
  const server = createServer(handle).listen(port, LOOPBACK);
  await once(server, "listening").catch((error) => {
    throw new TenonError("serve_failed", `Cannot listen on port ${port}: ${messageOf(error)}`, {
      fix: "Choose another with --port."
    });
  });
  return server;
}
function forward(incoming, response, backend) {
  if (!backend) return void response.writeHead(503, { "retry-after": "1" }).end("No build has succeeded yet.\n");
  const { method, headers, url: path } = incoming;
  const outgoing = request({ host: LOOPBACK, port: new URL(backend.url).port, method, headers, path, agent: false });
  const answered = new Promise((resolve) => outgoing.once("response", resolve).once("close", resolve));
  backend.sending.add(answered);
  void answered.then(() => backend.sending.delete(answered));
  outgoing.on("response", (answer) => {
    response.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
    pipeline(answer, response, () => {
    });
  });
  outgoing.on("error", () => response.headersSent ? response.destroy() : response.writeHead(502).end());
  response.once("close", () => outgoing.destroy());
  incoming.pipe(outgoing);
}
export {
  serveWatching
};
