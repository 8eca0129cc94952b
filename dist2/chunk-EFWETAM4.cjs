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
  McpServer: () => McpServer,
  becomesTask: () => becomesTask,
  failedResult: () => failedResult,
  isModern: () => isModern,
  requireSupported: () => requireSupported,
  sendNotices: () => sendNotices,
  serveMcp: () => serveMcp,
  termsOf: () => termsOf
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_LBAOA6DX = require("./chunk-LBAOA6DX.cjs");
var import_chunk_CHIA3S2O = require("./chunk-CHIA3S2O.cjs");
var import_chunk_KTB7LYJP = require("./chunk-KTB7LYJP.cjs");
var import_chunk_ICY32HSX = require("./chunk-ICY32HSX.cjs");
var import_chunk_ZXA3FTKP = require("./chunk-ZXA3FTKP.cjs");
var import_chunk_KRVGNNTP = require("./chunk-KRVGNNTP.cjs");
var import_chunk_CNZK7BOR = require("./chunk-CNZK7BOR.cjs");
var import_chunk_57G2423H = require("./chunk-57G2423H.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_json)();
var TASKS_EXTENSION = "io.modelcontextprotocol/tasks";
var TASK_METHODS = ["tasks/get", "tasks/update", "tasks/cancel"];
function declaresTasks({ capabilities: { extensions } }) {
  return (0, import_chunk_HGA3LSQY.isFields)(extensions) && (0, import_chunk_HGA3LSQY.isFields)(extensions[TASKS_EXTENSION]);
}
function becomesTask(tool, task, channel) {
  if (!task) return false;
  if (channel.takesTasks) return true;
  if (task !== "required" || channel.granted) return false;
  const message = `The tool "${tool}" runs only as a task, and this client does not take MCP's tasks.`;
  throw channel.takesTasks === false ? tasksUndeclared(message) : new import_chunk_HGA3LSQY.TenonError("unsupported_by_host", message);
}
function tasksUndeclared(message) {
  return new import_chunk_57G2423H.RpcError(import_chunk_ZXA3FTKP.MISSING_CAPABILITY, message, { requiredCapabilities: { extensions: { [TASKS_EXTENSION]: {} } } });
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_json)();
var COMPLETION_VALUES = 100;
var CATALOGUES = /* @__PURE__ */ new Map([
  ["tools/list", "tools"],
  ["prompts/list", "prompts"],
  ["resources/list", "resources"],
  ["resources/templates/list", "resourceTemplates"]
]);
function requireOffered({ greeting }, method) {
  const family = method.slice(0, method.indexOf("/"));
  if (!greeting.capabilities[family === "completion" ? "completions" : family]) throw (0, import_chunk_57G2423H.methodNotFound)(method);
}
function textParam(params, name) {
  const value = params[name];
  if (typeof value !== "string") throw (0, import_chunk_57G2423H.invalidParams)(`params.${name} must be a string.`);
  return value;
}
function listMember(service, catalogue, params, channel) {
  if (params.cursor) throw (0, import_chunk_57G2423H.invalidParams)("Unknown cursor: this server sends each list whole.");
  const era = channel.terms.revision === import_chunk_ZXA3FTKP.MODERN ? "modern" : "legacy";
  return (0, import_chunk_ICY32HSX.after)(service.list(catalogue, era, channel), (items) => `"${catalogue}":${items}`);
}
function serveCall(service, params, channel) {
  const name = textParam(params, "name");
  return (0, import_chunk_ICY32HSX.caught)(() => service.callTool(name, params.arguments, channel), failedResult);
}
function failedResult(error) {
  if ((0, import_chunk_57G2423H.isRpcError)(error)) throw error;
  if ((0, import_chunk_HGA3LSQY.codeOf)(error) === "tool_not_found") throw (0, import_chunk_57G2423H.invalidParams)((0, import_chunk_HGA3LSQY.messageOf)(error));
  return { content: [(0, import_chunk_KTB7LYJP.textBlock)((0, import_chunk_HGA3LSQY.messageOf)(error))], isError: true };
}
async function serveResourceRead(service, params, channel) {
  const uri = textParam(params, "uri");
  const contents = await service.readResource?.(uri, channel);
  if (contents) return { contents };
  const code = channel.terms.revision === import_chunk_ZXA3FTKP.MODERN ? import_chunk_57G2423H.INVALID_PARAMS : import_chunk_ZXA3FTKP.RESOURCE_NOT_FOUND;
  throw new import_chunk_57G2423H.RpcError(code, `Resource not found: ${uri}`, { uri });
}
async function getPrompt(service, params, channel) {
  if (!service.getPrompt) throw (0, import_chunk_57G2423H.methodNotFound)("prompts/get");
  const args = params.arguments ?? {};
  if (!(0, import_chunk_HGA3LSQY.isFields)(args)) throw (0, import_chunk_57G2423H.invalidParams)("params.arguments must be an object.");
  const { description, messages } = await service.getPrompt(textParam(params, "name"), args, channel);
  const { revision } = channel.terms;
  return { description, messages: messages.map((it) => ({ ...it, content: (0, import_chunk_LBAOA6DX.legacyBlock)(it.content, revision) })) };
}
async function complete(service, params, channel) {
  const all = await service.complete?.(params, channel) ?? [];
  const values = all.slice(0, COMPLETION_VALUES);
  return { completion: { values, total: all.length, hasMore: all.length > values.length } };
}
function withInstructions(service, greeting) {
  return service.instructions?.().then((instructions) => ({ ...greeting, instructions })) ?? greeting;
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_limits)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_node)();
var McpChannel = class {
  terms;
  caller;
  /** Set on the stateless revision, for the methods that may ask the client. */
  round;
  #peer;
  #request;
  #meta;
  #reported = -Infinity;
  constructor(peer, terms, request, meta, caller) {
    this.terms = terms;
    this.caller = caller;
    this.#peer = peer;
    this.#request = request;
    this.#meta = meta;
  }
  get signal() {
    return this.#request.signal;
  }
  get granted() {
    return (0, import_chunk_ZXA3FTKP.grantsIn)(this.terms);
  }
  get takesTasks() {
    return this.terms.revision === import_chunk_ZXA3FTKP.MODERN ? declaresTasks(this.terms) : void 0;
  }
  workspace() {
    const folder = this.granted && this.#meta?.["dev.tenon/workspace"];
    return typeof folder === "string" ? folder : void 0;
  }
  progress(report) {
    const progressToken = this.#meta?.progressToken;
    if (!(0, import_chunk_KRVGNNTP.isRequestId)(progressToken) || this.#request.ended) return;
    if (!Number.isFinite(report.progress) || report.progress <= this.#reported) return;
    this.#reported = report.progress;
    const total = Number.isFinite(report.total) ? report.total : void 0;
    this.#peer.notify("notifications/progress", { progressToken, ...report, total });
  }
  log(level, data) {
    const { logLevel } = this.terms;
    if (!logLevel || this.#request.ended || import_chunk_CNZK7BOR.LOG_LEVELS.indexOf(level) < import_chunk_CNZK7BOR.LOG_LEVELS.indexOf(logLevel)) return;
    if (!this.granted) this.#peer.notify("notifications/message", { level, data });
  }
  host(method, params) {
    return this.#peer.request(method, params, { signal: this.signal });
  }
  supports(method, params) {
    const isUnattended = method === "elicitation/create" && this.#meta?.[import_chunk_ZXA3FTKP.UNATTENDED_KEY];
    return !isUnattended && !(0, import_chunk_ZXA3FTKP.undeclaredFor)(this.terms, method, params);
  }
  async request(method, params, options = {}) {
    const answer = this.round?.answer(method, params, options.key);
    if (answer?.value) return answer.value;
    if (!this.supports(method, params)) {
      throw answer ? (0, import_chunk_ZXA3FTKP.undeclared)(method, params) : new import_chunk_HGA3LSQY.TenonError("unsupported_by_host", (0, import_chunk_57G2423H.inability)(method));
    }
    return answer ? answer.ask() : this.#askInPlace(method, params, options);
  }
  async #askInPlace(method, params, { timeoutMs }) {
    const elicitationId = params.mode === "url" ? (0, import_chunk_HGA3LSQY.crypto)().randomUUID() : void 0;
    const _meta = this.granted && { "dev.tenon/request": this.#request.id };
    const signal = timeoutMs === void 0 ? this.signal : AbortSignal.timeout(timeoutMs);
    const reply = await this.#peer.request(method, { ...params, elicitationId, _meta }, { signal });
    return (0, import_chunk_HGA3LSQY.isFields)(reply) ? reply : {};
  }
};
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
function announcesChanges({ greeting }, list) {
  const capability = greeting.capabilities[list];
  return (0, import_chunk_HGA3LSQY.isFields)(capability) && capability.listChanged === true;
}
function sendNotices(service, peer, interest, _meta) {
  return service.changes.listen((change) => {
    if (typeof change !== "string") {
      if (interest.resource(change.uri)) peer.notify("notifications/resources/updated", { uri: change.uri, _meta });
    } else if (announcesChanges(service, change) && interest.list(change)) {
      peer.notify(`notifications/${change}/list_changed`, _meta && { _meta });
    }
  });
}
var UNCACHED = { ttlMs: 0, cacheScope: "private" };
var MAY_ASK = /* @__PURE__ */ new Map([
  ["tools/call", serveCall],
  ["prompts/get", getPrompt],
  ["resources/read", async (...args) => ({ ...await serveResourceRead(...args), ...UNCACHED })]
]);
function isModern(method, params) {
  return (0, import_chunk_HGA3LSQY.isFields)(params._meta) && import_chunk_ZXA3FTKP.VERSION_KEY in params._meta || method === "server/discover";
}
function termsOf({ _meta }) {
  const {
    [import_chunk_ZXA3FTKP.VERSION_KEY]: revision,
    [import_chunk_ZXA3FTKP.CAPABILITIES_KEY]: capabilities,
    [import_chunk_ZXA3FTKP.LOG_LEVEL_KEY]: level
  } = (0, import_chunk_HGA3LSQY.isFields)(_meta) ? _meta : {};
  if (typeof revision !== "string") throw (0, import_chunk_57G2423H.invalidParams)(`params._meta needs a string "${import_chunk_ZXA3FTKP.VERSION_KEY}".`);
  if (!(0, import_chunk_HGA3LSQY.isFields)(capabilities)) throw (0, import_chunk_57G2423H.invalidParams)(`params._meta needs an object "${import_chunk_ZXA3FTKP.CAPABILITIES_KEY}".`);
  return { revision, capabilities, logLevel: level === void 0 ? void 0 : (0, import_chunk_ZXA3FTKP.logLevelOf)(level) };
}
function requireSupported({ revision }) {
  if (revision === import_chunk_ZXA3FTKP.MODERN) return;
  const data = { supported: [import_chunk_ZXA3FTKP.MODERN], requested: revision };
  throw new import_chunk_57G2423H.RpcError(
    import_chunk_ZXA3FTKP.UNSUPPORTED_VERSION,
    `Unsupported protocol version ${revision}. Older ones open with initialize.`,
    data
  );
}
var ModernServer = class {
  #service;
  #peer;
  #meta;
  #streams = /* @__PURE__ */ new Set();
  constructor(service, peer) {
    const { name, version } = service.greeting.serverInfo;
    this.#service = service;
    this.#peer = peer;
    this.#meta = { [import_chunk_ZXA3FTKP.SERVER_INFO_KEY]: { name, version } };
  }
  serve(method, params, request, caller) {
    const service = this.#service;
    const terms = termsOf(params);
    requireSupported(terms);
    if (method === "server/discover") return withInstructions(service, this.#discovery());
    if (method === "subscriptions/listen") return this.#listen(params, request);
    if (method.startsWith("tasks/")) return this.#serveTask(method, params, terms, caller);
    if (method !== "tools/call") requireOffered(service, method);
    const handler = MAY_ASK.get(method);
    const meta = params._meta;
    const channel = new McpChannel(this.#peer, handler ? terms : { ...terms, capabilities: {} }, request, meta, caller);
    if (handler) {
      const round = new import_chunk_CHIA3S2O.Round(service, method, params, request, caller);
      channel.round = round;
      const work = handler(service, params, channel);
      if (!(work instanceof Promise)) return this.#result(work);
      return round.race(work).then((it) => this.#result(it, it === round.interim ? "input_required" : "complete"));
    }
    if (method === "completion/complete") return complete(service, params, channel).then((it) => this.#result(it));
    const catalogue = CATALOGUES.get(method);
    if (!catalogue) throw (0, import_chunk_57G2423H.methodNotFound)(method);
    const rest = JSON.stringify(this.#result(UNCACHED)).slice(1);
    return (0, import_chunk_ICY32HSX.after)(listMember(service, catalogue, params, channel), (member) => new import_chunk_KRVGNNTP.RawJson(`{${member},${rest}`));
  }
  /** Completes the open `subscriptions/listen` requests. */
  endStreams() {
    for (const end of this.#streams) end();
  }
  #result(result, resultType = "complete") {
    return { resultType, ...result, _meta: (0, import_chunk_HGA3LSQY.isFields)(result._meta) ? { ...this.#meta, ...result._meta } : this.#meta };
  }
  #serveTask(asked, params, terms, caller) {
    const { tasks } = this.#service;
    const method = TASK_METHODS.find((name) => name === asked);
    if (!tasks || !method) throw (0, import_chunk_57G2423H.methodNotFound)(asked);
    if (!declaresTasks(terms)) throw tasksUndeclared(`${method} is for a client that declares ${TASKS_EXTENSION}.`);
    return tasks.serve(method, params, caller).then((it) => this.#result(it));
  }
  #discovery() {
    const { serverInfo, ...greeting } = this.#service.greeting;
    if (this.#service.tasks) {
      const extensions = { ...greeting.capabilities.extensions, [TASKS_EXTENSION]: {} };
      greeting.capabilities = { ...greeting.capabilities, extensions };
    }
    return this.#result({
      supportedVersions: [import_chunk_ZXA3FTKP.MODERN],
      ...greeting,
      ...UNCACHED,
      _meta: { [import_chunk_ZXA3FTKP.SERVER_INFO_KEY]: serverInfo }
    });
  }
  #listen({ notifications: asked }, request) {
    if (!(0, import_chunk_HGA3LSQY.isFields)(asked)) throw (0, import_chunk_57G2423H.invalidParams)("params.notifications must be an object.");
    const service = this.#service;
    const notifications = {};
    for (const list of ["tools", "prompts", "resources"]) {
      if (asked[`${list}ListChanged`] === true && announcesChanges(service, list))
        notifications[`${list}ListChanged`] = true;
    }
    const subscribes = service.greeting.capabilities.resources && Array.isArray(asked.resourceSubscriptions);
    const uris = new Set(subscribes ? asked.resourceSubscriptions : []);
    if (subscribes) notifications.resourceSubscriptions = [...uris].filter((uri) => typeof uri === "string");
    const _meta = { [import_chunk_ZXA3FTKP.SUBSCRIPTION_KEY]: request.id };
    this.#peer.notify("notifications/subscriptions/acknowledged", { notifications, _meta });
    const interest = {
      list: (name) => `${name}ListChanged` in notifications,
      resource: (uri) => uris.has(uri)
    };
    const stop = sendNotices(service, this.#peer, interest, _meta);
    for (const uri of uris) service.onSubscription?.(String(uri), 1);
    return new Promise((resolve) => {
      const end = () => {
        stop();
        if (this.#streams.delete(end)) for (const uri of uris) service.onSubscription?.(String(uri), -1);
        resolve(this.#result({ _meta }));
      };
      this.#streams.add(end);
      request.signal.addEventListener("abort", end);
    });
  }
};
var SUBSCRIPTIONS = 1e3;
var URI_CHARACTERS = 8192;
var McpServer = class {
  #service;
  #peer;
  #session;
  #modern;
  #stopNotices;
  constructor(service, peer, session = (0, import_chunk_ZXA3FTKP.newSession)()) {
    this.#service = service;
    this.#peer = peer;
    this.#session = session;
  }
  onRequest(method, params, request, caller) {
    if (isModern(method, params)) {
      this.#modern ??= new ModernServer(this.#service, this.#peer);
      return this.#modern.serve(method, params, request, caller);
    }
    const meta = (0, import_chunk_HGA3LSQY.isFields)(params._meta) ? params._meta : void 0;
    return serveLegacy(this.#service, this.#session, method, params, this.channel(request, meta, caller));
  }
  /** For a connection that lasts: once the handshake is over, changes are sent unasked. */
  onNotification(method) {
    if (method !== "notifications/initialized") return;
    const interest = { list: () => true, resource: (uri) => this.#session.subscriptions.has(uri) };
    this.#stopNotices ??= sendNotices(this.#service, this.#peer, interest);
  }
  channel(request, meta, caller) {
    return new McpChannel(this.#peer, this.#session, request, meta, caller);
  }
  /** Stops the notices, and completes the requests that only wait for them. */
  endStreams() {
    this.#stopNotices?.();
    this.#modern?.endStreams();
  }
};
function serveMcp(service, input, output) {
  const link = (0, import_chunk_ZXA3FTKP.streamPeer)(input, output, {
    limit: import_chunk_HGA3LSQY.MCP_MESSAGE_BYTES,
    onRequest: (method, params, request) => server.onRequest(method, params, request),
    onNotification: (method) => server.onNotification(method)
  });
  const server = new McpServer(service, link.peer);
  link.ended.then(() => {
    server.endStreams();
    link.peer.endInput(new Error("The client has closed the connection."));
  });
  return link;
}
function serveLegacy(service, session, method, params, channel) {
  if (method === "tools/call") {
    const listed = () => service.tool(params.name);
    return (0, import_chunk_ICY32HSX.after)(
      serveCall(service, params, channel),
      (result) => (0, import_chunk_LBAOA6DX.legacyResult)(result, session.revision, listed)
    );
  }
  if (method === "initialize") return withInstructions(service, initialize(service, session, params));
  if (method === "ping") return {};
  if (channel.granted && service.hostRequest && !/^(tools|prompts|resources|completion|logging)\//.test(method)) {
    return service.hostRequest(method, params, channel);
  }
  requireOffered(service, method);
  const catalogue = CATALOGUES.get(method);
  if (catalogue) return (0, import_chunk_ICY32HSX.after)(listMember(service, catalogue, params, channel), (member) => new import_chunk_KRVGNNTP.RawJson(`{${member}}`));
  switch (method) {
    case "resources/read":
      return serveResourceRead(service, params, channel);
    case "prompts/get":
      return getPrompt(service, params, channel);
    case "completion/complete":
      return complete(service, params, channel);
    case "logging/setLevel":
      session.logLevel = (0, import_chunk_ZXA3FTKP.logLevelOf)(params.level);
      return {};
    case "resources/subscribe":
    case "resources/unsubscribe":
      return subscribe(service, session, textParam(params, "uri"), method === "resources/subscribe");
    default:
      throw (0, import_chunk_57G2423H.methodNotFound)(method);
  }
}
function subscribe(service, { subscriptions }, uri, isOn) {
  if (subscriptions.has(uri) === isOn) return {};
  if (isOn && subscriptions.size >= SUBSCRIPTIONS) throw (0, import_chunk_57G2423H.invalidParams)(`The limit is ${SUBSCRIPTIONS} subscriptions.`);
  if (uri.length > URI_CHARACTERS) throw (0, import_chunk_57G2423H.invalidParams)(`The limit is ${URI_CHARACTERS} characters for an address.`);
  subscriptions[isOn ? "add" : "delete"](uri);
  return (0, import_chunk_ICY32HSX.after)(service.onSubscription?.(uri, isOn ? 1 : -1), () => ({}));
}
function initialize({ greeting }, session, params) {
  const asked = textParam(params, "protocolVersion");
  session.revision = import_chunk_ZXA3FTKP.LEGACY_REVISIONS.includes(asked) ? asked : import_chunk_ZXA3FTKP.NEWEST_LEGACY;
  session.logLevel = "info";
  session.capabilities = (0, import_chunk_HGA3LSQY.isFields)(params.capabilities) ? params.capabilities : {};
  return { protocolVersion: session.revision, ...greeting };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  McpServer,
  becomesTask,
  failedResult,
  isModern,
  requireSupported,
  sendNotices,
  serveMcp,
  termsOf
});
