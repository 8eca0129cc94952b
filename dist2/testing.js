import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  SharedContext,
  compileJsonSchema,
  findPrompt,
  host_api_exports,
  inProcess,
  promptArguments,
  promptResult,
  readResource,
  runTool
} from "./chunk-ZNSR4GKM.js";
import {
  textBlock
} from "./chunk-KTB7LYJP.js";
import {
  declaredHook,
  failedOutcome,
  lateness,
  runHook
} from "./chunk-JE4Y5ZFL.js";
import "./chunk-EK5BYF2J.js";
import "./chunk-4IKK7XG6.js";
import "./chunk-XL4SE4DA.js";
import "./chunk-73INLMIB.js";
import {
  withDeadline
} from "./chunk-ICY32HSX.js";
import {
  textOf
} from "./chunk-EWIX4D5G.js";
import {
  toolId
} from "./chunk-MRAPPLXC.js";
import "./chunk-ULFJAVEO.js";
import "./chunk-CNZK7BOR.js";
import {
  answerOf
} from "./chunk-57G2423H.js";
import "./chunk-BFVSRII4.js";
import "./chunk-B46XDYIF.js";
import {
  HOOK_FACTS
} from "./chunk-W3Y4HMI6.js";
import "./chunk-VO4YPQCZ.js";
import "./chunk-KZCALBPU.js";
import "./chunk-PJIKPPCT.js";
import {
  TenonError,
  init_always_loaded,
  init_error,
  init_json,
  init_node,
  messageOf,
  path,
  wellFormed
} from "./chunk-HGA3LSQY.js";

// packages/sdk/src/testing.ts
init_always_loaded();
import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join as join2 } from "node:path";
init_error();
init_json();

// packages/runtime/src/hooks/fire.ts
init_always_loaded();
init_error();
init_node();
function filledEvent(definition, name, given) {
  const call = "tool" in HOOK_FACTS[name] ? toolCall(definition, given) : {};
  return { host: "test", raw: {}, ...HOOK_FACTS[name], ...given, ...call };
}
async function fireHook(definition, name, events, context) {
  const hook = declaredHook(definition.hooks, name);
  if (!hook) throw new TenonError("hook_not_found", `${definition.name} has no ${name} hook. Add it under "hooks".`);
  const deadline = new AbortController();
  function late() {
    deadline.abort(new Error(lateness(hook?.timeoutMs ?? 0)));
    return deadline.signal.reason;
  }
  try {
    return await withDeadline(runHook(hook, events, context(deadline.signal)), hook.timeoutMs, late);
  } catch (error) {
    return { ...failedOutcome(definition.name, hook, messageOf(error)), error: messageOf(error) };
  }
}
function toolCall({ name, tools = {} }, given) {
  const { tool, shell, url, cwd = "", input = shell ? { ...shell } : url ? { url } : {} } = given;
  const files = (given.files ?? []).map((file) => ({ ...file, path: path.resolve(cwd, file.path) }));
  const ownTool = given.ownTool ?? Object.keys(tools).find((own) => tool === own || tool === toolId(name, own));
  const builtIn = shell ? "shell" : url ? "fetch" : files[0]?.action ?? "";
  return { tool: tool ?? (ownTool ? toolId(name, ownTool) : builtIn), ownTool, input, shell, files };
}

// packages/sdk/src/compozy/harness.ts
init_always_loaded();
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

// packages/sdk/src/hooked-call.ts
init_always_loaded();
init_error();
async function callThroughHooks(ownTool, given, { fire, run, ask }) {
  const before = await fire("beforeTool", { ownTool, input: given });
  const isAllowed = async (question) => (await ask?.({ question, choices: ["Yes", "No"] }))?.choice === 0;
  const refusal = before.deny ?? (before.ask && !await isAllowed(before.ask) ? before.ask : void 0);
  if (refusal) throw new TenonError("tool_denied", refusal);
  const input = before.input ?? given;
  const result = await run(input).catch(async (error) => {
    await fire("afterTool", { ownTool, input, result: messageOf(error), failed: true });
    throw error;
  });
  const failed = result.isError === true;
  const { context } = await fire("afterTool", { ownTool, input, result: textOf(result), failed });
  return context ? { ...result, content: [...result.content, textBlock(context)] } : result;
}

