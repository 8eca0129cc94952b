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
  callVerb: () => callVerb
});
module.exports = __toCommonJS(stdin_exports);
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
var import_chunk_XLUYZ7YD = require("./chunk-XLUYZ7YD.cjs");
var import_chunk_DPO3ODEY = require("./chunk-DPO3ODEY.cjs");
var import_chunk_QZRRJPFN = require("./chunk-QZRRJPFN.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_CQE6KDIU = require("./chunk-CQE6KDIU.cjs");
var import_chunk_3ND7J5AZ = require("./chunk-3ND7J5AZ.cjs");
var import_chunk_CSC7CXEQ = require("./chunk-CSC7CXEQ.cjs");
var import_chunk_B2CVG7U5 = require("./chunk-B2CVG7U5.cjs");
var import_chunk_LBAOA6DX = require("./chunk-LBAOA6DX.cjs");
var import_chunk_CGATM5XZ = require("./chunk-CGATM5XZ.cjs");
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
var import_chunk_EWIX4D5G = require("./chunk-EWIX4D5G.cjs");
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
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
async function callOnce(pkg, call) {
  const secrets = [];
  const surroundings = { ...call.surroundings, onSecrets: (more) => secrets.push(...more) };
  const redact = (text) => (0, import_chunk_BFVSRII4.redactor)(secrets)(text);
  const offered = [];
  for (const server of pkg.servers) {
    const connection = await open(pkg, server, { ...call, surroundings }, redact);
    try {
      const tools = connection.tools.map(({ name, id = (0, import_chunk_MRAPPLXC.toolId)(pkg.name, name) }) => ({ name, id }));
      const tool = tools.find(({ name, id }) => call.tool === name || call.tool === id);
      if (tool) return await callTool(connection, tool, call, redact);
      offered.push(...tools.map(({ name }) => name));
    } finally {
      await connection.stop();
    }
  }
  const near = (0, import_chunk_TZV6VQH7.closest)(call.tool, offered);
  const choices = offered.length > 0 ? `Its tools are ${offered.join(", ")}.` : "Declare one under `tools`.";
  throw new import_chunk_HGA3LSQY.TenonError("tool_not_found", `${pkg.name} has no tool "${call.tool}".`, {
    fix: near ? `Call ${near}.` : choices
  });
}
async function open(pkg, server, call, redact) {
  const { surroundings, signal, onLog } = call;
  let partial = "";
  const onStderr = (chunk) => {
    const text = partial + chunk;
    const end = text.lastIndexOf("\n");
    partial = text.slice(end + 1);
    if (end >= 0) onLog(redact(text.slice(0, end)));
  };
  const connection = await (0, import_chunk_ZYPHCTSN.startServer)(pkg, server, surroundings, { signal, onStderr }).catch((error) => {
    throw signal?.aborted ? new import_chunk_HGA3LSQY.TenonError("tool_canceled", `The call to ${call.tool} was cancelled.`) : error;
  });
  void connection.closed.then(() => partial && onLog(redact(partial)));
  return connection;
}
async function callTool(connection, { name, id }, { input, surroundings: { workspace: root }, signal, onProgress, onElicit }, redact) {
  const failed = (code, message) => {
    const fix = message.includes((0, import_chunk_57G2423H.inability)("elicitation/create")) ? "Give the answer with --answer." : void 0;
    return new import_chunk_HGA3LSQY.TenonError(code, redact(message), { fix, details: { tool_id: id } });
  };
  const workspace = root === void 0 ? void 0 : { id: root, root };
  const startedAt = performance.now();
  const result = await connection.callTool(name, input, { signal, onProgress, onElicit, workspace }).catch((error) => {
    if (signal?.aborted) throw failed("tool_canceled", `The call to ${name} was cancelled.`);
    if ((0, import_chunk_HGA3LSQY.isTenonError)(error)) throw error;
    throw failed(
      (0, import_chunk_57G2423H.isRpcError)(error) && error.code === import_chunk_57G2423H.INVALID_PARAMS ? "tool_invalid_input" : "tool_backend_failed",
      (0, import_chunk_HGA3LSQY.messageOf)(error)
    );
  });
  if (result.isError) throw failed("tool_backend_failed", (0, import_chunk_EWIX4D5G.textOf)(result));
  return { id, result, durationMs: performance.now() - startedAt };
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
function replyFrom(answer, { message, requestedSchema, url }) {
  const refuse = (fault, fix) => {
    throw (0, import_chunk_QZRRJPFN.usageError)(`The tool asked ${JSON.stringify(message)}, and ${fault}.`, fix);
  };
  if (answer === void 0) return refuse("no --answer is left for that", "Give one for each question, in order.");
  const fields = Object.entries((0, import_chunk_PJIKPPCT.fieldsIn)(requestedSchema?.properties) ?? {});
  const unfit = (expected) => refuse(`${JSON.stringify(answer)} is no answer to that`, `Give ${expected}.`);
  const [first] = fields;
  if (!first) {
    const agreed = (0, import_chunk_VO4YPQCZ.typedValue)({ type: "boolean" }, answer) ?? unfit("yes or no");
    return agreed ? { action: "accept", content: url ? void 0 : {} } : { action: "decline" };
  }
  const [name, schema] = [first[0], (0, import_chunk_PJIKPPCT.fieldsIn)(first[1]) ?? {}];
  const whole = (0, import_chunk_PJIKPPCT.fieldsIn)((0, import_chunk_PJIKPPCT.jsonIn)(answer));
  if (whole && (fields.length > 1 || name in whole)) return { action: "accept", content: whole };
  if (fields.length > 1 || schema.type === "array")
    return unfit(`a JSON object with ${fields.map(([key]) => JSON.stringify(key)).join(", ")}`);
  const choices = (0, import_chunk_XLUYZ7YD.choicesOf)(schema).map(({ value: value2 }) => value2);
  if (choices.length > 0 && !choices.includes(answer)) return unfit(`one of ${choices.join(", ")}`);
  const type = schema.type === "integer" ? "number" : schema.type;
  const value = type === "number" || type === "boolean" ? (0, import_chunk_VO4YPQCZ.typedValue)({ type }, answer) : answer;
  return { action: "accept", content: { [name]: value ?? unfit(type === "number" ? "a number" : "yes or no") } };
}
var callVerb = async ([tool = "", dir = "."], flags, terminal) => {
  const input = await (0, import_chunk_DPO3ODEY.inputFrom)(flags);
  const wanted = (0, import_chunk_DPO3ODEY.inspectPortFrom)(flags);
  const debugging = wanted === void 0 ? void 0 : { port: await (0, import_chunk_ZYPHCTSN.requireFreePort)(wanted), waits: true };
  const options = { ...(0, import_chunk_DPO3ODEY.buildOptionsFrom)(flags), signal: terminal.signal };
  const { generationDir, issues } = await (0, import_chunk_4MBC4THQ.generationOf)(dir, { ...options, debug: debugging && "pause" });
  terminal.progress((0, import_chunk_GEWAQ7MX.renderFewWarnings)(issues));
  const pkg = (0, import_chunk_47Q5HWCG.requirePackage)(generationDir);
  if (debugging)
    terminal.progress(
      (0, import_chunk_Y22JZESV.yellow)(`Waiting for a debugger on 127.0.0.1:${debugging.port}. Attach your editor, or open chrome://inspect.`)
    );
  const answers = [...flags.answer ?? []];
  const unanswered = new AbortController();
  const onElicit = async (form, signal) => {
    if (answers.length === 0 && terminal.interactive) return (0, import_chunk_XLUYZ7YD.askOnTerminal)(form, terminal, signal);
    try {
      return replyFrom(answers.shift(), form);
    } catch (error) {
      unanswered.abort(error);
      throw error;
    }
  };
  const { id, result, durationMs } = await callOnce(pkg, {
    tool,
    input,
    surroundings: { ...(0, import_chunk_3GRAC7WB.directSurroundings)(pkg), workspace: (0, import_chunk_3GRAC7WB.directWorkspace)(flags.workspace), debugging },
    signal: flags.answer ? AbortSignal.any([terminal.signal, unanswered.signal]) : terminal.signal,
    onLog: (line) => terminal.progress((0, import_chunk_Y22JZESV.dim)(line)),
    onProgress: (step) => terminal.progress((0, import_chunk_GEWAQ7MX.renderProgress)(step)),
    onElicit: terminal.interactive || flags.answer ? onElicit : void 0
  }).catch((error) => {
    unanswered.signal.throwIfAborted();
    throw error;
  });
  if (answers.length > 0)
    terminal.progress((0, import_chunk_Y22JZESV.yellow)(`The tool asked nothing that --answer ${JSON.stringify(answers[0])} was for.`));
  return {
    data: (0, import_chunk_CGATM5XZ.invocationOf)(id, result, durationMs),
    human: (0, import_chunk_GEWAQ7MX.renderResult)(result.content, result.structuredContent)
  };
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  callVerb
});
