import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  legacyBlock,
  legacyResult
} from "./chunk-LBAOA6DX.js";
import {
  Round
} from "./chunk-CHIA3S2O.js";
import {
  textBlock
} from "./chunk-KTB7LYJP.js";
import {
  after,
  caught
} from "./chunk-ICY32HSX.js";
import {
  CAPABILITIES_KEY,
  LEGACY_REVISIONS,
  LOG_LEVEL_KEY,
  MISSING_CAPABILITY,
  MODERN,
  NEWEST_LEGACY,
  RESOURCE_NOT_FOUND,
  SERVER_INFO_KEY,
  SUBSCRIPTION_KEY,
  UNATTENDED_KEY,
  UNSUPPORTED_VERSION,
  VERSION_KEY,
  grantsIn,
  logLevelOf,
  newSession,
  streamPeer,
  undeclared,
  undeclaredFor
} from "./chunk-ZXA3FTKP.js";
import {
  RawJson,
  isRequestId
} from "./chunk-KRVGNNTP.js";
import {
  LOG_LEVELS
} from "./chunk-CNZK7BOR.js";
import {
  INVALID_PARAMS,
  RpcError,
  inability,
  invalidParams,
  isRpcError,
  methodNotFound
} from "./chunk-57G2423H.js";
import {
  MCP_MESSAGE_BYTES,
  TenonError,
  codeOf,
  crypto,
  init_always_loaded,
  init_error,
  init_json,
  init_limits,
  init_node,
  isFields,
  messageOf
} from "./chunk-HGA3LSQY.js";

// packages/runtime/src/mcp/tasks.ts
init_always_loaded();
init_error();
init_json();
var TASKS_EXTENSION = "io.modelcontextprotocol/tasks";
var TASK_METHODS = ["tasks/get", "tasks/update", "tasks/cancel"];
function declaresTasks({ capabilities: { extensions } }) {
  return isFields(extensions) && isFields(extensions[TASKS_EXTENSION]);
}
function becomesTask(tool, task, channel) {
  if (!task) return false;
  if (channel.takesTasks) return true;
  if (task !== "required" || channel.granted) return false;
  const message = `The tool "${tool}" runs only as a task, and this client does not take MCP's tasks.`;
  throw channel.takesTasks === false ? tasksUndeclared(message) : new TenonError("unsupported_by_host", message);
}
function tasksUndeclared(message) {
  return new RpcError(MISSING_CAPABILITY, message, { requiredCapabilities: { extensions: { [TASKS_EXTENSION]: {} } } });
}

// packages/runtime/src/mcp/methods.ts
init_always_loaded();
init_error();
init_json();
var COMPLETION_VALUES = 100;
var CATALOGUES = /* @__PURE__ */ new Map([
  ["tools/list", "tools"],
  ["prompts/list", "prompts"],
  ["resources/list", "resources"],
  ["resources/templates/list", "resourceTemplates"]
]);
function requireOffered({ greeting }, method) {
  const family = method.slice(0, method.indexOf("/"));
  if (!greeting.capabilities[family === "completion" ? "completions" : family]) throw methodNotFound(method);
}
function textParam(params, name) {
  const value = params[name];
  if (typeof value !== "string") throw invalidParams(`params.${name} must be a string.`);
  return value;
}
function listMember(service, catalogue, params, channel) {
  if (params.cursor) throw invalidParams("Unknown cursor: this server sends each list whole.");
  const era = channel.terms.revision === MODERN ? "modern" : "legacy";
  return after(service.list(catalogue, era, channel), (items) => `"${catalogue}":${items}`);
}
function serveCall(service, params, channel) {
  const name = textParam(params, "name");
  return caught(() => service.callTool(name, params.arguments, channel), failedResult);
}
function failedResult(error) {
  if (isRpcError(error)) throw error;
  if (codeOf(error) === "tool_not_found") throw invalidParams(messageOf(error));
  return { content: [textBlock(messageOf(error))], isError: true };
}
async function serveResourceRead(service, params, channel) {
  const uri = textParam(params, "uri");
  const contents = await service.readResource?.(uri, channel);
  if (contents) return { contents };
  const code = channel.terms.revision === MODERN ? INVALID_PARAMS : RESOURCE_NOT_FOUND;
  throw new RpcError(code, `Resource not found: ${uri}`, { uri });
}
async function getPrompt(service, params, channel) {
  if (!service.getPrompt) throw methodNotFound("prompts/get");
  const args = params.arguments ?? {};
  if (!isFields(args)) throw invalidParams("params.arguments must be an object.");
  const { description, messages } = await service.getPrompt(textParam(params, "name"), args, channel);
  const { revision } = channel.terms;
  return { description, messages: messages.map((it) => ({ ...it, content: legacyBlock(it.content, revision) })) };
}
async function complete(service, params, channel) {
  const all = await service.complete?.(params, channel) ?? [];
  const values = all.slice(0, COMPLETION_VALUES);
  return { completion: { values, total: all.length, hasMore: all.length > values.length } };
}
function withInstructions(service, greeting) {
  return service.instructions?.().then((instructions) => ({ ...greeting, instructions })) ?? greeting;
}