// packages/sdk/src/project-root.ts
init_always_loaded();
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

// packages/sdk/src/extension.ts
init_always_loaded();
var DEFINED_AT = /* @__PURE__ */ Symbol.for("tenon.definedAt");

// packages/sdk/src/project-root.ts
function projectRootOf(extension) {
  const { stack = "" } = extension?.[DEFINED_AT] ?? {};
  const caller = stack.split("\n").filter((line) => /^\s+at /.test(line))[1] ?? "";
  const place = /(?:\(|at (?:async )?)((?:file:|[A-Za-z]:)?[\\/].*?):\d+:\d+\)?$/.exec(caller)?.[1];
  if (!place) return void 0;
  const file = place.startsWith("file:") ? fileURLToPath(place) : place;
  for (let dir = dirname(file); dir !== dirname(dir); dir = dirname(dir)) {
    const holds = (name) => existsSync(join(dir, name));
    if (holds("package.json") || holds("assets") && holds("src")) return dir;
  }
  return void 0;
}

// packages/sdk/src/testing.ts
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
  const parts = { compileJsonSchema, ...host_api_exports };
  const given = Object.entries(options.settings ?? {});
  const loaded = inProcess(definition, parts, {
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
  const hookContext = (deadline) => new SharedContext(environment, channel, deadline);
  const provide = async (method, params = {}) => wellFormed(await parts.surfaceWork(definition, method, wellFormed(params))(context()));
  const hook = (name, event = {}) => fireHook(definition, name, [filledEvent(definition, name, event)], hookContext);
  const fire = async (name, event) => declaredHook(definition.hooks, name) ? hook(name, { cwd: options.workspace, ...event }) : {};
  function run(name, given2, call = {}) {
    const { signal = lifetime.signal, caller = options.caller, hooks = options.hooks } = call;
    const own = { ...channel, signal, caller: callerFrom(caller) };
    const bare = async (input2) => wellFormed(await runTool(loaded, name, input2, own));
    const input = wellFormed(given2 ?? {});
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
      if (result.isError) throw new TenonError("tool_backend_failed", textOf(result));
      return result.structuredContent === void 0 ? textOf(result) : result.structuredContent;
    },
    result: (name, input, callOptions) => run(name, input, callOptions).catch((error) => ({ content: [textBlock(messageOf(error))], isError: true })),
    async read(uri) {
      const contents = await readResource(definition, uri, context());
      if (!contents) throw new TenonError("resource_not_found", `Resource not found: ${uri}`);
      return contents;
    },
    async prompt(name, args = {}) {
      const prompt = findPrompt(definition, name);
      return promptResult(prompt, await prompt.get(promptArguments(prompt, args), context())).messages;
    },
    hook,
    async replay(name, host, payload) {
      const { readPayload } = createRequire(import.meta.url)(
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
    throw new TenonError("unsupported_by_host", `This test cannot answer ${method}. Give it the option ${option}.`);
  }
  return {
    signal,
    caller: callerFrom(options.caller),
    request,
    supports: (method) => options[OPTION_FOR[method]] !== void 0,
    workspace: () => options.workspace,
    progress: (report) => void progress.push(wellFormed(report)),
    granted: host && Object.keys(host),
    host: async (method, params) => host?.[method]?.(params),
    ask: ask && (async (question) => {
      const reply = await ask(question);
      const answer = typeof reply === "number" ? question.choices?.[reply] : reply;
      return answerOf(question, { action: "accept", content: { answer } });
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
  const dir = join2(tmpdir(), `tenon-test-${randomUUID()}`);
  if (unremoved.size === 0) process.on("exit", removeAll);
  unremoved.add(dir);
  return dir;
}
function removeScratch(dir) {
  rmSync(dir, { recursive: true, force: true });
  unremoved.delete(dir);
  if (unremoved.size === 0) process.off("exit", removeAll);
}
function removeAll() {
  for (const dir of unremoved) removeScratch(dir);
}
export {
  callTool,
  harness
};
