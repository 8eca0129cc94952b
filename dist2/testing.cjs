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
  callTool: () => callTool,
  harness: () => harness
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_ZNSR4GKM = require("./chunk-ZNSR4GKM.cjs");
var import_chunk_KTB7LYJP = require("./chunk-KTB7LYJP.cjs");
var import_chunk_JE4Y5ZFL = require("./chunk-JE4Y5ZFL.cjs");
var import_chunk_EK5BYF2J = require("./chunk-EK5BYF2J.cjs");
var import_chunk_4IKK7XG6 = require("./chunk-4IKK7XG6.cjs");
var import_chunk_XL4SE4DA = require("./chunk-XL4SE4DA.cjs");
var import_chunk_73INLMIB = require("./chunk-73INLMIB.cjs");
var import_chunk_ICY32HSX = require("./chunk-ICY32HSX.cjs");
var import_chunk_EWIX4D5G = require("./chunk-EWIX4D5G.cjs");
var import_chunk_MRAPPLXC = require("./chunk-MRAPPLXC.cjs");
var import_chunk_ULFJAVEO = require("./chunk-ULFJAVEO.cjs");
var import_chunk_CNZK7BOR = require("./chunk-CNZK7BOR.cjs");
var import_chunk_57G2423H = require("./chunk-57G2423H.cjs");
var import_chunk_BFVSRII4 = require("./chunk-BFVSRII4.cjs");
var import_chunk_B46XDYIF = require("./chunk-B46XDYIF.cjs");
var import_chunk_W3Y4HMI6 = require("./chunk-W3Y4HMI6.cjs");
var import_chunk_VO4YPQCZ = require("./chunk-VO4YPQCZ.cjs");
var import_chunk_KZCALBPU = require("./chunk-KZCALBPU.cjs");
var import_chunk_PJIKPPCT = require("./chunk-PJIKPPCT.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_crypto = require("node:crypto");
var import_node_fs = require("node:fs");
var import_node_module = require("node:module");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_url = require("node:url");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_node)();
function filledEvent(definition, name, given) {
  const call = "tool" in import_chunk_W3Y4HMI6.HOOK_FACTS[name] ? toolCall(definition, given) : {};
  return { host: "test", raw: {}, ...import_chunk_W3Y4HMI6.HOOK_FACTS[name], ...given, ...call };
}
async function fireHook(definition, name, events, context) {
  const hook = (0, import_chunk_JE4Y5ZFL.declaredHook)(definition.hooks, name);
  if (!hook) throw new import_chunk_HGA3LSQY.TenonError("hook_not_found", `${definition.name} has no ${name} hook. Add it under "hooks".`);
  const deadline = new AbortController();
  function late() {
    deadline.abort(new Error((0, import_chunk_JE4Y5ZFL.lateness)(hook?.timeoutMs ?? 0)));
    return deadline.signal.reason;
  }
  try {
    return await (0, import_chunk_ICY32HSX.withDeadline)((0, import_chunk_JE4Y5ZFL.runHook)(hook, events, context(deadline.signal)), hook.timeoutMs, late);
  } catch (error) {
    return { ...(0, import_chunk_JE4Y5ZFL.failedOutcome)(definition.name, hook, (0, import_chunk_HGA3LSQY.messageOf)(error)), error: (0, import_chunk_HGA3LSQY.messageOf)(error) };
  }
}
function toolCall({ name, tools = {} }, given) {
  const { tool, shell, url, cwd = "", input = shell ? { ...shell } : url ? { url } : {} } = given;
  const files = (given.files ?? []).map((file) => ({ ...file, path: import_chunk_HGA3LSQY.path.resolve(cwd, file.path) }));
  const ownTool = given.ownTool ?? Object.keys(tools).find((own) => tool === own || tool === (0, import_chunk_MRAPPLXC.toolId)(name, own));
  const builtIn = shell ? "shell" : url ? "fetch" : files[0]?.action ?? "";
  return { tool: tool ?? (ownTool ? (0, import_chunk_MRAPPLXC.toolId)(name, ownTool) : builtIn), ownTool, input, shell, files };
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
function compozyHarness(provide) {
  return {
    memory: {
      store: async (entry) => void await provide("memory/store", entry),
      recall: async (request) => (await provide("memory/recall", request)).entries,
      forget: async (request) => void await provide("memory/forget", request)
    },
    models: async (request) => (await provide("models/list", request)).rows,
    poll: (request) => provide("watch/poll", request)
  };
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
async function callThroughHooks(ownTool, given, { fire, run, ask }) {
  const before = await fire("beforeTool", { ownTool, input: given });
  const isAllowed = async (question) => (await ask?.({ question, choices: ["Yes", "No"] }))?.choice === 0;
  const refusal = before.deny ?? (before.ask && !await isAllowed(before.ask) ? before.ask : void 0);
  if (refusal) throw new import_chunk_HGA3LSQY.TenonError("tool_denied", refusal);
  const input = before.input ?? given;
  const result = await run(input).catch(async (error) => {
    await fire("afterTool", { ownTool, input, result: (0, import_chunk_HGA3LSQY.messageOf)(error), failed: true });
    throw error;
  });
  const failed = result.isError === true;
  const { context } = await fire("afterTool", { ownTool, input, result: (0, import_chunk_EWIX4D5G.textOf)(result), failed });
  return context ? { ...result, content: [...result.content, (0, import_chunk_KTB7LYJP.textBlock)(context)] } : result;
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var DEFINED_AT = /* @__PURE__ */ Symbol.for("tenon.definedAt");
function projectRootOf(extension) {
  const { stack = "" } = extension?.[DEFINED_AT] ?? {};
  const caller = stack.split("\n").filter((line) => /^\s+at /.test(line))[1] ?? "";
  const place = /(?:\(|at (?:async )?)((?:file:|[A-Za-z]:)?[\\/].*?):\d+:\d+\)?$/.exec(caller)?.[1];
  if (!place) return void 0;
  const file = place.startsWith("file:") ? (0, import_node_url.fileURLToPath)(place) : place;
  for (let dir = (0, import_node_path2.dirname)(file); dir !== (0, import_node_path2.dirname)(dir); dir = (0, import_node_path2.dirname)(dir)) {
    const holds = (name) => (0, import_node_fs2.existsSync)((0, import_node_path2.join)(dir, name));
    if (holds("package.json") || holds("assets") && holds("src")) return dir;
  }
  return void 0;
}
async function callTool(extension, name, ...[input, options]) {
  const running = harness(extension, options);
  try {
    return await running.call(name, ...[input, options]);
  } finally {
    running.close();
  }
}
function harness(extension, options = {}) {
  const definition = extension;
  const logs = [];
  const progress = [];
  const dir = scratchPath();
  const lifetime = new AbortController();
  const parts = { compileJsonSchema: import_chunk_ZNSR4GKM.compileJsonSchema, ...import_chunk_ZNSR4GKM.host_api_exports };
  const given = Object.entries(options.settings ?? {});
  const loaded = (0, import_chunk_ZNSR4GKM.inProcess)(definition, parts, {
    root: options.root ?? projectRootOf(extension) ?? process.cwd(),
    env: {
      ...Object.fromEntries(given.map(([name, value]) => [name, value?.toString()])),
      TENON_HOME: dir,
      TENON_DATA_DIR: dir,
      TENON_WORKSPACE: options.workspace
    },
    writeLog: (text) => logs.push(text.trimEnd())
  });
  const { environment } = loaded;
  const channel = testChannel(options, lifetime.signal, progress);
  const context = () => {
    environment.requireSettings();
    return loaded.context(channel);
  };
  const hookContext = (deadline) => new import_chunk_ZNSR4GKM.SharedContext(environment, channel, deadline);
  const provide = async (method, params = {}) => (0, import_chunk_HGA3LSQY.wellFormed)(await parts.surfaceWork(definition, method, (0, import_chunk_HGA3LSQY.wellFormed)(params))(context()));
  const hook = (name, event = {}) => fireHook(definition, name, [filledEvent(definition, name, event)], hookContext);
  const fire = async (name, event) => (0, import_chunk_JE4Y5ZFL.declaredHook)(definition.hooks, name) ? hook(name, { cwd: options.workspace, ...event }) : {};
  function run(name, given2, call = {}) {
    const { signal = lifetime.signal, caller = options.caller, hooks = options.hooks } = call;
    const own = { ...channel, signal, caller: callerFrom(caller) };
    const bare = async (input2) => (0, import_chunk_HGA3LSQY.wellFormed)(await (0, import_chunk_ZNSR4GKM.runTool)(loaded, name, input2, own));
    const input = (0, import_chunk_HGA3LSQY.wellFormed)(given2 ?? {});
    return hooks ? callThroughHooks(name, input, { fire, run: bare, ask: channel.ask }) : bare(input);
  }
  return {
    logs,
    progress,
    store: environment.store,
    get dataDir() {
      return environment.dataDir;
    },
    async call(name, ...[input, callOptions]) {
      const result = await run(name, input, callOptions);
      if (result.isError) throw new import_chunk_HGA3LSQY.TenonError("tool_backend_failed", (0, import_chunk_EWIX4D5G.textOf)(result));
      return result.structuredContent === void 0 ? (0, import_chunk_EWIX4D5G.textOf)(result) : result.structuredContent;
    },
    result: (name, input, callOptions) => run(name, input, callOptions).catch((error) => ({ content: [(0, import_chunk_KTB7LYJP.textBlock)((0, import_chunk_HGA3LSQY.messageOf)(error))], isError: true })),
    async read(uri) {
      const contents = await (0, import_chunk_ZNSR4GKM.readResource)(definition, uri, context());
      if (!contents) throw new import_chunk_HGA3LSQY.TenonError("resource_not_found", `Resource not found: ${uri}`);
      return contents;
    },
    async prompt(name, args = {}) {
      const prompt = (0, import_chunk_ZNSR4GKM.findPrompt)(definition, name);
      return (0, import_chunk_ZNSR4GKM.promptResult)(prompt, await prompt.get((0, import_chunk_ZNSR4GKM.promptArguments)(prompt, args), context())).messages;
    },
    hook,
    async replay(name, host, payload) {
      const { readPayload } = (0, import_node_module.createRequire)(ownUrl)(
        "./helpers/hook-payload.cjs"
      );
      const tools = Object.keys(definition.tools ?? {}).map((tool) => ({ name: tool }));
      const warn = (message) => environment.log.write("warning", ["%s", message]);
      const { events, taken } = readPayload(host, name, payload, { name: definition.name, tools }, warn);
      return taken(await fireHook(definition, name, events, hookContext));
    },
    ...compozyHarness(provide),
    start: async () => void await definition.onStart?.(context()),
    close() {
      lifetime.abort();
      removeScratch(dir);
    }
  };
}
var OPTION_FOR = {
  "elicitation/create": "elicit",
  "sampling/createMessage": "sample",
  "roots/list": "roots"
};
function testChannel(options, signal, progress) {
  const { ask, elicit, sample, roots } = options;
  const host = options.host;
  async function request(method, params) {
    if (method === "elicitation/create" && elicit) return elicit(params);
    if (method === "roots/list" && roots) return { roots };
    if (method === "sampling/createMessage" && sample) {
      return { role: "assistant", model: "test", content: { type: "text", text: await sample(params) } };
    }
    const option = method === "elicitation/create" ? '"ask" or "elicit"' : `"${OPTION_FOR[method]}"`;
    throw new import_chunk_HGA3LSQY.TenonError("unsupported_by_host", `This test cannot answer ${method}. Give it the option ${option}.`);
  }
  return {
    signal,
    caller: callerFrom(options.caller),
    request,
    supports: (method) => options[OPTION_FOR[method]] !== void 0,
    workspace: () => options.workspace,
    progress: (report) => void progress.push((0, import_chunk_HGA3LSQY.wellFormed)(report)),
    granted: host && Object.keys(host),
    host: async (method, params) => host?.[method]?.(params),
    ask: ask && (async (question) => {
      const reply = await ask(question);
      const answer = typeof reply === "number" ? question.choices?.[reply] : reply;
      return (0, import_chunk_57G2423H.answerOf)(question, { action: "accept", content: { answer } });
    })
  };
}
function callerFrom(given) {
  if (!given) return void 0;
  const { subject, scopes = [], claims } = given;
  return { subject, scopes, claims: { sub: subject, scope: scopes.join(" "), ...claims } };
}
var unremoved = /* @__PURE__ */ new Set();
function scratchPath() {
  const dir = (0, import_node_path.join)((0, import_node_os.tmpdir)(), `tenon-test-${(0, import_node_crypto.randomUUID)()}`);
  if (unremoved.size === 0) process.on("exit", removeAll);
  unremoved.add(dir);
  return dir;
}
function removeScratch(dir) {
  (0, import_node_fs.rmSync)(dir, { recursive: true, force: true });
  unremoved.delete(dir);
  if (unremoved.size === 0) process.off("exit", removeAll);
}
function removeAll() {
  for (const dir of unremoved) removeScratch(dir);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  callTool,
  harness
});
