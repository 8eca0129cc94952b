import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  checkedBlock,
  isContent,
  textBlock
} from "./chunk-KTB7LYJP.js";
import {
  Environment
} from "./chunk-EK5BYF2J.js";
import {
  isTemplate,
  lackOfScopes,
  memberOf,
  settingsOf
} from "./chunk-XL4SE4DA.js";
import {
  isStandardSchema,
  issuesText,
  ownJsonSchema,
  pathOf,
  toJson
} from "./chunk-73INLMIB.js";
import {
  after,
  caught,
  isThenable,
  withDeadline
} from "./chunk-ICY32HSX.js";
import {
  badParams,
  explained,
  noSuchMethod
} from "./chunk-ULFJAVEO.js";
import {
  ChangeFeed,
  RpcError,
  answerOf,
  askClient,
  invalidParams,
  isRpcError,
  listRoots,
  questionForm
} from "./chunk-57G2423H.js";
import {
  CAPABILITY_DENIED,
  NOT_INITIALIZED,
  RATE_LIMITED,
  UNAVAILABLE,
  modelSourceId
} from "./chunk-B46XDYIF.js";
import {
  fieldsIn
} from "./chunk-PJIKPPCT.js";
import {
  TenonError,
  __export,
  init_always_loaded,
  init_error,
  init_json,
  isFields,
  isTenonError,
  messageOf,
  roundedInteger,
  wellFormedJson
} from "./chunk-HGA3LSQY.js";

// packages/runtime/src/context/base-context.ts
init_always_loaded();
var ROOTS_TIMEOUT_MS = 5e3;
var SharedContext = class {
  #environment;
  #channel;
  #deadline;
  #signal;
  constructor(environment, channel, deadline) {
    this.#environment = environment;
    this.#channel = channel;
    this.#deadline = deadline;
  }
  get signal() {
    this.#signal ??= this.#deadline ? either(this.#channel.signal, this.#deadline) : this.#channel.signal;
    return this.#signal;
  }
  get log() {
    const at = (level) => (...values) => {
      const message = this.#environment.log.write(level, values);
      this.#channel.log?.(level, message);
    };
    return Object.assign(at("info"), { debug: at("debug"), info: at("info"), warn: at("warning"), error: at("error") });
  }
  get settings() {
    return this.#environment.settings;
  }
  get workspace() {
    return async () => await this.#channel.workspace?.() ?? this.#environment.workspace ?? firstRoot(this.#channel);
  }
  get dataDir() {
    return this.#environment.dataDir;
  }
  get store() {
    return this.#environment.store;
  }
  get asset() {
    return (path) => this.#environment.asset(path);
  }
};
function either(...signals) {
  const controller = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) return signal;
    signal.addEventListener("abort", () => controller.abort(signal.reason));
  }
  return controller.signal;
}
async function firstRoot(channel) {
  if (!channel.supports?.("roots/list")) return void 0;
  try {
    const roots = await listRoots(channel, { timeoutMs: ROOTS_TIMEOUT_MS });
    const folder = roots.find((root) => root.uri.startsWith("file:"));
    return folder && process.getBuiltinModule("node:url").fileURLToPath(folder.uri);
  } catch {
    channel.signal.throwIfAborted();
    return void 0;
  }
}

// packages/runtime/src/extension/extension.ts
init_always_loaded();
init_error();
init_json();

