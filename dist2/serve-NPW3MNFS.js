import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  startHttpProgram
} from "./chunk-RNV6ZK7I.js";
import {
  directSurroundings
} from "./chunk-3GRAC7WB.js";
import {
  generationOf
} from "./chunk-4MBC4THQ.js";
import "./chunk-L66PIA7R.js";
import "./chunk-IZ7G6LQE.js";
import "./chunk-3Q7USTXQ.js";
import "./chunk-SYFS2CO2.js";
import "./chunk-MBT4HQFC.js";
import "./chunk-EGMDZSOQ.js";
import "./chunk-4SBOMS6R.js";
import "./chunk-MVPOT2YB.js";
import {
  buildOptionsFrom
} from "./chunk-DPO3ODEY.js";
import {
  integerFlag,
  usageError
} from "./chunk-QZRRJPFN.js";
import {
  renderFailure,
  renderFewWarnings,
  renderIssues,
  shortHash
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
import "./chunk-LGUZY4R6.js";
import "./chunk-ZYPHCTSN.js";
import "./chunk-YVLOQEMX.js";
import "./chunk-6LBFBAMV.js";
import "./chunk-SJMNDR2W.js";
import "./chunk-47Q5HWCG.js";
import "./chunk-SWDUBROD.js";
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
  init_always_loaded,
  init_error,
  toFailure
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/write/serve.ts
init_always_loaded();
init_error();
var DEFAULT_PORT = 3e3;
var LONGEST_DRAIN_SECONDS = 86400;
var serveVerb = async ([dir = "."], flags, terminal) => {
  if (!flags.http)
    throw usageError("serve needs --http.", "Add --http. For stdio, have the host run `node <generation>/server.cjs`.");
  if (flags.watch && flags.bind) throw usageError("--watch serves on loopback only.", "Leave out --bind or --watch.");
  const options = {
    port: integerFlag("--port", flags.port, 65535) ?? DEFAULT_PORT,
    drainSeconds: integerFlag("--drain", flags.drain, LONGEST_DRAIN_SECONDS),
    args: passedOn(flags),
    surroundingsOf: directSurroundings,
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
  const { generationDir, generationHash, issues } = await generationOf(dir, {
    ...buildOptionsFrom(flags),
    signal: terminal.signal
  });
  terminal.progress(renderFewWarnings(issues));
  const program = await startHttpProgram(generationDir, options, terminal.signal);
  await announce(program.url, generationHash, terminal);
  await program.runUntil(terminal.signal);
}
async function serveProject(dir, options, flags, terminal) {
  const { serveWatching } = await import("./watching-VJ4FZ4ST.js");
  await serveWatching(options, {
    ...buildOptionsFrom(flags),
    dir,
    signal: terminal.signal,
    async onServing(url, { generationHash, issues }) {
      terminal.progress(renderIssues(issues));
      await announce(url, generationHash, terminal);
    },
    onError: (error) => terminal.progress(`${renderFailure(toFailure(error))}
${dim("Waiting for a change.")}`)
  });
}
function announce(url, hash, terminal) {
  const human = `${green("Serving")} ${bold(url)} ${dim(`(${shortHash(hash)})`)}`;
  return terminal.printItem({ data: { url, generation_hash: hash }, human });
}
export {
  serveVerb
};