// packages/runtime/src/mcp/server.ts
init_always_loaded();
init_json();
init_limits();

// packages/runtime/src/mcp/channel.ts
init_always_loaded();
init_error();
init_json();
init_node();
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
    return grantsIn(this.terms);
  }
  get takesTasks() {
    return this.terms.revision === MODERN ? declaresTasks(this.terms) : void 0;
  }
  workspace() {
    const folder = this.granted && this.#meta?.["dev.tenon/workspace"];
    return typeof folder === "string" ? folder : void 0;
  }
  progress(report) {
    const progressToken = this.#meta?.progressToken;
    if (!isRequestId(progressToken) || this.#request.ended) return;
    if (!Number.isFinite(report.progress) || report.progress <= this.#reported) return;
    this.#reported = report.progress;
    const total = Number.isFinite(report.total) ? report.total : void 0;
    this.#peer.notify("notifications/progress", { progressToken, ...report, total });
  }
  log(level, data) {
    const { logLevel } = this.terms;
    if (!logLevel || this.#request.ended || LOG_LEVELS.indexOf(level) < LOG_LEVELS.indexOf(logLevel)) return;
    if (!this.granted) this.#peer.notify("notifications/message", { level, data });
  }
  host(method, params) {
    return this.#peer.request(method, params, { signal: this.signal });
  }
  supports(method, params) {
    const isUnattended = method === "elicitation/create" && this.#meta?.[UNATTENDED_KEY];
    return !isUnattended && !undeclaredFor(this.terms, method, params);
  }
  async request(method, params, options = {}) {
    const answer = this.round?.answer(method, params, options.key);
    if (answer?.value) return answer.value;
    if (!this.supports(method, params)) {
      throw answer ? undeclared(method, params) : new TenonError("unsupported_by_host", inability(method));
    }
    return answer ? answer.ask() : this.#askInPlace(method, params, options);
  }
  async #askInPlace(method, params, { timeoutMs }) {
    const elicitationId = params.mode === "url" ? crypto().randomUUID() : void 0;
    const _meta = this.granted && { "dev.tenon/request": this.#request.id };
    const signal = timeoutMs === void 0 ? this.signal : AbortSignal.timeout(timeoutMs);
    const reply = await this.#peer.request(method, { ...params, elicitationId, _meta }, { signal });
    return isFields(reply) ? reply : {};
  }
};

// packages/runtime/src/mcp/modern.ts
init_always_loaded();
init_json();

// packages/runtime/src/mcp/service.ts
init_always_loaded();
init_json();
function announcesChanges({ greeting }, list) {
  const capability = greeting.capabilities[list];
  return isFields(capability) && capability.listChanged === true;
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

// packages/runtime/src/mcp/modern.ts
var UNCACHED = { ttlMs: 0, cacheScope: "private" };
var MAY_ASK = /* @__PURE__ */ new Map([
  ["tools/call", serveCall],
  ["prompts/get", getPrompt],
  ["resources/read", async (...args) => ({ ...await serveResourceRead(...args), ...UNCACHED })]
]);
function isModern(method, params) {
  return isFields(params._meta) && VERSION_KEY in params._meta || method === "server/discover";
}
function termsOf({ _meta }) {
  const {
    [VERSION_KEY]: revision,
    [CAPABILITIES_KEY]: capabilities,
    [LOG_LEVEL_KEY]: level
  } = isFields(_meta) ? _meta : {};
  if (typeof revision !== "string") throw invalidParams(`params._meta needs a string "${VERSION_KEY}".`);
  if (!isFields(capabilities)) throw invalidParams(`params._meta needs an object "${CAPABILITIES_KEY}".`);
  return { revision, capabilities, logLevel: level === void 0 ? void 0 : logLevelOf(level) };
}
function requireSupported({ revision }) {
  if (revision === MODERN) return;
  const data = { supported: [MODERN], requested: revision };
  throw new RpcError(
    UNSUPPORTED_VERSION,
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
    this.#meta = { [SERVER_INFO_KEY]: { name, version } };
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
      const round = new Round(service, method, params, request, caller);
      channel.round = round;
      const work = handler(service, params, channel);
      if (!(work instanceof Promise)) return this.#result(work);
      return round.race(work).then((it) => this.#result(it, it === round.interim ? "input_required" : "complete"));
    }
    if (method === "completion/complete") return complete(service, params, channel).then((it) => this.#result(it));
    const catalogue = CATALOGUES.get(method);
    if (!catalogue) throw methodNotFound(method);
    const rest = JSON.stringify(this.#result(UNCACHED)).slice(1);
    return after(listMember(service, catalogue, params, channel), (member) => new RawJson(`{${member},${rest}`));
  }
  /** Completes the open `subscriptions/listen` requests. */
  endStreams() {
    for (const end of this.#streams) end();
  }
  #result(result, resultType = "complete") {
    return { resultType, ...result, _meta: isFields(result._meta) ? { ...this.#meta, ...result._meta } : this.#meta };
  }
  #serveTask(asked, params, terms, caller) {
    const { tasks } = this.#service;
    const method = TASK_METHODS.find((name) => name === asked);
    if (!tasks || !method) throw methodNotFound(asked);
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
      supportedVersions: [MODERN],
      ...greeting,
      ...UNCACHED,
      _meta: { [SERVER_INFO_KEY]: serverInfo }
    });
  }
  #listen({ notifications: asked }, request) {
    if (!isFields(asked)) throw invalidParams("params.notifications must be an object.");
    const service = this.#service;
    const notifications = {};
    for (const list of ["tools", "prompts", "resources"]) {
      if (asked[`${list}ListChanged`] === true && announcesChanges(service, list))
        notifications[`${list}ListChanged`] = true;
    }
    const subscribes = service.greeting.capabilities.resources && Array.isArray(asked.resourceSubscriptions);
    const uris = new Set(subscribes ? asked.resourceSubscriptions : []);
    if (subscribes) notifications.resourceSubscriptions = [...uris].filter((uri) => typeof uri === "string");
    const _meta = { [SUBSCRIPTION_KEY]: request.id };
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

// packages/runtime/src/mcp/server.ts
var SUBSCRIPTIONS = 1e3;
var URI_CHARACTERS = 8192;
var McpServer = class {
  #service;
  #peer;
  #session;
  #modern;
  #stopNotices;
  constructor(service, peer, session = newSession()) {
    this.#service = service;
    this.#peer = peer;
    this.#session = session;
  }
  onRequest(method, params, request, caller) {
    if (isModern(method, params)) {
      this.#modern ??= new ModernServer(this.#service, this.#peer);
      return this.#modern.serve(method, params, request, caller);
    }
    const meta = isFields(params._meta) ? params._meta : void 0;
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
  const link = streamPeer(input, output, {
    limit: MCP_MESSAGE_BYTES,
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
    return after(
      serveCall(service, params, channel),
      (result) => legacyResult(result, session.revision, listed)
    );
  }
  if (method === "initialize") return withInstructions(service, initialize(service, session, params));
  if (method === "ping") return {};
  if (channel.granted && service.hostRequest && !/^(tools|prompts|resources|completion|logging)\//.test(method)) {
    return service.hostRequest(method, params, channel);
  }
  requireOffered(service, method);
  const catalogue = CATALOGUES.get(method);
  if (catalogue) return after(listMember(service, catalogue, params, channel), (member) => new RawJson(`{${member}}`));
  switch (method) {
    case "resources/read":
      return serveResourceRead(service, params, channel);
    case "prompts/get":
      return getPrompt(service, params, channel);
    case "completion/complete":
      return complete(service, params, channel);
    case "logging/setLevel":
      session.logLevel = logLevelOf(params.level);
      return {};
    case "resources/subscribe":
    case "resources/unsubscribe":
      return subscribe(service, session, textParam(params, "uri"), method === "resources/subscribe");
    default:
      throw methodNotFound(method);
  }
}
function subscribe(service, { subscriptions }, uri, isOn) {
  if (subscriptions.has(uri) === isOn) return {};
  if (isOn && subscriptions.size >= SUBSCRIPTIONS) throw invalidParams(`The limit is ${SUBSCRIPTIONS} subscriptions.`);
  if (uri.length > URI_CHARACTERS) throw invalidParams(`The limit is ${URI_CHARACTERS} characters for an address.`);
  subscriptions[isOn ? "add" : "delete"](uri);
  return after(service.onSubscription?.(uri, isOn ? 1 : -1), () => ({}));
}
function initialize({ greeting }, session, params) {
  const asked = textParam(params, "protocolVersion");
  session.revision = LEGACY_REVISIONS.includes(asked) ? asked : NEWEST_LEGACY;
  session.logLevel = "info";
  session.capabilities = isFields(params.capabilities) ? params.capabilities : {};
  return { protocolVersion: session.revision, ...greeting };
}

export {
  becomesTask,
  failedResult,
  sendNotices,
  isModern,
  termsOf,
  requireSupported,
  McpServer,
  serveMcp
};