// packages/runtime/src/context/call-context.ts
init_always_loaded();
init_error();
var ELICIT = "elicitation/create";
var METHODS = { ask: ELICIT, elicit: ELICIT, sample: "sampling/createMessage", roots: "roots/list" };
var DEFAULT_MAX_TOKENS = 1024;
var CallContext = class extends SharedContext {
  #owner;
  #channel;
  constructor(owner, channel, deadline) {
    super(owner.environment, channel, deadline);
    this.#owner = owner;
    this.#channel = channel;
  }
  get caller() {
    return this.#channel.caller;
  }
  get progress() {
    return (first, total, message) => {
      const report = typeof first === "number" ? { progress: first, total, message } : first;
      const redacted = report.message && this.#owner.environment.redact(report.message);
      this.#channel.progress?.({ progress: report.progress, total: report.total, message: redacted });
    };
  }
  get ask() {
    return async (question, options) => {
      if (this.#channel.ask) return this.#channel.ask(question);
      const reply = await askClient(this.#channel, ELICIT, questionForm(question), options);
      return answerOf(question, reply);
    };
  }
  get elicit() {
    return async ({ message, ...asked }, options) => {
      const how = "url" in asked ? { mode: "url", url: asked.url } : { requestedSchema: formOf(asked.requestedSchema) };
      const { action, content = {} } = await askClient(this.#channel, ELICIT, { message, ...how }, options);
      if (action !== "accept") return { action: action === "decline" ? action : "cancel" };
      if ("url" in asked) return { action, content };
      const verdict = await this.#owner.validator(asked.requestedSchema)(content);
      if (!verdict.issues) return { action, content: verdict.value };
      throw new TenonError("invalid_answer", `The answer does not fit the form: ${issuesText(verdict.issues)}`);
    };
  }
  get sample() {
    return async (asked, options) => {
      const given = "prompt" in asked ? [{ role: "user", content: asked.prompt }] : asked.messages;
      const messages = given.map(({ content, ...message }, index) => {
        if (typeof content === "string") return { ...message, content: textBlock(content) };
        return { ...message, content: "data" in content ? checkedBlock(content, `Message ${index + 1}`) : content };
      });
      const params = { ...asked, prompt: void 0, messages, maxTokens: asked.maxTokens ?? DEFAULT_MAX_TOKENS };
      const reply = await askClient(this.#channel, METHODS.sample, params, options);
      const blocks = [reply.content].flat();
      return { ...reply, text: blocks.flatMap((it) => it?.type === "text" ? it.text : []).join("\n") };
    };
  }
  get roots() {
    return (options) => listRoots(this.#channel, options);
  }
  get supports() {
    const channel = this.#channel;
    return (ability) => {
      if (ability === "host") return channel.granted !== void 0;
      return ability === "ask" && channel.ask !== void 0 || channel.supports?.(METHODS[ability]) === true;
    };
  }
  get changed() {
    return (change) => this.#owner.changes.emit(change);
  }
  get host() {
    return this.#owner.hostClient(this.#channel);
  }
};
function formOf(schema) {
  const json = ownJsonSchema(schema, "input");
  if (!json) throw new TenonError("no_json_form", "ctx.elicit takes a Zod 4 or ArkType schema, or plain JSON Schema.");
  return { type: "object", properties: json.properties ?? {}, required: json.required };
}

// packages/runtime/src/extension/extension.ts
var LoadedExtension = class {
  definition;
  environment;
  changes;
  parts;
  #validators = /* @__PURE__ */ new WeakMap();
  #started = false;
  constructor(definition, { environment, changes, parts }) {
    this.definition = definition;
    this.environment = environment;
    this.changes = changes;
    this.parts = parts;
  }
  /** The `ctx` of one call. Its signal also fires with `deadline`. */
  context(channel, deadline) {
    return new CallContext(this, channel, deadline);
  }
  hostClient(channel) {
    return this.parts.hostClient(this.definition.permissions ?? [], channel);
  }
  /** Runs the author's `onStart`, once. Nothing waits for it. */
  async start(channel) {
    if (this.#started) return;
    this.#started = true;
    try {
      await this.definition.onStart?.(this.context(channel));
    } catch (error) {
      this.failure("onStart", error, channel);
    }
  }
  validator(schema) {
    let validate2 = this.#validators.get(schema);
    if (validate2) return validate2;
    const standard = isStandardSchema(schema) ? schema["~standard"] : void 0;
    validate2 = standard ? (value) => standard.validate(value) : this.parts.compileJsonSchema(schema);
    this.#validators.set(schema, validate2);
    return validate2;
  }
  /** Logs what the author's code threw, and returns it as an error that is safe to send. */
  failure(subject, thrown, channel) {
    const shown = isTenonError(thrown) ? thrown.message : thrown;
    if (!channel.signal.aborted) this.environment.log.write("error", ["%s failed:", subject, shown]);
    return new TenonError("tool_backend_failed", this.environment.redact(textOfThrown(thrown)), { cause: thrown });
  }
};
function inProcess(definition, parts, options) {
  if (typeof definition?.name !== "string") throw new TypeError("Pass the value that defineExtension returned.");
  const environment = new Environment({ ...options, name: definition.name, settings: settingsOf(definition) });
  return new LoadedExtension(definition, { environment, changes: new ChangeFeed(), parts });
}
function textOfThrown(thrown) {
  const hasText = isFields(thrown) ? typeof thrown.message === "string" : typeof thrown === "string" && thrown !== "";
  if (hasText) return messageOf(thrown);
  const { inspect } = process.getBuiltinModule("node:util");
  return `The handler threw ${inspect(thrown, { breakLength: Infinity, maxStringLength: null })}`;
}

// packages/runtime/src/extension/prompts.ts
init_always_loaded();
init_json();
function findPrompt({ prompts }, name) {
  const prompt = memberOf(prompts, name);
  if (!prompt) throw invalidParams(`Unknown prompt "${name}".`);
  return prompt;
}
function promptArguments(prompt, given) {
  const args = {};
  for (const [name, { required }] of Object.entries(prompt.arguments ?? {})) {
    const value = memberOf(given, name) ?? "";
    if (typeof value === "object") throw invalidParams(`The argument "${name}" must be a string.`);
    if (value !== "") args[name] = String(value);
    else if (required) throw invalidParams(`The required argument "${name}" is missing.`);
  }
  return args;
}
function promptResult({ description }, returned) {
  const messages = (isContent(returned) ? returned.blocks : [returned].flat()).map((item, index) => {
    const { role, content } = isFields(item) && "role" in item ? item : { role: "user", content: item };
    const block = typeof content === "string" ? textBlock(content) : content;
    return {
      role: role === "assistant" ? role : "user",
      content: checkedBlock(block, `Message ${index + 1} of the prompt`)
    };
  });
  return { description, messages };
}
function findCompletion(definition, { ref, argument, context }) {
  if (!isFields(ref) || !isFields(argument) || typeof argument.name !== "string") {
    throw invalidParams("completion/complete needs a ref, and an argument with a name.");
  }
  const typed = String(argument.value ?? "");
  const others = isFields(context) && isFields(context.arguments) ? context.arguments : {};
  if (ref.type === "ref/prompt") {
    const completer = memberOf(findPrompt(definition, String(ref.name)).arguments, argument.name)?.complete;
    return { completer, typed, others };
  }
  const resource = Object.values(definition.resources ?? {}).find(({ uri: uri2 }) => uri2 === ref.uri);
  if (!resource) throw invalidParams(`Unknown resource template "${ref.uri}".`);
  return { completer: memberOf(resource.complete, argument.name), typed, others };
}
async function completionValues({ completer = [], typed, others }, ctx) {
  if (typeof completer === "function") return (await completer(typed, ctx, others)).map(String);
  return completer.filter((value) => value.toLowerCase().startsWith(typed.toLowerCase()));
}

// packages/runtime/src/extension/resources.ts
init_always_loaded();
async function readResource(definition, uri2, ctx) {
  const resources = Object.values(definition.resources ?? {});
  for (const resource of [...resources.filter((it) => it.uri === uri2), ...resources.filter(isTemplate)]) {
    const variables = matchUriTemplate(resource.uri, uri2);
    if (!variables) continue;
    const value = await resource.read(variables, ctx);
    if (value !== void 0) return contentsOf(value, uri2, resource);
  }
  return void 0;
}
async function listInstances(definition, ctx) {
  const lists = Object.values(definition.resources ?? {}).map(async (resource) => {
    const instances = await resource.list?.(ctx) ?? [];
    return instances.map((instance) => ({
      mimeType: resource.mimeType,
      ...instance,
      name: instance.name ?? instance.uri
    }));
  });
  return (await Promise.all(lists)).flat();
}
function contentsOf(value, uri2, { mimeType }) {
  if (typeof value === "string") return [{ uri: uri2, mimeType: mimeType ?? "text/plain", text: value }];
  if (value instanceof Uint8Array) {
    return [{ uri: uri2, mimeType: mimeType ?? "application/octet-stream", blob: Buffer.from(value).toString("base64") }];
  }
  if (!isContent(value))
    return [{ uri: uri2, mimeType: mimeType ?? "application/json", text: JSON.stringify(toJson(value, "result")) }];
  return value.blocks.map((given, index) => {
    const block = checkedBlock(given, `Block ${index + 1} of the resource`);
    if (block.type === "resource") return block.resource;
    if (block.type === "resource_link") return { uri: uri2, mimeType: "text/uri-list", text: block.uri };
    return block.type === "text" ? { uri: uri2, mimeType, text: block.text } : { uri: uri2, mimeType: block.mimeType, blob: block.data };
  });
}
var EXPRESSION = /\{([+?]?)([^{}]+)\}/;
function matchUriTemplate(template, uri2) {
  const [pathTemplate = "", queryNames] = template.split(/\{\?([^{}]+)\}$/);
  const mark = queryNames === void 0 ? -1 : uri2.indexOf("?");
  const variables = matchPath(pathTemplate.split(EXPRESSION), mark < 0 ? uri2 : uri2.slice(0, mark));
  if (!variables || mark < 0) return variables;
  const query = new URLSearchParams(uri2.slice(mark));
  for (const name of queryNames?.split(",") ?? []) if (query.has(name)) variables[name] = query.get(name) ?? "";
  return variables;
}
function matchPath([prefix = "", ...parts], path) {
  if (!path.startsWith(prefix)) return void 0;
  const variables = {};
  let rest = path.slice(prefix.length);
  for (let at = 0; at < parts.length; at += 3) {
    const [operator, name = "", literal = ""] = parts.slice(at);
    const end = at + 3 === parts.length ? rest.length - literal.length : rest.indexOf(literal, 1);
    const text = rest.slice(0, end);
    if (end < 1 || !rest.startsWith(literal, end) || operator === "" && /[/?#]/.test(text)) return void 0;
    try {
      variables[name] = decodeURIComponent(text);
    } catch {
      return void 0;
    }
    if (operator === "" && /(^|[/\\])\.\.([/\\]|$)/.test(variables[name])) return void 0;
    rest = rest.slice(end + literal.length);
  }
  return rest === "" ? variables : void 0;
}

// packages/runtime/src/extension/tools.ts
init_always_loaded();
init_error();
init_json();

// packages/runtime/src/extension/arguments.ts
init_always_loaded();
init_json();
var ROUNDS = 8;
var GUESSES = 6;
function checkArguments(validate2, input) {
  return after(validate2(input), (verdict) => verdict.issues ? repair(validate2, input, verdict.issues) : verdict);
}
async function repair(validate2, input, firstIssues) {
  const draft = { root: structuredClone(input) };
  const sent = /* @__PURE__ */ new Map();
  let issues = Array.from(firstIssues);
  for (let round = 0; round < ROUNDS; round++) {
    const before = sent.size;
    for (const issue of issues) {
      const found = repairAlong(draft.root, pathOf(issue));
      if (!found || sent.has(placeOf(found.path))) continue;
      sent.set(placeOf(found.path), issue);
      apply(draft, found);
    }
    if (sent.size === before) break;
    const verdict = await validate2(draft.root);
    if (!verdict.issues) return verdict;
    issues = Array.from(verdict.issues);
  }
  const guessed = await guess(validate2, draft, guessesFor(draft.root, issues, sent));
  return guessed ?? { issues: [...new Set(issues.map((issue) => sent.get(placeOf(pathOf(issue))) ?? issue))] };
}
function repairAlong(root, path) {
  let value = root;
  for (let depth = 0; depth <= path.length; depth++) {
    if (typeof value !== "object" || value === null) return repairOf(value, path.slice(0, depth));
    value = childOf(value, path[depth]);
  }
  return void 0;
}
function repairOf(value, path) {
  if (value === null) return typeof path.at(-1) === "string" ? { path, value: void 0 } : void 0;
  if (typeof value !== "string") return void 0;
  try {
    const repair2 = { path, value: JSON.parse(value) };
    return roundedInteger(`[${value}]`, repair2) ? void 0 : repair2;
  } catch {
    return void 0;
  }
}
function guessesFor(root, issues, repaired) {
  const within = (value, path, depth) => {
    if (!isFields(value)) return [repairOf(value, path) ?? []].flat();
    return depth === 0 ? [] : Object.keys(value).flatMap((key) => within(value[key], [...path, key], depth - 1));
  };
  const blamed = issues.slice(0, GUESSES).map(pathOf);
  const guesses = blamed.flatMap((path) => within(path.reduce(childOf, root), path, 3));
  return guesses.filter(({ path }) => !repaired.has(placeOf(path))).slice(0, GUESSES);
}
async function guess(validate2, draft, guesses) {
  for (let chosen = 1; chosen < 2 ** guesses.length; chosen++) {
    const attempt = structuredClone(draft);
    for (const [index, candidate] of guesses.entries()) if (chosen & 1 << index) apply(attempt, candidate);
    const verdict = await validate2(attempt.root);
    if (!verdict.issues) return verdict;
  }
  return void 0;
}
function apply(draft, { path, value }) {
  const steps = ["root", ...path];
  const key = steps.pop();
  const parent = steps.reduce(childOf, draft);
  if (value === void 0) delete parent[key];
  else parent[key] = value;
}
function childOf(value, key) {
  const has = typeof value === "object" && value !== null && key !== void 0 && Object.hasOwn(value, key);
  return has ? value[key] : void 0;
}
function placeOf(path) {
  return JSON.stringify(path.map(String));
}

// packages/runtime/src/extension/tools.ts
var NOTHING_RETURNED = "Done.";
function runTool(extension, name, input, channel) {
  const { definition, environment } = extension;
  const tool = findTool(definition, name);
  const lack = tool.scopes && lackOfScopes(name, tool.scopes, channel.caller);
  if (lack) throw new TenonError("insufficient_scope", lack);
  environment.requireSettings();
  let refusal;
  function refuse(code, message) {
    refusal = new TenonError(code, environment.redact(message));
    return refusal;
  }
  function fail(error) {
    throw refusal && error === refusal ? error : extension.failure(`The tool "${name}"`, error, channel);
  }
  function check(isEnabled) {
    if (!isEnabled) throw refuse("tool_unavailable", `The tool "${name}" is not enabled now.`);
    if (!tool.input) return run(input ?? {});
    return after(checkArguments(extension.validator(tool.input), input ?? {}), (verdict) => {
      if (!verdict.issues) return run(verdict.value);
      throw refuse("tool_invalid_input", `Invalid arguments for ${name}: ${issuesText(verdict.issues)}`);
    });
  }
  function run(valid) {
    const { timeoutMs } = tool;
    const timeout = timeoutMs === void 0 ? void 0 : new AbortController();
    const ctx = extension.context(channel, timeout?.signal);
    const call = { tool: name, input: valid };
    const from = (at) => {
      const middleware = definition.middleware?.[at];
      if (!middleware) return tool.run(call.input, ctx);
      return middleware(call, ctx, async () => {
        ctx.signal.throwIfAborted();
        return from(at + 1);
      });
    };
    const returned = from(0);
    if (!isThenable(returned)) return encode(returned);
    const result = Promise.resolve(returned).then(encode);
    if (timeoutMs === void 0) return result;
    return withDeadline(result, timeoutMs, () => {
      timeout?.abort(refuse("tool_timed_out", `The tool "${name}" timed out after ${timeoutMs} ms.`));
      return refusal;
    });
  }
  function encode(value) {
    const result = toolResult(value, tool.output && extension.validator(tool.output));
    if (result instanceof Promise || !result.isError) return result;
    const content = result.content.map((it) => it.type === "text" ? textBlock(environment.redact(it.text)) : it);
    return { ...result, content };
  }
  return caught(
    () => tool.enabled ? Promise.resolve(tool.enabled(extension.context(channel))).then(check) : check(true),
    fail
  );
}
function findTool({ tools = {} }, name) {
  const tool = memberOf(tools, name);
  if (tool) return tool;
  const known = Object.keys(tools);
  const names = known.slice(0, 20).join(", ") + (known.length > 20 ? ", \u2026" : "");
  throw new TenonError("tool_not_found", `Unknown tool "${name}".${names && ` The tools are: ${names}.`}`);
}
function toolResult(value, output) {
  if (isContent(value)) return contentResult(value, output);
  if (output) return after(checkOutput(value, output), dataResult);
  if (typeof value === "string") return { content: [textBlock(value)] };
  return value === void 0 ? { content: [textBlock(NOTHING_RETURNED)] } : dataResult(value);
}
function dataResult(value) {
  const data = toJson(value, "result");
  return {
    content: [textBlock(typeof data === "string" ? data : wellFormedJson(JSON.stringify(data)))],
    structuredContent: data
  };
}
function contentResult(explicit, output) {
  const { structured, isError, _meta } = explicit;
  const blocks = explicit.blocks.map((block, index) => checkedBlock(block, `Block ${index + 1} of the result`));
  const extra = _meta && { _meta: toJson(_meta, "_meta") };
  if (isError) return { content: blocks, isError, ...extra };
  if (structured === void 0 && !output) return { content: blocks, ...extra };
  return after(output ? checkOutput(structured, output) : structured, (value) => {
    const data = dataResult(value);
    return { ...data, content: [...blocks, ...data.content], ...extra };
  });
}
function checkOutput(value, output) {
  return after(output(value), (verdict) => {
    if (!verdict.issues) return verdict.value;
    throw new TenonError(
      "invalid_output",
      `The result does not match the output schema: ${issuesText(verdict.issues)}`
    );
  });
}

// packages/runtime/src/program/host-api.ts
var host_api_exports = {};
__export(host_api_exports, {
  hostClient: () => hostClient,
  surfaceWork: () => surfaceWork
});
init_always_loaded();

// packages/runtime/src/compozy/host-client.ts
init_always_loaded();
init_json();
var CURSORS = {
  tasks: "cursor",
  "tasks/inbox": "cursor",
  "automation/jobs": "cursor",
  "automation/triggers": "cursor",
  "agents/soul/history": "cursor",
  "agents/heartbeat/history": "cursor",
  "network/usage": "cursor",
  "network/threads": "after",
  "network/directs": "after",
  "network/thread/messages": "before",
  "network/direct/messages": "before"
};
var READY_WAITS_MS = [10, 40, 150, 400, 900];
var LONGEST_PAUSE_MS = 5e3;
function hostClient(declared, channel) {
  const { granted } = channel;
  async function call(method, params = {}) {
    const denied = (why) => new RpcError(CAPABILITY_DENIED, `Capability denied: ${why}`, { method, required: [method], granted });
    if (!declared.includes(method)) throw denied(`add "${method}" to the extension's permissions.`);
    if (!granted) {
      const message = `This host has no Host API, so ${method} cannot be called. Compozy and "tenon dev" have one.`;
      throw new RpcError(UNAVAILABLE, message, { method });
    }
    if (!granted.includes(method)) throw denied(`this host did not grant ${method}.`);
    for (let attempt = 0; ; attempt++) {
      try {
        return await channel.host?.(method, params);
      } catch (error) {
        const waitMs = isRpcError(error) && error.code === NOT_INITIALIZED && READY_WAITS_MS[attempt];
        if (!waitMs) throw explained(method, error);
        await new Promise((resolve) => setTimeout(resolve, waitMs));
      }
    }
  }
  async function pacedCall(method, params) {
    for (; ; ) {
      try {
        return await call(method, params);
      } catch (error) {
        const waitMs = isRpcError(error) && error.code === RATE_LIMITED && fieldsIn(error.data)?.retry_after_ms;
        if (typeof waitMs !== "number" || waitMs > LONGEST_PAUSE_MS) throw error;
        await new Promise((resolve) => setTimeout(resolve, waitMs));
      }
    }
  }
  async function* pages(method, params = {}) {
    if (!Object.hasOwn(CURSORS, method)) throw new Error(`${method} is not paged. Use ctx.host.call.`);
    const key = CURSORS[method] === "before" && params.after ? "after" : CURSORS[method];
    const seen = /* @__PURE__ */ new Set();
    for (let next = params; ; ) {
      const result = await pacedCall(method, next);
      yield result;
      const cursor = nextCursor(result);
      if (!cursor) return;
      if (seen.has(cursor)) throw new Error(`The host gave the same cursor twice for ${method}.`);
      seen.add(cursor);
      next = { ...params, [key]: cursor };
    }
  }
  return { call, pages, granted: (method) => granted?.includes(method) ?? false };
}
function nextCursor(result) {
  if (!isFields(result)) return void 0;
  return isFields(result.page) ? result.page.has_more && result.page.next_cursor : result.next_cursor;
}

// packages/runtime/src/compozy/surfaces.ts
init_always_loaded();
init_json();
function surfaceWork({ name, memoryBackend, modelSource, watchSources }, method, params) {
  if (memoryBackend && method === "memory/store") {
    const entry = withText(params, "key", "content");
    return async (ctx) => acknowledged(memoryBackend.store(entry, ctx));
  }
  if (memoryBackend && method === "memory/recall") {
    const request = withText(params, "query");
    return async (ctx) => ({ entries: listFrom("memoryBackend.recall", await memoryBackend.recall(request, ctx)) });
  }
  if (memoryBackend && method === "memory/forget") {
    const request = withText(params, "key");
    return async (ctx) => acknowledged(memoryBackend.forget(request, ctx));
  }
  if (modelSource && method === "models/list") {
    return async (ctx) => rowsOf(name, listFrom("modelSource.list", await modelSource.list(params, ctx)), params);
  }
  if (watchSources && method === "watch/poll") {
    const kind = isFields(params.spec) ? params.spec.kind : void 0;
    if (typeof kind !== "string") throw badParams("spec.kind must be a string");
    const source = memberOf(watchSources, kind);
    if (!source) throw badParams("watch source kind is not registered", { kind });
    return async (ctx) => ({ ...await source.poll(params, ctx) });
  }
  throw noSuchMethod(method);
}
async function acknowledged(work) {
  await work;
  return {};
}
function withText(params, ...names) {
  const missing = names.find((name) => typeof params[name] !== "string");
  if (missing) throw badParams(`${missing} must be a string`);
  return params;
}
function listFrom(handler, returned) {
  if (Array.isArray(returned)) return returned;
  throw new Error(`${handler} must return an array.`);
}
function rowsOf(extension, rows, { provider_id: provider }) {
  const filled = { source_id: modelSourceId(extension), refreshed_at: (/* @__PURE__ */ new Date()).toISOString() };
  const wanted = rows.filter((row) => !provider || row.provider_id === provider);
  return { rows: wanted.map((row) => ({ ...filled, ...row })) };
}

// packages/sdk/src/program/json-schema.ts
init_always_loaded();

// node_modules/@cfworker/json-schema/dist/esm/deep-compare-strict.js
init_always_loaded();
function deepCompareStrict(a, b) {
  const typeofa = typeof a;
  if (typeofa !== typeof b) {
    return false;
  }
  const aIsArray = Array.isArray(a);
  const bIsArray = Array.isArray(b);
  if (aIsArray !== bIsArray) {
    return false;
  }
  if (aIsArray) {
    const length = a.length;
    if (length !== b.length) {
      return false;
    }
    for (let i = 0; i < length; i++) {
      if (!deepCompareStrict(a[i], b[i])) {
        return false;
      }
    }
    return true;
  }
  if (typeofa === "object") {
    if (!a || !b) {
      return a === b;
    }
    const aKeys = Object.keys(a);
    const bKeys = Object.keys(b);
    const length = aKeys.length;
    if (length !== bKeys.length) {
      return false;
    }
    for (const k of aKeys) {
      if (!Object.prototype.hasOwnProperty.call(b, k)) {
        return false;
      }
      if (!deepCompareStrict(a[k], b[k])) {
        return false;
      }
    }
    return true;
  }
  return a === b;
}

// node_modules/@cfworker/json-schema/dist/esm/dereference.js
init_always_loaded();

// node_modules/@cfworker/json-schema/dist/esm/pointer.js
init_always_loaded();
function encodePointer(p) {
  return encodeURI(escapePointer(p)).replace(/#/g, "%23");
}
function escapePointer(p) {
  return p.replace(/~/g, "~0").replace(/\//g, "~1");
}

// node_modules/@cfworker/json-schema/dist/esm/dereference.js
var uriFragmentCharacter = /^[A-Za-z0-9._~!$&'()*+,;=:@/?-]$/;
var uriPercentEncoding = /^%[0-9A-Fa-f]{2}$/;
var uriUnreservedCharacter = /^[A-Za-z0-9._~-]$/;
function normalizeURIFragment(fragment) {
  let normalized = "";
  for (let index = 0; index < fragment.length; ) {
    const character = fragment[index];
    const encoded = fragment.slice(index, index + 3);
    if (character === "%" && uriPercentEncoding.test(encoded)) {
      const decoded = String.fromCharCode(parseInt(encoded.slice(1), 16));
      normalized += uriUnreservedCharacter.test(decoded) ? decoded : encoded.toUpperCase();
      index += 3;
      continue;
    }
    const codePoint = String.fromCodePoint(fragment.codePointAt(index));
    normalized += uriFragmentCharacter.test(codePoint) ? codePoint : encodeURIComponent(codePoint);
    index += codePoint.length;
  }
  return normalized;
}
function resolveURI(reference, baseURI) {
  const url = new URL(reference, baseURI.href);
  url.hash = url.hash ? normalizeURIFragment(url.hash.slice(1)) : "";
  return url;
}
var schemaArrayKeyword = {
  prefixItems: true,
  items: true,
  allOf: true,
  anyOf: true,
  oneOf: true
};
var schemaMapKeyword = {
  $defs: true,
  definitions: true,
  properties: true,
  patternProperties: true,
  dependentSchemas: true
};
var ignoredKeyword = {
  id: true,
  $id: true,
  $ref: true,
  $schema: true,
  $anchor: true,
  $vocabulary: true,
  $comment: true,
  default: true,
  enum: true,
  const: true,
  required: true,
  dependentRequired: true,
  type: true,
  maximum: true,
  minimum: true,
  exclusiveMaximum: true,
  exclusiveMinimum: true,
  multipleOf: true,
  maxLength: true,
  minLength: true,
  pattern: true,
  format: true,
  maxItems: true,
  minItems: true,
  uniqueItems: true,
  maxProperties: true,
  minProperties: true
};
var initialBaseURI = typeof self !== "undefined" && self.location && self.location.origin !== "null" ? new URL(self.location.origin + self.location.pathname + location.search) : new URL("https://github.com/cfworker");
function dereference(schema, lookup = /* @__PURE__ */ Object.create(null), baseURI = initialBaseURI, basePointer = "", registerIdentifiers = true) {
  if (schema && typeof schema === "object" && !Array.isArray(schema)) {
    const id = schema.$id || schema["id"];
    if (id && registerIdentifiers) {
      const url = resolveURI(id, baseURI);
      if (url.hash.length > 1) {
        lookup[url.href] = schema;
      } else {
        url.hash = "";
        if (basePointer === "") {
          baseURI = url;
        } else {
          dereference(schema, lookup, baseURI);
          registerIdentifiers = false;
        }
      }
    }
  } else if (schema !== true && schema !== false) {
    return lookup;
  }
  const schemaURI = baseURI.href + (basePointer ? "#" + basePointer : "");
  if (lookup[schemaURI] !== void 0 && lookup[schemaURI] !== schema) {
    throw new Error(`Duplicate schema URI "${schemaURI}".`);
  }
  lookup[schemaURI] = schema;
  if (schema === true || schema === false) {
    return lookup;
  }
  if (schema.__absolute_uri__ === void 0) {
    Object.defineProperty(schema, "__absolute_uri__", {
      enumerable: false,
      value: schemaURI
    });
  }
  if (schema.$ref && schema.__absolute_ref__ === void 0) {
    const url = resolveURI(schema.$ref, baseURI);
    Object.defineProperty(schema, "__absolute_ref__", {
      enumerable: false,
      value: url.href
    });
  }
  if (schema.$recursiveRef && schema.__absolute_recursive_ref__ === void 0) {
    const url = resolveURI(schema.$recursiveRef, baseURI);
    Object.defineProperty(schema, "__absolute_recursive_ref__", {
      enumerable: false,
      value: url.href
    });
  }
  if (schema.$anchor && registerIdentifiers) {
    const url = resolveURI("#" + schema.$anchor, baseURI);
    lookup[url.href] = schema;
  }
  for (let key in schema) {
    if (ignoredKeyword[key]) {
      continue;
    }
    const keyBase = `${basePointer}/${encodePointer(key)}`;
    const subSchema = schema[key];
    if (Array.isArray(subSchema)) {
      if (schemaArrayKeyword[key]) {
        const length = subSchema.length;
        for (let i = 0; i < length; i++) {
          dereference(subSchema[i], lookup, baseURI, `${keyBase}/${i}`, registerIdentifiers);
        }
      }
    } else if (schemaMapKeyword[key]) {
      for (let subKey in subSchema) {
        dereference(subSchema[subKey], lookup, baseURI, `${keyBase}/${encodePointer(subKey)}`, registerIdentifiers);
      }
    } else {
      dereference(subSchema, lookup, baseURI, keyBase, registerIdentifiers);
    }
  }
  return lookup;
}

// node_modules/@cfworker/json-schema/dist/esm/format.js
init_always_loaded();
var DATE = /^(\d\d\d\d)-(\d\d)-(\d\d)$/;
var DAYS = [0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
var TIME = /^(\d\d):(\d\d):(\d\d)(\.\d+)?(z|([+-])(\d\d):(\d\d))?$/i;
var HOSTNAME = /^(?=.{1,253}$)[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[-0-9a-z]{0,61}[0-9a-z])?)*$/i;
var URIREF = /^(?:[a-z][a-z0-9+\-.]*:)?(?:\/\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'"()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?(?:\?(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i;
var URITEMPLATE = /^(?:(?:[^\x00-\x20\x7f"<>%\\^`{|}]|%[0-9a-f]{2})|\{[+#./;?&=,!@|]?(?:[a-z0-9_]|%[0-9a-f]{2})+(?:\.(?:[a-z0-9_]|%[0-9a-f]{2})+)*(?::[1-9][0-9]{0,3}|\*)?(?:,(?:[a-z0-9_]|%[0-9a-f]{2})+(?:\.(?:[a-z0-9_]|%[0-9a-f]{2})+)*(?::[1-9][0-9]{0,3}|\*)?)*\})*$/i;
var URL_ = /^(?:(?:https?|ftp):\/\/)(?:\S+(?::\S*)?@)?(?:(?!10(?:\.\d{1,3}){3})(?!127(?:\.\d{1,3}){3})(?!169\.254(?:\.\d{1,3}){2})(?!192\.168(?:\.\d{1,3}){2})(?!172\.(?:1[6-9]|2\d|3[0-1])(?:\.\d{1,3}){2})(?:[1-9]\d?|1\d\d|2[01]\d|22[0-3])(?:\.(?:1?\d{1,2}|2[0-4]\d|25[0-5])){2}(?:\.(?:[1-9]\d?|1\d\d|2[0-4]\d|25[0-4]))|(?:(?:[a-z\u{00a1}-\u{ffff}0-9]+-?)*[a-z\u{00a1}-\u{ffff}0-9]+)(?:\.(?:[a-z\u{00a1}-\u{ffff}0-9]+-?)*[a-z\u{00a1}-\u{ffff}0-9]+)*(?:\.(?:[a-z\u{00a1}-\u{ffff}]{2,})))(?::\d{2,5})?(?:\/[^\s]*)?$/iu;
var UUID = /^[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}$/i;
var JSON_POINTER = /^(?:\/(?:[^~/]|~0|~1)*)*$/;
var JSON_POINTER_URI_FRAGMENT = /^#(?:\/(?:[a-z0-9_\-.!$&'()*+,;:=@]|%[0-9a-f]{2}|~0|~1)*)*$/i;
var RELATIVE_JSON_POINTER = /^(?:0|[1-9][0-9]*)(?:#|(?:\/(?:[^~/]|~0|~1)*)*)$/;
var EMAIL_ADDRESS = /^("(?:[\x20-\x21\x23-\x5b\x5d-\x7e]|\\[\x20-\x7e])*"|[a-z0-9.!#$%&'*+/=?^_`{|}~-]+)@(.+)$/i;
var EMAIL = (input) => {
  const matches = input.match(EMAIL_ADDRESS);
  if (!matches)
    return false;
  const name = matches[1];
  const host = matches[2];
  if (!name || !host || name.length > 64 || host.length > 253)
    return false;
  if (name[0] !== '"' && (name[0] === "." || name.endsWith(".") || name.includes(".."))) {
    return false;
  }
  if (host.startsWith("[") && host.endsWith("]")) {
    const address = host.slice(1, -1);
    if (/^ipv6:/i.test(address))
      return IPV6.test(address.slice(5));
    return IPV4.test(address);
  }
  return HOSTNAME.test(host);
};
var IPV4 = /^(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)$/;
var IPV6 = /^((([0-9a-f]{1,4}:){7}([0-9a-f]{1,4}|:))|(([0-9a-f]{1,4}:){6}(:[0-9a-f]{1,4}|((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){5}(((:[0-9a-f]{1,4}){1,2})|:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){4}(((:[0-9a-f]{1,4}){1,3})|((:[0-9a-f]{1,4})?:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){3}(((:[0-9a-f]{1,4}){1,4})|((:[0-9a-f]{1,4}){0,2}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){2}(((:[0-9a-f]{1,4}){1,5})|((:[0-9a-f]{1,4}){0,3}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){1}(((:[0-9a-f]{1,4}){1,6})|((:[0-9a-f]{1,4}){0,4}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(:(((:[0-9a-f]{1,4}){1,7})|((:[0-9a-f]{1,4}){0,5}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:)))$/i;
var DURATION = (input) => /^P(?:\d+W|(?:(?:\d+Y(?:\d+M(?:\d+D)?)?|\d+M(?:\d+D)?|\d+D)(?:T(?:\d+H(?:\d+M(?:\d+S)?)?|\d+M(?:\d+S)?|\d+S))?|T(?:\d+H(?:\d+M(?:\d+S)?)?|\d+M(?:\d+S)?|\d+S)))$/.test(input);
function bind(r) {
  return r.test.bind(r);
}
var format = {
  date,
  time: time.bind(void 0, true),
  "date-time": date_time,
  duration: DURATION,
  uri,
  "uri-reference": bind(URIREF),
  "uri-template": bind(URITEMPLATE),
  url: bind(URL_),
  email: EMAIL,
  hostname: bind(HOSTNAME),
  ipv4: bind(IPV4),
  ipv6: bind(IPV6),
  regex,
  uuid: bind(UUID),
  "json-pointer": bind(JSON_POINTER),
  "json-pointer-uri-fragment": bind(JSON_POINTER_URI_FRAGMENT),
  "relative-json-pointer": bind(RELATIVE_JSON_POINTER)
};
function isLeapYear(year) {
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
}
function date(str) {
  const matches = str.match(DATE);
  if (!matches)
    return false;
  const yearPart = matches[1];
  const monthPart = matches[2];
  const dayPart = matches[3];
  if (!yearPart || !monthPart || !dayPart)
    return false;
  const year = +yearPart;
  const month = +monthPart;
  const day = +dayPart;
  const maxDay = month == 2 && isLeapYear(year) ? 29 : DAYS[month];
  return month >= 1 && month <= 12 && day >= 1 && maxDay !== void 0 && day <= maxDay;
}
function time(full, str) {
  const matches = str.match(TIME);
  if (!matches)
    return false;
  const hourPart = matches[1];
  const minutePart = matches[2];
  const secondPart = matches[3];
  if (!hourPart || !minutePart || !secondPart)
    return false;
  const hour = +hourPart;
  const minute = +minutePart;
  const second = +secondPart;
  const timeZone = matches[5];
  const offsetSign = matches[6];
  const offsetHour = +(matches[7] ?? 0);
  const offsetMinute = +(matches[8] ?? 0);
  if (hour > 23 || minute > 59 || second > 60 || offsetHour > 23 || offsetMinute > 59 || full && timeZone === void 0) {
    return false;
  }
  if (second < 60)
    return true;
  const offsetDirection = offsetSign === "+" ? 1 : offsetSign === "-" ? -1 : 0;
  const utcMinute = (hour * 60 + minute - offsetDirection * (offsetHour * 60 + offsetMinute) + 24 * 60) % (24 * 60);
  return utcMinute === 23 * 60 + 59;
}
var DATE_TIME_SEPARATOR = /t|\s/i;
function date_time(str) {
  const [datePart, timePart, extra] = str.split(DATE_TIME_SEPARATOR);
  return datePart !== void 0 && timePart !== void 0 && extra === void 0 && date(datePart) && time(true, timePart);
}
var NOT_URI_FRAGMENT = /\/|:/;
var URI_PATTERN = /^(?:[a-z][a-z0-9+\-.]*:)(?:\/\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)(?:\?(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i;
function uri(str) {
  return NOT_URI_FRAGMENT.test(str) && URI_PATTERN.test(str);
}
var Z_ANCHOR = /[^\\]\\Z/;
function regex(str) {
  if (Z_ANCHOR.test(str))
    return false;
  try {
    new RegExp(str, "u");
    return true;
  } catch (e) {
    return false;
  }
}

// node_modules/@cfworker/json-schema/dist/esm/ucs2-length.js
init_always_loaded();
function ucs2length(s) {
  let result = 0;
  let length = s.length;
  let index = 0;
  let charCode;
  while (index < length) {
    result++;
    charCode = s.charCodeAt(index++);
    if (charCode >= 55296 && charCode <= 56319 && index < length) {
      charCode = s.charCodeAt(index);
      if ((charCode & 64512) == 56320) {
        index++;
      }
    }
  }
  return result;
}

// node_modules/@cfworker/json-schema/dist/esm/validate.js
init_always_loaded();
function hasOwnProperty(instance, key) {
  return Object.prototype.hasOwnProperty.call(instance, key);
}
function decimalInteger(value) {
  const coefficientAndExponent = Math.abs(value).toString().split("e");
  const coefficient = coefficientAndExponent[0];
  const exponent = coefficientAndExponent[1] ?? "0";
  const point = coefficient.indexOf(".");
  const fractionLength = point === -1 ? 0 : coefficient.length - point - 1;
  return [
    BigInt(coefficient.replace(".", "")),
    Number(exponent) - fractionLength
  ];
}
function isMultipleOf(instance, divisor) {
  if (!Number.isFinite(instance) || !Number.isFinite(divisor) || divisor <= 0) {
    return false;
  }
  const [instanceCoefficient, instanceExponent] = decimalInteger(instance);
  const [divisorCoefficient, divisorExponent] = decimalInteger(divisor);
  const exponentDifference = instanceExponent - divisorExponent;
  if (exponentDifference >= 0) {
    return instanceCoefficient * 10n ** BigInt(exponentDifference) % divisorCoefficient === 0n;
  }
  return instanceCoefficient % (divisorCoefficient * 10n ** BigInt(-exponentDifference)) === 0n;
}
function validate(instance, schema, draft = "2019-09", lookup = dereference(schema), shortCircuit = true, recursiveAnchor = null, instanceLocation = "#", schemaLocation = "#", evaluated = /* @__PURE__ */ Object.create(null)) {
  if (schema === true) {
    return { valid: true, errors: [] };
  }
  if (schema === false) {
    return {
      valid: false,
      errors: [
        {
          instanceLocation,
          keyword: "false",
          keywordLocation: instanceLocation,
          error: "False boolean schema."
        }
      ]
    };
  }
  const rawInstanceType = typeof instance;
  let instanceType;
  switch (rawInstanceType) {
    case "boolean":
    case "number":
    case "string":
      instanceType = rawInstanceType;
      break;
    case "object":
      if (instance === null) {
        instanceType = "null";
      } else if (Array.isArray(instance)) {
        instanceType = "array";
      } else {
        instanceType = "object";
      }
      break;
    default:
      throw new Error(`Instances of "${rawInstanceType}" type are not supported.`);
  }
  const { $ref, $recursiveRef, $recursiveAnchor, type: $type, const: $const, enum: $enum, required: $required, not: $not, anyOf: $anyOf, allOf: $allOf, oneOf: $oneOf, if: $if, then: $then, else: $else, format: $format, properties: $properties, patternProperties: $patternProperties, additionalProperties: $additionalProperties, unevaluatedProperties: $unevaluatedProperties, minProperties: $minProperties, maxProperties: $maxProperties, propertyNames: $propertyNames, dependentRequired: $dependentRequired, dependentSchemas: $dependentSchemas, dependencies: $dependencies, prefixItems: $prefixItems, items: $items, additionalItems: $additionalItems, unevaluatedItems: $unevaluatedItems, contains: $contains, minContains: $minContains, maxContains: $maxContains, minItems: $minItems, maxItems: $maxItems, uniqueItems: $uniqueItems, minimum: $minimum, maximum: $maximum, exclusiveMinimum: $exclusiveMinimum, exclusiveMaximum: $exclusiveMaximum, multipleOf: $multipleOf, minLength: $minLength, maxLength: $maxLength, pattern: $pattern, __absolute_ref__, __absolute_recursive_ref__ } = schema;
  const errors = [];
  if ($recursiveAnchor === true && recursiveAnchor === null) {
    recursiveAnchor = schema;
  }
  if ($recursiveRef === "#") {
    const refSchema = recursiveAnchor === null ? lookup[__absolute_recursive_ref__] : recursiveAnchor;
    const keywordLocation = `${schemaLocation}/$recursiveRef`;
    const result = validate(instance, recursiveAnchor === null ? schema : recursiveAnchor, draft, lookup, shortCircuit, refSchema, instanceLocation, keywordLocation, evaluated);
    if (!result.valid) {
      errors.push({
        instanceLocation,
        keyword: "$recursiveRef",
        keywordLocation,
        error: "A subschema had errors."
      }, ...result.errors);
    }
  }
  if ($ref !== void 0) {
    const uri2 = __absolute_ref__ || $ref;
    const refSchema = lookup[uri2];
    if (refSchema === void 0) {
      let message = `Unresolved $ref "${$ref}".`;
      if (__absolute_ref__ && __absolute_ref__ !== $ref) {
        message += `  Absolute URI "${__absolute_ref__}".`;
      }
      message += `
Known schemas:
- ${Object.keys(lookup).join("\n- ")}`;
      throw new Error(message);
    }
    const keywordLocation = `${schemaLocation}/$ref`;
    const result = validate(instance, refSchema, draft, lookup, shortCircuit, recursiveAnchor, instanceLocation, keywordLocation, evaluated);
    if (!result.valid) {
      errors.push({
        instanceLocation,
        keyword: "$ref",
        keywordLocation,
        error: "A subschema had errors."
      }, ...result.errors);
    }
    if (draft === "4" || draft === "7") {
      return { valid: errors.length === 0, errors };
    }
  }
  if (Array.isArray($type)) {
    let length = $type.length;
    let valid = false;
    for (let i = 0; i < length; i++) {
      if (instanceType === $type[i] || $type[i] === "integer" && instanceType === "number" && instance % 1 === 0 && instance === instance) {
        valid = true;
        break;
      }
    }
    if (!valid) {
      errors.push({
        instanceLocation,
        keyword: "type",
        keywordLocation: `${schemaLocation}/type`,
        error: `Instance type "${instanceType}" is invalid. Expected "${$type.join('", "')}".`
      });
    }
  } else if ($type === "integer") {
    if (instanceType !== "number" || instance % 1 || instance !== instance) {
      errors.push({
        instanceLocation,
        keyword: "type",
        keywordLocation: `${schemaLocation}/type`,
        error: `Instance type "${instanceType}" is invalid. Expected "${$type}".`
      });
    }
  } else if ($type !== void 0 && instanceType !== $type) {
    errors.push({
      instanceLocation,
      keyword: "type",
      keywordLocation: `${schemaLocation}/type`,
      error: `Instance type "${instanceType}" is invalid. Expected "${$type}".`
    });
  }
  if ($const !== void 0) {
    if (instanceType === "object" || instanceType === "array") {
      if (!deepCompareStrict(instance, $const)) {
        errors.push({
          instanceLocation,
          keyword: "const",
          keywordLocation: `${schemaLocation}/const`,
          error: `Instance does not match ${JSON.stringify($const)}.`
        });
      }
    } else if (instance !== $const) {
      errors.push({
        instanceLocation,
        keyword: "const",
        keywordLocation: `${schemaLocation}/const`,
        error: `Instance does not match ${JSON.stringify($const)}.`
      });
    }
  }
  if ($enum !== void 0) {
    if (instanceType === "object" || instanceType === "array") {
      if (!$enum.some((value) => deepCompareStrict(instance, value))) {
        errors.push({
          instanceLocation,
          keyword: "enum",
          keywordLocation: `${schemaLocation}/enum`,
          error: `Instance does not match any of ${JSON.stringify($enum)}.`
        });
      }
    } else if (!$enum.some((value) => instance === value)) {
      errors.push({
        instanceLocation,
        keyword: "enum",
        keywordLocation: `${schemaLocation}/enum`,
        error: `Instance does not match any of ${JSON.stringify($enum)}.`
      });
    }
  }
  if ($not !== void 0) {
    const keywordLocation = `${schemaLocation}/not`;
    const result = validate(instance, $not, draft, lookup, shortCircuit, recursiveAnchor, instanceLocation, keywordLocation);
    if (result.valid) {
      errors.push({
        instanceLocation,
        keyword: "not",
        keywordLocation,
        error: 'Instance matched "not" schema.'
      });
    }
  }
  let subEvaluateds = [];
  if ($anyOf !== void 0) {
    const keywordLocation = `${schemaLocation}/anyOf`;
    const errorsLength = errors.length;
    let anyValid = false;
    for (const [i, subSchema] of $anyOf.entries()) {
      const subEvaluated = Object.create(evaluated);
      const result = validate(instance, subSchema, draft, lookup, shortCircuit, $recursiveAnchor === true ? recursiveAnchor : null, instanceLocation, `${keywordLocation}/${i}`, subEvaluated);
      errors.push(...result.errors);
      anyValid = anyValid || result.valid;
      if (result.valid) {
        subEvaluateds.push(subEvaluated);
      }
    }
    if (anyValid) {
      errors.length = errorsLength;
    } else {
      errors.splice(errorsLength, 0, {
        instanceLocation,
        keyword: "anyOf",
        keywordLocation,
        error: "Instance does not match any subschemas."
      });
    }
  }
  if ($allOf !== void 0) {
    const keywordLocation = `${schemaLocation}/allOf`;
    const errorsLength = errors.length;
    let allValid = true;
    for (const [i, subSchema] of $allOf.entries()) {
      const subEvaluated = Object.create(evaluated);
      const result = validate(instance, subSchema, draft, lookup, shortCircuit, $recursiveAnchor === true ? recursiveAnchor : null, instanceLocation, `${keywordLocation}/${i}`, subEvaluated);
      errors.push(...result.errors);
      allValid = allValid && result.valid;
      if (result.valid) {
        subEvaluateds.push(subEvaluated);
      }
    }
    if (allValid) {
      errors.length = errorsLength;
    } else {
      errors.splice(errorsLength, 0, {
        instanceLocation,
        keyword: "allOf",
        keywordLocation,
        error: `Instance does not match every subschema.`
      });
    }
  }
  if ($oneOf !== void 0) {
    const keywordLocation = `${schemaLocation}/oneOf`;
    const errorsLength = errors.length;
    const matches = $oneOf.filter((subSchema, i) => {
      const subEvaluated = Object.create(evaluated);
      const result = validate(instance, subSchema, draft, lookup, shortCircuit, $recursiveAnchor === true ? recursiveAnchor : null, instanceLocation, `${keywordLocation}/${i}`, subEvaluated);
      errors.push(...result.errors);
      if (result.valid) {
        subEvaluateds.push(subEvaluated);
      }
      return result.valid;
    }).length;
    if (matches === 1) {
      errors.length = errorsLength;
    } else {
      errors.splice(errorsLength, 0, {
        instanceLocation,
        keyword: "oneOf",
        keywordLocation,
        error: `Instance does not match exactly one subschema (${matches} matches).`
      });
    }
  }
  if (instanceType === "object" || instanceType === "array") {
    Object.assign(evaluated, ...subEvaluateds);
  }
  if ($if !== void 0) {
    const keywordLocation = `${schemaLocation}/if`;
    const ifEvaluated = /* @__PURE__ */ Object.create(null);
    const conditionResult = validate(instance, $if, draft, lookup, shortCircuit, recursiveAnchor, instanceLocation, keywordLocation, ifEvaluated).valid;
    if (conditionResult) {
      Object.assign(evaluated, ifEvaluated);
      if ($then !== void 0) {
        const thenResult = validate(instance, $then, draft, lookup, shortCircuit, recursiveAnchor, instanceLocation, `${schemaLocation}/then`, evaluated);
        if (!thenResult.valid) {
          errors.push({
            instanceLocation,
            keyword: "if",
            keywordLocation,
            error: `Instance does not match "then" schema.`
          }, ...thenResult.errors);
        }
      }
    } else if ($else !== void 0) {
      const elseResult = validate(instance, $else, draft, lookup, shortCircuit, recursiveAnchor, instanceLocation, `${schemaLocation}/else`, evaluated);
      if (!elseResult.valid) {
        errors.push({
          instanceLocation,
          keyword: "if",
          keywordLocation,
          error: `Instance does not match "else" schema.`
        }, ...elseResult.errors);
      }
    }
  }
  if (instanceType === "object") {
    if ($required !== void 0) {
      for (const key of $required) {
        if (!hasOwnProperty(instance, key)) {
          errors.push({
            instanceLocation,
            keyword: "required",
            keywordLocation: `${schemaLocation}/required`,
            error: `Instance does not have required property "${key}".`
          });
        }
      }
    }
    const keys = Object.keys(instance);
    if ($minProperties !== void 0 && keys.length < $minProperties) {
      errors.push({
        instanceLocation,
        keyword: "minProperties",
        keywordLocation: `${schemaLocation}/minProperties`,
        error: `Instance does not have at least ${$minProperties} properties.`
      });
    }
    if ($maxProperties !== void 0 && keys.length > $maxProperties) {
      errors.push({
        instanceLocation,
        keyword: "maxProperties",
        keywordLocation: `${schemaLocation}/maxProperties`,
        error: `Instance does not have at least ${$maxProperties} properties.`
      });
    }
    if ($propertyNames !== void 0) {
      const keywordLocation = `${schemaLocation}/propertyNames`;
      for (const key in instance) {
        const subInstancePointer = `${instanceLocation}/${encodePointer(key)}`;
        const result = validate(key, $propertyNames, draft, lookup, shortCircuit, recursiveAnchor, subInstancePointer, keywordLocation);
        if (!result.valid) {
          errors.push({
            instanceLocation,
            keyword: "propertyNames",
            keywordLocation,
            error: `Property name "${key}" does not match schema.`
          }, ...result.errors);
        }
      }
    }
    if ($dependentRequired !== void 0) {
      const keywordLocation = `${schemaLocation}/dependantRequired`;
      for (const key in $dependentRequired) {
        if (hasOwnProperty(instance, key)) {
          const required = $dependentRequired[key];
          for (const dependantKey of required) {
            if (!hasOwnProperty(instance, dependantKey)) {
              errors.push({
                instanceLocation,
                keyword: "dependentRequired",
                keywordLocation,
                error: `Instance has "${key}" but does not have "${dependantKey}".`
              });
            }
          }
        }
      }
    }
    if ($dependentSchemas !== void 0) {
      for (const [key, dependentSchema] of Object.entries($dependentSchemas)) {
        const keywordLocation = `${schemaLocation}/dependentSchemas`;
        if (hasOwnProperty(instance, key)) {
          const result = validate(instance, dependentSchema, draft, lookup, shortCircuit, recursiveAnchor, instanceLocation, `${keywordLocation}/${encodePointer(key)}`, evaluated);
          if (!result.valid) {
            errors.push({
              instanceLocation,
              keyword: "dependentSchemas",
              keywordLocation,
              error: `Instance has "${key}" but does not match dependant schema.`
            }, ...result.errors);
          }
        }
      }
    }
    if ($dependencies !== void 0) {
      const keywordLocation = `${schemaLocation}/dependencies`;
      for (const key in $dependencies) {
        if (hasOwnProperty(instance, key)) {
          const propsOrSchema = $dependencies[key];
          if (Array.isArray(propsOrSchema)) {
            for (const dependantKey of propsOrSchema) {
              if (!hasOwnProperty(instance, dependantKey)) {
                errors.push({
                  instanceLocation,
                  keyword: "dependencies",
                  keywordLocation,
                  error: `Instance has "${key}" but does not have "${dependantKey}".`
                });
              }
            }
          } else {
            const result = validate(instance, propsOrSchema, draft, lookup, shortCircuit, recursiveAnchor, instanceLocation, `${keywordLocation}/${encodePointer(key)}`);
            if (!result.valid) {
              errors.push({
                instanceLocation,
                keyword: "dependencies",
                keywordLocation,
                error: `Instance has "${key}" but does not match dependant schema.`
              }, ...result.errors);
            }
          }
        }
      }
    }
    const thisEvaluated = /* @__PURE__ */ Object.create(null);
    let stop = false;
    if ($properties !== void 0) {
      const keywordLocation = `${schemaLocation}/properties`;
      for (const [key, propertySchema] of Object.entries($properties)) {
        if (!hasOwnProperty(instance, key)) {
          continue;
        }
        const subInstancePointer = `${instanceLocation}/${encodePointer(key)}`;
        const result = validate(instance[key], propertySchema, draft, lookup, shortCircuit, recursiveAnchor, subInstancePointer, `${keywordLocation}/${encodePointer(key)}`);
        thisEvaluated[key] = true;
        if (result.valid) {
          evaluated[key] = true;
        } else {
          stop = shortCircuit;
          errors.push({
            instanceLocation,
            keyword: "properties",
            keywordLocation,
            error: `Property "${key}" does not match schema.`
          }, ...result.errors);
          if (stop)
            break;
        }
      }
    }
    if (!stop && $patternProperties !== void 0) {
      const keywordLocation = `${schemaLocation}/patternProperties`;
      for (const [pattern, subSchema] of Object.entries($patternProperties)) {
        const regex2 = new RegExp(pattern, "u");
        for (const key in instance) {
          if (!regex2.test(key)) {
            continue;
          }
          const subInstancePointer = `${instanceLocation}/${encodePointer(key)}`;
          const result = validate(instance[key], subSchema, draft, lookup, shortCircuit, recursiveAnchor, subInstancePointer, `${keywordLocation}/${encodePointer(pattern)}`);
          thisEvaluated[key] = true;
          if (result.valid) {
            evaluated[key] = true;
          } else {
            stop = shortCircuit;
            errors.push({
              instanceLocation,
              keyword: "patternProperties",
              keywordLocation,
              error: `Property "${key}" matches pattern "${pattern}" but does not match associated schema.`
            }, ...result.errors);
          }
        }
      }
    }
    if (!stop && $additionalProperties !== void 0) {
      const keywordLocation = `${schemaLocation}/additionalProperties`;
      for (const key in instance) {
        if (thisEvaluated[key]) {
          continue;
        }
        const subInstancePointer = `${instanceLocation}/${encodePointer(key)}`;
        const result = validate(instance[key], $additionalProperties, draft, lookup, shortCircuit, recursiveAnchor, subInstancePointer, keywordLocation);
        if (result.valid) {
          evaluated[key] = true;
        } else {
          stop = shortCircuit;
          errors.push({
            instanceLocation,
            keyword: "additionalProperties",
            keywordLocation,
            error: `Property "${key}" does not match additional properties schema.`
          }, ...result.errors);
        }
      }
    } else if (!stop && $unevaluatedProperties !== void 0) {
      const keywordLocation = `${schemaLocation}/unevaluatedProperties`;
      for (const key in instance) {
        if (!evaluated[key]) {
          const subInstancePointer = `${instanceLocation}/${encodePointer(key)}`;
          const result = validate(instance[key], $unevaluatedProperties, draft, lookup, shortCircuit, recursiveAnchor, subInstancePointer, keywordLocation);
          if (result.valid) {
            evaluated[key] = true;
          } else {
            errors.push({
              instanceLocation,
              keyword: "unevaluatedProperties",
              keywordLocation,
              error: `Property "${key}" does not match unevaluated properties schema.`
            }, ...result.errors);
          }
        }
      }
    }
  } else if (instanceType === "array") {
    if ($maxItems !== void 0 && instance.length > $maxItems) {
      errors.push({
        instanceLocation,
        keyword: "maxItems",
        keywordLocation: `${schemaLocation}/maxItems`,
        error: `Array has too many items (${instance.length} > ${$maxItems}).`
      });
    }
    if ($minItems !== void 0 && instance.length < $minItems) {
      errors.push({
        instanceLocation,
        keyword: "minItems",
        keywordLocation: `${schemaLocation}/minItems`,
        error: `Array has too few items (${instance.length} < ${$minItems}).`
      });
    }
    const length = instance.length;
    let i = 0;
    let stop = false;
    if ($prefixItems !== void 0) {
      const keywordLocation = `${schemaLocation}/prefixItems`;
      const length2 = Math.min($prefixItems.length, length);
      for (; i < length2; i++) {
        const result = validate(instance[i], $prefixItems[i], draft, lookup, shortCircuit, recursiveAnchor, `${instanceLocation}/${i}`, `${keywordLocation}/${i}`);
        evaluated[i] = true;
        if (!result.valid) {
          stop = shortCircuit;
          errors.push({
            instanceLocation,
            keyword: "prefixItems",
            keywordLocation,
            error: `Items did not match schema.`
          }, ...result.errors);
          if (stop)
            break;
        }
      }
    }
    if ($items !== void 0) {
      const keywordLocation = `${schemaLocation}/items`;
      if (Array.isArray($items)) {
        const length2 = Math.min($items.length, length);
        for (; i < length2; i++) {
          const result = validate(instance[i], $items[i], draft, lookup, shortCircuit, recursiveAnchor, `${instanceLocation}/${i}`, `${keywordLocation}/${i}`);
          evaluated[i] = true;
          if (!result.valid) {
            stop = shortCircuit;
            errors.push({
              instanceLocation,
              keyword: "items",
              keywordLocation,
              error: `Items did not match schema.`
            }, ...result.errors);
            if (stop)
              break;
          }
        }
      } else {
        for (; i < length; i++) {
          const result = validate(instance[i], $items, draft, lookup, shortCircuit, recursiveAnchor, `${instanceLocation}/${i}`, keywordLocation);
          evaluated[i] = true;
          if (!result.valid) {
            stop = shortCircuit;
            errors.push({
              instanceLocation,
              keyword: "items",
              keywordLocation,
              error: `Items did not match schema.`
            }, ...result.errors);
            if (stop)
              break;
          }
        }
      }
      if (!stop && $additionalItems !== void 0) {
        const keywordLocation2 = `${schemaLocation}/additionalItems`;
        for (; i < length; i++) {
          const result = validate(instance[i], $additionalItems, draft, lookup, shortCircuit, recursiveAnchor, `${instanceLocation}/${i}`, keywordLocation2);
          evaluated[i] = true;
          if (!result.valid) {
            stop = shortCircuit;
            errors.push({
              instanceLocation,
              keyword: "additionalItems",
              keywordLocation: keywordLocation2,
              error: `Items did not match additional items schema.`
            }, ...result.errors);
          }
        }
      }
    }
    if ($contains !== void 0) {
      if (length === 0 && $minContains === void 0) {
        errors.push({
          instanceLocation,
          keyword: "contains",
          keywordLocation: `${schemaLocation}/contains`,
          error: `Array is empty. It must contain at least one item matching the schema.`
        });
      } else if ($minContains !== void 0 && length < $minContains) {
        errors.push({
          instanceLocation,
          keyword: "minContains",
          keywordLocation: `${schemaLocation}/minContains`,
          error: `Array has less items (${length}) than minContains (${$minContains}).`
        });
      } else {
        const keywordLocation = `${schemaLocation}/contains`;
        const errorsLength = errors.length;
        let contained = 0;
        for (let j = 0; j < length; j++) {
          const result = validate(instance[j], $contains, draft, lookup, shortCircuit, recursiveAnchor, `${instanceLocation}/${j}`, keywordLocation);
          if (result.valid) {
            evaluated[j] = true;
            contained++;
          } else {
            errors.push(...result.errors);
          }
        }
        if (contained >= ($minContains || 0)) {
          errors.length = errorsLength;
        }
        if ($minContains === void 0 && contained === 0) {
          errors.splice(errorsLength, 0, {
            instanceLocation,
            keyword: "contains",
            keywordLocation,
            error: `Array does not contain item matching schema.`
          });
        } else if ($minContains !== void 0 && contained < $minContains) {
          errors.push({
            instanceLocation,
            keyword: "minContains",
            keywordLocation: `${schemaLocation}/minContains`,
            error: `Array must contain at least ${$minContains} items matching schema. Only ${contained} items were found.`
          });
        } else if ($maxContains !== void 0 && contained > $maxContains) {
          errors.push({
            instanceLocation,
            keyword: "maxContains",
            keywordLocation: `${schemaLocation}/maxContains`,
            error: `Array may contain at most ${$maxContains} items matching schema. ${contained} items were found.`
          });
        }
      }
    }
    if (!stop && $unevaluatedItems !== void 0) {
      const keywordLocation = `${schemaLocation}/unevaluatedItems`;
      for (i; i < length; i++) {
        if (evaluated[i]) {
          continue;
        }
        const result = validate(instance[i], $unevaluatedItems, draft, lookup, shortCircuit, recursiveAnchor, `${instanceLocation}/${i}`, keywordLocation);
        evaluated[i] = true;
        if (!result.valid) {
          errors.push({
            instanceLocation,
            keyword: "unevaluatedItems",
            keywordLocation,
            error: `Items did not match unevaluated items schema.`
          }, ...result.errors);
        }
      }
    }
    if ($uniqueItems) {
      for (let j = 0; j < length; j++) {
        const a = instance[j];
        const ao = typeof a === "object" && a !== null;
        for (let k = 0; k < length; k++) {
          if (j === k) {
            continue;
          }
          const b = instance[k];
          const bo = typeof b === "object" && b !== null;
          if (a === b || ao && bo && deepCompareStrict(a, b)) {
            errors.push({
              instanceLocation,
              keyword: "uniqueItems",
              keywordLocation: `${schemaLocation}/uniqueItems`,
              error: `Duplicate items at indexes ${j} and ${k}.`
            });
            j = Number.MAX_SAFE_INTEGER;
            k = Number.MAX_SAFE_INTEGER;
          }
        }
      }
    }
  } else if (instanceType === "number") {
    if (draft === "4") {
      if ($minimum !== void 0 && ($exclusiveMinimum === true && instance <= $minimum || instance < $minimum)) {
        errors.push({
          instanceLocation,
          keyword: "minimum",
          keywordLocation: `${schemaLocation}/minimum`,
          error: `${instance} is less than ${$exclusiveMinimum ? "or equal to " : ""} ${$minimum}.`
        });
      }
      if ($maximum !== void 0 && ($exclusiveMaximum === true && instance >= $maximum || instance > $maximum)) {
        errors.push({
          instanceLocation,
          keyword: "maximum",
          keywordLocation: `${schemaLocation}/maximum`,
          error: `${instance} is greater than ${$exclusiveMaximum ? "or equal to " : ""} ${$maximum}.`
        });
      }
    } else {
      if ($minimum !== void 0 && instance < $minimum) {
        errors.push({
          instanceLocation,
          keyword: "minimum",
          keywordLocation: `${schemaLocation}/minimum`,
          error: `${instance} is less than ${$minimum}.`
        });
      }
      if ($maximum !== void 0 && instance > $maximum) {
        errors.push({
          instanceLocation,
          keyword: "maximum",
          keywordLocation: `${schemaLocation}/maximum`,
          error: `${instance} is greater than ${$maximum}.`
        });
      }
      if ($exclusiveMinimum !== void 0 && instance <= $exclusiveMinimum) {
        errors.push({
          instanceLocation,
          keyword: "exclusiveMinimum",
          keywordLocation: `${schemaLocation}/exclusiveMinimum`,
          error: `${instance} is less than ${$exclusiveMinimum}.`
        });
      }
      if ($exclusiveMaximum !== void 0 && instance >= $exclusiveMaximum) {
        errors.push({
          instanceLocation,
          keyword: "exclusiveMaximum",
          keywordLocation: `${schemaLocation}/exclusiveMaximum`,
          error: `${instance} is greater than or equal to ${$exclusiveMaximum}.`
        });
      }
    }
    if ($multipleOf !== void 0) {
      if (!isMultipleOf(instance, $multipleOf)) {
        errors.push({
          instanceLocation,
          keyword: "multipleOf",
          keywordLocation: `${schemaLocation}/multipleOf`,
          error: `${instance} is not a multiple of ${$multipleOf}.`
        });
      }
    }
  } else if (instanceType === "string") {
    const length = $minLength === void 0 && $maxLength === void 0 ? 0 : ucs2length(instance);
    if ($minLength !== void 0 && length < $minLength) {
      errors.push({
        instanceLocation,
        keyword: "minLength",
        keywordLocation: `${schemaLocation}/minLength`,
        error: `String is too short (${length} < ${$minLength}).`
      });
    }
    if ($maxLength !== void 0 && length > $maxLength) {
      errors.push({
        instanceLocation,
        keyword: "maxLength",
        keywordLocation: `${schemaLocation}/maxLength`,
        error: `String is too long (${length} > ${$maxLength}).`
      });
    }
    if ($pattern !== void 0 && !new RegExp($pattern, "u").test(instance)) {
      errors.push({
        instanceLocation,
        keyword: "pattern",
        keywordLocation: `${schemaLocation}/pattern`,
        error: `String does not match pattern.`
      });
    }
    if ($format !== void 0 && format[$format] && !format[$format](instance)) {
      errors.push({
        instanceLocation,
        keyword: "format",
        keywordLocation: `${schemaLocation}/format`,
        error: `String does not match format "${$format}".`
      });
    }
  }
  return { valid: errors.length === 0, errors };
}

// node_modules/@cfworker/json-schema/dist/esm/validator.js
init_always_loaded();
var Validator = class {
  schema;
  draft;
  shortCircuit;
  lookup;
  constructor(schema, draft = "2019-09", shortCircuit = true) {
    this.schema = schema;
    this.draft = draft;
    this.shortCircuit = shortCircuit;
    this.lookup = dereference(schema);
  }
  validate(instance) {
    return validate(instance, this.schema, this.draft, this.lookup, this.shortCircuit);
  }
  addSchema(schema, id) {
    if (id) {
      schema = { ...schema, $id: id };
    }
    dereference(schema, this.lookup);
  }
};

// packages/sdk/src/program/json-schema.ts
var SUMMARIES = /* @__PURE__ */ new Set(["properties", "patternProperties", "items", "prefixItems", "$ref", "allOf", "if", "false"]);
function compileJsonSchema(schema) {
  const dialect = String(schema.$schema);
  const draft = /draft-0[67]/.test(dialect) ? "7" : dialect.includes("draft-04") ? "4" : "2020-12";
  const validator = new Validator(structuredClone(schema), draft, false);
  return (given) => {
    const value = toJson(given, "result");
    const { valid, errors } = validator.validate(value);
    if (valid) return { value };
    const causes = errors.filter((error) => !SUMMARIES.has(error.keyword) && !blamesDeclared(error, errors));
    return { issues: (causes.length > 0 ? causes : errors).map(issueOf) };
  };
}
function blamesDeclared(error, errors) {
  if (error.keyword !== "additionalProperties") return false;
  const property = /^Property ".*?" /.exec(error.error)?.[0] ?? "";
  return errors.some(
    (it) => it.keyword === "properties" && it.instanceLocation === error.instanceLocation && it.error.startsWith(property)
  );
}
function issueOf({ instanceLocation, error }) {
  const steps = instanceLocation.split("/").slice(1);
  const keys = steps.map((step) => decodeURI(step).replaceAll("~1", "/").replaceAll("~0", "~"));
  return { message: error, path: keys.map((key) => /^(0|[1-9]\d*)$/.test(key) ? Number(key) : key) };
}

export {
  SharedContext,
  inProcess,
  findPrompt,
  promptArguments,
  promptResult,
  findCompletion,
  completionValues,
  readResource,
  listInstances,
  runTool,
  host_api_exports,
  compileJsonSchema
};
