import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  directSurroundings,
  directWorkspace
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
  askOnTerminal,
  choicesOf
} from "./chunk-XLUYZ7YD.js";
import {
  buildOptionsFrom,
  inputFrom,
  inspectPortFrom
} from "./chunk-DPO3ODEY.js";
import {
  usageError
} from "./chunk-QZRRJPFN.js";
import {
  renderFewWarnings,
  renderProgress,
  renderResult
} from "./chunk-GEWAQ7MX.js";
import {
  dim,
  yellow
} from "./chunk-Y22JZESV.js";
import "./chunk-CQE6KDIU.js";
import "./chunk-3ND7J5AZ.js";
import "./chunk-CSC7CXEQ.js";
import "./chunk-B2CVG7U5.js";
import "./chunk-LBAOA6DX.js";
import {
  invocationOf
} from "./chunk-CGATM5XZ.js";
import "./chunk-LGUZY4R6.js";
import {
  requireFreePort,
  startServer
} from "./chunk-ZYPHCTSN.js";
import "./chunk-YVLOQEMX.js";
import "./chunk-6LBFBAMV.js";
import "./chunk-SJMNDR2W.js";
import {
  requirePackage
} from "./chunk-47Q5HWCG.js";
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
import {
  textOf
} from "./chunk-EWIX4D5G.js";
import {
  toolId
} from "./chunk-MRAPPLXC.js";
import "./chunk-ZXA3FTKP.js";
import "./chunk-KRVGNNTP.js";
import "./chunk-HBCHE74Q.js";
import "./chunk-DYG6X5AY.js";
import "./chunk-ULFJAVEO.js";
import "./chunk-CNZK7BOR.js";
import {
  INVALID_PARAMS,
  inability,
  isRpcError
} from "./chunk-57G2423H.js";
import {
  redactor
} from "./chunk-BFVSRII4.js";
import "./chunk-B46XDYIF.js";
import "./chunk-W3Y4HMI6.js";
import {
  typedValue
} from "./chunk-VO4YPQCZ.js";
import "./chunk-KZCALBPU.js";
import {
  fieldsIn,
  jsonIn
} from "./chunk-PJIKPPCT.js";
import "./chunk-A3IY7BLL.js";
import "./chunk-TZZ3MUVB.js";
import {
  closest
} from "./chunk-TZV6VQH7.js";
import "./chunk-ELLUVDVO.js";
import {
  TenonError,
  init_always_loaded,
  init_error,
  isTenonError,
  messageOf
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/write/call.ts
init_always_loaded();

// packages/build/src/try/call.ts
init_always_loaded();
init_error();
async function callOnce(pkg, call) {
  const secrets = [];
  const surroundings = { ...call.surroundings, onSecrets: (more) => secrets.push(...more) };
  const redact = (text) => redactor(secrets)(text);
  const offered = [];
  for (const server of pkg.servers) {
    const connection = await open(pkg, server, { ...call, surroundings }, redact);
    try {
      const tools = connection.tools.map(({ name, id = toolId(pkg.name, name) }) => ({ name, id }));
      const tool = tools.find(({ name, id }) => call.tool === name || call.tool === id);
      if (tool) return await callTool(connection, tool, call, redact);
      offered.push(...tools.map(({ name }) => name));
    } finally {
      await connection.stop();
    }
  }
  const near = closest(call.tool, offered);
  const choices = offered.length > 0 ? `Its tools are ${offered.join(", ")}.` : "Declare one under `tools`.";
  throw new TenonError("tool_not_found", `${pkg.name} has no tool "${call.tool}".`, {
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
  const connection = await startServer(pkg, server, surroundings, { signal, onStderr }).catch((error) => {
    throw signal?.aborted ? new TenonError("tool_canceled", `The call to ${call.tool} was cancelled.`) : error;
  });
  void connection.closed.then(() => partial && onLog(redact(partial)));
  return connection;
}
async function callTool(connection, { name, id }, { input, surroundings: { workspace: root }, signal, onProgress, onElicit }, redact) {
  const failed = (code, message) => {
    const fix = message.includes(inability("elicitation/create")) ? "Give the answer with --answer." : void 0;
    return new TenonError(code, redact(message), { fix, details: { tool_id: id } });
  };
  const workspace = root === void 0 ? void 0 : { id: root, root };
  const startedAt = performance.now();
  const result = await connection.callTool(name, input, { signal, onProgress, onElicit, workspace }).catch((error) => {
    if (signal?.aborted) throw failed("tool_canceled", `The call to ${name} was cancelled.`);
    if (isTenonError(error)) throw error;
    throw failed(
      isRpcError(error) && error.code === INVALID_PARAMS ? "tool_invalid_input" : "tool_backend_failed",
      messageOf(error)
    );
  });
  if (result.isError) throw failed("tool_backend_failed", textOf(result));
  return { id, result, durationMs: performance.now() - startedAt };
}

// packages/cli/src/answers.ts
init_always_loaded();
function replyFrom(answer, { message, requestedSchema, url }) {
  const refuse = (fault, fix) => {
    throw usageError(`The tool asked ${JSON.stringify(message)}, and ${fault}.`, fix);
  };
  if (answer === void 0) return refuse("no --answer is left for that", "Give one for each question, in order.");
  const fields = Object.entries(fieldsIn(requestedSchema?.properties) ?? {});
  const unfit = (expected) => refuse(`${JSON.stringify(answer)} is no answer to that`, `Give ${expected}.`);
  const [first] = fields;
  if (!first) {
    const agreed = typedValue({ type: "boolean" }, answer) ?? unfit("yes or no");
    return agreed ? { action: "accept", content: url ? void 0 : {} } : { action: "decline" };
  }
  const [name, schema] = [first[0], fieldsIn(first[1]) ?? {}];
  const whole = fieldsIn(jsonIn(answer));
  if (whole && (fields.length > 1 || name in whole)) return { action: "accept", content: whole };
  if (fields.length > 1 || schema.type === "array")
    return unfit(`a JSON object with ${fields.map(([key]) => JSON.stringify(key)).join(", ")}`);
  const choices = choicesOf(schema).map(({ value: value2 }) => value2);
  if (choices.length > 0 && !choices.includes(answer)) return unfit(`one of ${choices.join(", ")}`);
  const type = schema.type === "integer" ? "number" : schema.type;
  const value = type === "number" || type === "boolean" ? typedValue({ type }, answer) : answer;
  return { action: "accept", content: { [name]: value ?? unfit(type === "number" ? "a number" : "yes or no") } };
}

// packages/cli/src/verbs/write/call.ts
var callVerb = async ([tool = "", dir = "."], flags, terminal) => {
  const input = await inputFrom(flags);
  const wanted = inspectPortFrom(flags);
  const debugging = wanted === void 0 ? void 0 : { port: await requireFreePort(wanted), waits: true };
  const options = { ...buildOptionsFrom(flags), signal: terminal.signal };
  const { generationDir, issues } = await generationOf(dir, { ...options, debug: debugging && "pause" });
  terminal.progress(renderFewWarnings(issues));
  const pkg = requirePackage(generationDir);
  if (debugging)
    terminal.progress(
      yellow(`Waiting for a debugger on 127.0.0.1:${debugging.port}. Attach your editor, or open chrome://inspect.`)
    );
  const answers = [...flags.answer ?? []];
  const unanswered = new AbortController();
  const onElicit = async (form, signal) => {
    if (answers.length === 0 && terminal.interactive) return askOnTerminal(form, terminal, signal);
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
    surroundings: { ...directSurroundings(pkg), workspace: directWorkspace(flags.workspace), debugging },
    signal: flags.answer ? AbortSignal.any([terminal.signal, unanswered.signal]) : terminal.signal,
    onLog: (line) => terminal.progress(dim(line)),
    onProgress: (step) => terminal.progress(renderProgress(step)),
    onElicit: terminal.interactive || flags.answer ? onElicit : void 0
  }).catch((error) => {
    unanswered.signal.throwIfAborted();
    throw error;
  });
  if (answers.length > 0)
    terminal.progress(yellow(`The tool asked nothing that --answer ${JSON.stringify(answers[0])} was for.`));
  return {
    data: invocationOf(id, result, durationMs),
    human: renderResult(result.content, result.structuredContent)
  };
};
export {
  callVerb
};
