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
  createHandler: () => createHandler
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_EFWETAM4 = require("./chunk-EFWETAM4.cjs");
var import_chunk_SXHEX7Y3 = require("./chunk-SXHEX7Y3.cjs");
var import_chunk_B2CVG7U5 = require("./chunk-B2CVG7U5.cjs");
var import_chunk_LBAOA6DX = require("./chunk-LBAOA6DX.cjs");
var import_chunk_YE6GGK6Q = require("./chunk-YE6GGK6Q.cjs");
var import_chunk_CHIA3S2O = require("./chunk-CHIA3S2O.cjs");
var import_chunk_ZNSR4GKM = require("./chunk-ZNSR4GKM.cjs");
var import_chunk_KTB7LYJP = require("./chunk-KTB7LYJP.cjs");
var import_chunk_JE4Y5ZFL = require("./chunk-JE4Y5ZFL.cjs");
var import_chunk_EK5BYF2J = require("./chunk-EK5BYF2J.cjs");
var import_chunk_4IKK7XG6 = require("./chunk-4IKK7XG6.cjs");
var import_chunk_XL4SE4DA = require("./chunk-XL4SE4DA.cjs");
var import_chunk_73INLMIB = require("./chunk-73INLMIB.cjs");
var import_chunk_ICY32HSX = require("./chunk-ICY32HSX.cjs");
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
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_module = require("node:module");
var import_node_path = require("node:path");
var import_node_url = require("node:url");
var import_promises = require("node:timers/promises");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
function describeCompozy(definition) {
  const { memoryBackend, modelSource, watchSources = {}, commandGroups = {}, publishes } = definition;
  const watchSourceKinds = Object.keys(watchSources).sort();
  const provides = [];
  if (watchSourceKinds.length > 0) provides.push("loop.watch_source");
  if (memoryBackend) provides.push("memory.backend");
  if (modelSource) provides.push("model.source");
  return {
    provides,
    eventHooks: declaredEventHooks(definition).map(({ name, event, mode, priority, required, timeoutMs, matcher }) => ({
      name,
      event,
      mode: mode ?? ((0, import_chunk_HBCHE74Q.isSyncEligible)(event) ? "sync" : "async"),
      priority: priority ?? import_chunk_W3Y4HMI6.DEFAULT_HOOK_PRIORITY,
      required,
      timeoutMs,
      matcher
    })),
    commandGroups: Object.entries(commandGroups).map(([path2, summary]) => ({ path: path2, summary })),
    watchSourceKinds,
    publishes: publishes && { families: [...publishes.families], maxScope: publishes.maxScope }
  };
}
function declaredEventHooks(definition) {
  const byEvent = definition.eventHooks ?? {};
  return Object.entries(byEvent).flatMap(
    ([event, written]) => [written ?? []].flat().map((entry, index) => {
      const hook = typeof entry === "function" ? { run: entry } : entry;
      const name = hook.name ?? event.replaceAll(".", "-") + (index > 0 ? `-${index + 1}` : "");
      return { ...hook, name, event, run: (payload, ctx) => hook.run(payload, ctx) };
    })
  );
}
var IDENTITY = ["title", "description", "author", "homepage", "repository", "license", "keywords", "icons"];
var LISTED = ["title", "description", "icons", "_meta"];
var HINTS = ["readOnly", "destructive", "idempotent", "openWorld", "requiresInteraction"];
function describeDefinition(definition, toJsonSchema) {
  const { name, version } = definition;
  const declared = each(definition.tools, (name2, tool) => describeTool(name2, tool, toJsonSchema));
  const { tools, views } = describeViews(name, declared);
  const resources = each(definition.resources, (name2, resource) => ({
    name: name2,
    ...pick(resource, [...LISTED, "mimeType"]),
    uri: resource.uri
  }));
  const compozy = describeCompozy(definition);
  return {
    ...(0, import_chunk_DYG6X5AY.emptyDescription)({ name, version, ...pick(definition, IDENTITY) }),
    ...pick(definition, ["instructions"]),
    ...compozy,
    provides: tools.length > 0 ? [...compozy.provides, "tool.provider"] : compozy.provides,
    permissions: [...new Set(definition.permissions)].sort(),
    settings: (0, import_chunk_XL4SE4DA.settingsOf)(definition),
    tools,
    resources: [...resources.filter((resource) => !(0, import_chunk_XL4SE4DA.isTemplate)(resource)), ...views],
    resourceTemplates: resources.filter(import_chunk_XL4SE4DA.isTemplate).map(({ uri, ...listed }) => ({ ...listed, uriTemplate: uri })),
    prompts: each(definition.prompts, (name2, prompt) => ({
      name: name2,
      ...pick(prompt, LISTED),
      arguments: each(prompt.arguments, (name3, it) => ({ name: name3, ...pick(it, ["title", "description", "required"]) }))
    })),
    hooks: (0, import_chunk_JE4Y5ZFL.describeHooks)(definition.hooks),
    servers: each(definition.servers, describeServer),
    ...changingLists(definition)
  };
}
function describeTool(name, tool, toJsonSchema) {
  return {
    name,
    ...pick(tool, [...LISTED, ...HINTS, "id", "friendlyVerb", "preview", "command", "task", "scopes", "view"]),
    inputSchema: tool.input ? toJsonSchema(tool.input, { tool: name, io: "input" }) : { type: "object", properties: {} },
    ...tool.output && { outputSchema: toJsonSchema(tool.output, { tool: name, io: "output" }) }
  };
}
function describeViews(extension, declared) {
  const views = /* @__PURE__ */ new Map();
  const tools = declared.map((tool) => {
    if (tool.view === void 0) return tool;
    const view = tool.view.replace(/(?<=^|\/)\.\//g, "");
    const uri = (0, import_chunk_DYG6X5AY.viewAddress)(extension, view);
    const { visibility, ...given } = (0, import_chunk_PJIKPPCT.fieldsIn)(tool._meta?.ui) ?? {};
    const ui = { ...(0, import_chunk_PJIKPPCT.fieldsIn)(views.get(uri)?._meta?.ui), ...given };
    const _meta = Object.keys(ui).length > 0 ? { ui } : void 0;
    views.set(uri, { name: view, uri, mimeType: "text/html;profile=mcp-app", _meta });
    return { ...tool, view, _meta: { ...tool._meta, ui: { resourceUri: uri, visibility }, "ui/resourceUri": uri } };
  });
  return { tools, views: [...views.values()] };
}
function describeServer(name, server) {
  if ("url" in server) return { name, transport: "streamable-http", ...server };
  return { name, transport: "stdio", protocol: "mcp", ...server, args: server.args ?? [] };
}
function changingLists({ tools = {}, prompts = {}, resources = {} }) {
  const changes = {
    tools: Object.values(tools).some((tool) => tool.enabled),
    prompts: Object.values(prompts).some((prompt) => prompt.enabled),
    resources: Object.values(resources).some((resource) => resource.list)
  };
  const changingLists2 = ["tools", "prompts", "resources"].filter((list) => changes[list]);
  return changingLists2.length > 0 ? { changingLists: changingLists2 } : {};
}
function each(members, describe) {
  return Object.entries(members ?? {}).map(([name, member]) => describe(name, member));
}
function pick(source, keys) {
  const stated = keys.filter((key) => source[key] !== void 0);
  return Object.fromEntries(stated.map((key) => [key, source[key]]));
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_node)();
var SCHEDULING_FLAG = "wait_for_previous";
var ExtensionService = class {
  greeting;
  changes;
  source;
  tasks;
  #openedTasks;
  #tools;
  #stateKey;
  constructor(source) {
    this.greeting = source.prepared.greeting;
    this.changes = source.changes;
    this.source = source;
    this.tasks = source.prepared.tasks && {
      serve: (method, params, caller) => this.#tasks.serve(method, params, [source.environment.dataDir], caller),
      idle: () => this.#openedTasks?.idle(),
      abandon: (cause) => this.#openedTasks?.abandon(cause)
    };
  }
  list(catalogue, era, channel) {
    const { lists, legacyTools, changingLists: changingLists2 } = this.source.prepared;
    const text = catalogue === "tools" && era === "legacy" && legacyTools || lists[catalogue];
    if (catalogue === "resourceTemplates" || !changingLists2.includes(catalogue)) return text;
    return this.#currentList(catalogue, JSON.parse(text), channel).then(
      (items) => JSON.stringify(items),
      () => text
    );
  }
  tool(name) {
    this.#tools ??= new Map(JSON.parse(this.source.prepared.lists.tools).map((it) => [it.name, it]));
    return this.#tools.get(name);
  }
  callTool(name, given, channel) {
    const input = (0, import_chunk_HGA3LSQY.isFields)(given) && SCHEDULING_FLAG in given ? this.#withoutFlag(name, given) : given;
    const isTask = (0, import_chunk_EFWETAM4.becomesTask)(name, (0, import_chunk_XL4SE4DA.memberOf)(this.source.prepared.tasks, name), channel);
    return isTask ? this.#startTask(name, input, channel) : this.#call(name, input, channel);
  }
  async readResource(uri, channel) {
    const view = (0, import_chunk_XL4SE4DA.memberOf)(this.source.prepared.views, uri);
    if (view) return [JSON.parse(import_chunk_HGA3LSQY.fs.readFileSync(this.source.environment.asset(view), "utf8"))];
    const { definition } = await this.source.load();
    return this.#guarded(`The resource ${uri}`, channel, (ctx) => (0, import_chunk_ZNSR4GKM.readResource)(definition, uri, ctx));
  }
  async getPrompt(name, given, channel) {
    const prompt = (0, import_chunk_ZNSR4GKM.findPrompt)((await this.source.load()).definition, name);
    const args = (0, import_chunk_ZNSR4GKM.promptArguments)(prompt, given);
    if (!await this.#isEnabled(name, prompt, channel))
      throw (0, import_chunk_57G2423H.invalidParams)(`The prompt "${name}" is not enabled now.`);
    return this.#guarded(
      `The prompt "${name}"`,
      channel,
      async (ctx) => (0, import_chunk_ZNSR4GKM.promptResult)(prompt, await prompt.get(args, ctx))
    );
  }
  async complete(params, channel) {
    const completion = (0, import_chunk_ZNSR4GKM.findCompletion)((await this.source.load()).definition, params);
    return this.#guarded("A completion", channel, (ctx) => (0, import_chunk_ZNSR4GKM.completionValues)(completion, ctx));
  }
  async hostRequest(method, params, channel) {
    if (method === "health_check") return this.#health();
    const { definition, parts } = await this.source.load();
    return this.#guarded(method, channel, parts.surfaceWork(definition, method, params));
  }
  stateKey() {
    this.#stateKey ??= stateKeyOf(this.source.environment);
    return this.#stateKey;
  }
  warn(message) {
    this.source.environment.log.write("warning", [message]);
  }
  #call(name, input, channel) {
    return (0, import_chunk_ICY32HSX.caught)(() => (0, import_chunk_ICY32HSX.after)(this.source.load(), (extension) => (0, import_chunk_ZNSR4GKM.runTool)(extension, name, input, channel)), rethrow);
  }
  async #startTask(tool, input, channel) {
    const { environment } = await this.source.load();
    const task = { dataDir: environment.dataDir, tool, scopes: (0, import_chunk_XL4SE4DA.memberOf)(this.source.prepared.scopes, tool) };
    return this.#tasks.start(task, channel, async (own) => (0, import_chunk_ICY32HSX.caught)(() => this.#call(tool, input, own), import_chunk_EFWETAM4.failedResult));
  }
  get #tasks() {
    this.#openedTasks ??= this.source.openTasks();
    return this.#openedTasks;
  }
  async #health() {
    try {
      await this.source.load();
      return { healthy: true };
    } catch (error) {
      return { healthy: false, message: (0, import_chunk_HGA3LSQY.messageOf)(error) };
    }
  }
  async #currentList(catalogue, built, channel) {
    const { definition } = await this.source.load();
    if (catalogue === "resources") {
      return [...built, ...await this.#guarded("A resource list", channel, (ctx) => (0, import_chunk_ZNSR4GKM.listInstances)(definition, ctx))];
    }
    const members = catalogue === "tools" ? definition.tools : definition.prompts;
    const enabled = await Promise.all(built.map(({ name }) => this.#isEnabled(name, (0, import_chunk_XL4SE4DA.memberOf)(members, name), channel)));
    return built.filter((_, index) => enabled[index]);
  }
  async #isEnabled(name, member, channel) {
    if (!member?.enabled) return true;
    const extension = await this.source.load();
    try {
      return await member.enabled(extension.context(channel));
    } catch (error) {
      extension.failure(`"enabled" of ${name}`, error, channel);
      return false;
    }
  }
  async #guarded(subject, channel, work) {
    const extension = await this.source.load();
    extension.environment.requireSettings();
    return work(extension.context(channel)).catch((error) => rethrow(extension.failure(subject, error, channel)));
  }
  #withoutFlag(tool, input) {
    const declared = this.tool(tool)?.inputSchema.properties;
    const { [SCHEDULING_FLAG]: _, ...rest } = input;
    return (0, import_chunk_HGA3LSQY.isFields)(declared) && SCHEDULING_FLAG in declared ? input : rest;
  }
};
function rethrow(error) {
  const cause = error instanceof Error ? error.cause : void 0;
  throw (0, import_chunk_57G2423H.isRpcError)(cause) && cause.code === import_chunk_ZXA3FTKP.MISSING_CAPABILITY ? cause : error;
}
function stateKeyOf(environment) {
  const configured = environment.variable("TENON_STATE_KEY");
  if (configured) return configured;
  const fresh = (0, import_chunk_HGA3LSQY.crypto)().randomBytes(32).toString("base64url");
  try {
    const file = import_chunk_HGA3LSQY.path.join(environment.dataDir, "state.key");
    if (!import_chunk_HGA3LSQY.fs.existsSync(file)) createOnce(file, fresh);
    return import_chunk_HGA3LSQY.fs.readFileSync(file, "utf8") || fresh;
  } catch {
    return fresh;
  }
}
function createOnce(file, content) {
  const draft = `${file}.${(0, import_chunk_HGA3LSQY.crypto)().randomUUID()}`;
  import_chunk_HGA3LSQY.fs.writeFileSync(draft, content, { mode: 384 });
  try {
    import_chunk_HGA3LSQY.fs.linkSync(draft, file);
  } catch (error) {
    if (!import_chunk_HGA3LSQY.fs.existsSync(file)) throw error;
  } finally {
    import_chunk_HGA3LSQY.fs.rmSync(draft);
  }
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_limits)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_node)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_limits)();
var METADATA_PATH = "/.well-known/oauth-protected-resource";
var KEEP_ALIVE_MS = 15e3;
function sendJson(response, status, json) {
  response.headers["content-type"] = "application/json";
  response.send(status, (0, import_chunk_HGA3LSQY.wellFormedJson)(json));
}
function refuse(response, status, message, code = import_chunk_57G2423H.INVALID_REQUEST) {
  sendJson(response, status, (0, import_chunk_KRVGNNTP.encodeError)(void 0, { code, message }));
}
var EventStream = class {
  isOpen = false;
  #response;
  #keepAlive;
  constructor(response) {
    this.#response = response;
  }
  send(data, event = "message") {
    this.#write(`event: ${event}
data: ${(0, import_chunk_HGA3LSQY.wellFormedJson)(data)}

`);
  }
  /** Starts the response, if nothing else has. */
  ping() {
    this.#write(":\n\n");
  }
  keepAlive() {
    this.#keepAlive = setInterval(() => this.ping(), KEEP_ALIVE_MS);
  }
  end() {
    clearInterval(this.#keepAlive);
    if (this.isOpen) this.#response.end();
  }
  #write(text) {
    if (!this.isOpen) {
      const headers = { "content-type": "text/event-stream", "cache-control": "no-cache", "x-accel-buffering": "no" };
      Object.assign(this.#response.headers, headers);
      this.#response.open();
      this.isOpen = true;
    }
    this.#response.write(text);
  }
};
async function readMessage(request, response) {
  if (!/^application\/json\s*(;|$)/i.test(request.header("content-type") ?? "")) {
    return refuse(response, 415, 'Send the header "Content-Type: application/json".');
  }
  const text = await request.body(import_chunk_HGA3LSQY.MCP_MESSAGE_BYTES);
  if (text === void 0) {
    return refuse(response, 413, `The message is larger than the limit of ${import_chunk_HGA3LSQY.MCP_MESSAGE_BYTES / 2 ** 20} MiB.`);
  }
  try {
    return { message: JSON.parse(text.trimStart()), text };
  } catch {
    return refuse(response, 400, "Parse error: the message is not valid JSON.", import_chunk_57G2423H.PARSE_ERROR);
  }
}
function isLoopback(host) {
  return /^(localhost|127(\.\d{1,3}){3}|\[::1\]|::1)$/i.test(host);
}
function admit(access, request, response) {
  const host = request.header("host") ?? "";
  const origin = request.header("origin");
  if (!isAllowedHost(access, hostnameOf(host))) {
    refuse(response, 403, `The Host "${host}" is not allowed. Add it with --allow-host, or allowedHosts.`);
    return false;
  }
  if (origin !== void 0 && !admitOrigin(access, origin, request, response)) return false;
  if (!access.token) return true;
  const bearer = bearerOf(request);
  if ((0, import_chunk_HGA3LSQY.isSameSecret)(bearer ?? "", access.token)) return true;
  response.headers["www-authenticate"] = bearer ? 'Bearer error="invalid_token"' : "Bearer";
  refuse(response, 401, bearer ? "The bearer token is wrong." : 'Send the header "Authorization: Bearer <token>".');
  return false;
}
function bearerOf(request) {
  return /^bearer +(\S+) *$/i.exec(request.header("authorization") ?? "")?.[1];
}
function hostnameOf(host) {
  return host.replace(/:\d+$/, "").toLowerCase();
}
function isAllowedHost({ allowedHosts = [], allowsAddresses }, hostname) {
  if (isLoopback(hostname) || allowedHosts.some((allowed) => hostnameOf(allowed) === hostname)) return true;
  return allowsAddresses === true && /^(\d+(\.\d+){3}|\[[\da-f:.]+\])$/.test(hostname);
}
function admitOrigin(access, origin, request, response) {
  if (!access.allowedOrigins?.some((allowed) => allowed.replace(/\/$/, "").toLowerCase() === origin)) {
    const authority = /^https?:\/\/([^/]+)$/.exec(origin)?.[1] ?? "";
    if (isLoopback(hostnameOf(authority)) || authority === request.header("host")) return true;
    refuse(response, 403, `The Origin "${origin}" is not allowed. Add it with --allow-origin, or allowedOrigins.`);
    return false;
  }
  response.headers["access-control-allow-origin"] = origin;
  response.headers["access-control-expose-headers"] = "mcp-session-id, www-authenticate";
  response.headers.vary = "origin";
  if (request.method !== "OPTIONS") return true;
  response.headers["access-control-allow-methods"] = "GET, POST, DELETE";
  response.headers["access-control-allow-headers"] = request.header("access-control-request-headers") ?? "";
  response.send(204);
  return false;
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_node)();
var MODERN_STATUS = /* @__PURE__ */ new Map([
  [import_chunk_57G2423H.METHOD_NOT_FOUND, 404],
  [import_chunk_ZXA3FTKP.HEADER_MISMATCH, 400],
  [import_chunk_ZXA3FTKP.MISSING_CAPABILITY, 400],
  [import_chunk_ZXA3FTKP.UNSUPPORTED_VERSION, 400]
]);
var PostExchange = class {
  peer;
  server;
  caller;
  #options;
  #stream;
  #asked = [];
  /** Until a well-formed request has been seen, any answer is a refusal. */
  #status = 400;
  #isOwed = false;
  #isAnswered = false;
  constructor(options) {
    this.#options = options;
    this.caller = options.caller;
    this.#stream = new EventStream(options.response);
    this.peer = new import_chunk_ZXA3FTKP.Peer({
      send: (text, method) => method ? this.#sendAhead(text) : this.#answer(text),
      onRequest: (method, params, request) => this.#serve(method, params, request),
      nextId: () => this.#nextId()
    });
    this.server = new import_chunk_EFWETAM4.McpServer(options.service, this.peer, options.session);
  }
  /** Resolves when the response is complete, and no handler owes it anything. */
  async run({ message, text }) {
    const { response, session, questions } = this.#options;
    this.peer.accept(message, text);
    if (this.#isOwed && !this.#isAnswered) {
      if (this.#takesEvents) this.#stream.keepAlive();
      const gone = () => new Error("The client has closed the connection.");
      response.onAbort(() => session ? this.peer.endInput(gone()) : this.peer.close(gone()));
      session?.exchanges.add(this.peer);
      await this.peer.idle();
      session?.exchanges.delete(this.peer);
    }
    if (!this.#isOwed && !this.#isAnswered) response.send(202);
    else if (!this.#isAnswered) this.#stream.ping();
    this.#stream.end();
    this.peer.close(new Error("The request has been answered."));
    for (const id of this.#asked) questions.delete(id);
  }
  #serve(method, params, incoming) {
    const { service, request, session, onInitialized } = this.#options;
    this.#isOwed = true;
    if (!session) checkModernRequest(service, request, method, params);
    this.#status = 200;
    const fail = (error) => {
      if (!session && (0, import_chunk_57G2423H.isRpcError)(error)) this.#status = MODERN_STATUS.get(error.code) ?? 200;
      throw error;
    };
    return (0, import_chunk_ICY32HSX.caught)(() => {
      const result = this.server.onRequest(method, params, incoming, this.caller);
      if (method === "initialize") onInitialized();
      return result;
    }, fail);
  }
  #sendAhead(text) {
    if (this.#takesEvents && !this.#isAnswered) this.#stream.send(text);
  }
  #answer(text) {
    this.#isAnswered = true;
    if (this.#stream.isOpen) this.#stream.send(text);
    else sendJson(this.#options.response, this.#status, text);
  }
  /** Unguessable, since knowing the id is what entitles a POST to answer. */
  #nextId() {
    if (!this.#takesEvents) throw new Error("The client cannot be asked: its Accept header lacks text/event-stream.");
    const id = (0, import_chunk_HGA3LSQY.crypto)().randomUUID();
    this.#asked.push(id);
    this.#options.questions.set(id, this);
    return id;
  }
  get #takesEvents() {
    return /text\/event-stream|\*\/\*/.test(this.#options.request.header("accept") ?? "*/*");
  }
};
var NAMED_BY = /* @__PURE__ */ new Map([
  ["tools/call", "name"],
  ["prompts/get", "name"],
  ["resources/read", "uri"],
  ["tasks/get", "taskId"],
  ["tasks/update", "taskId"],
  ["tasks/cancel", "taskId"]
]);
function checkModernRequest(service, request, method, params) {
  const terms = (0, import_chunk_EFWETAM4.termsOf)(params);
  expectHeader("MCP-Protocol-Version", request.header("mcp-protocol-version")?.trim(), terms.revision);
  (0, import_chunk_EFWETAM4.requireSupported)(terms);
  expectHeader("Mcp-Method", request.header("mcp-method")?.trim(), method);
  const name = params[NAMED_BY.get(method) ?? ""];
  if (typeof name !== "string") return;
  expectHeader("Mcp-Name", decoded(request, "Mcp-Name"), name);
  if (method === "tools/call") checkMirrored(request, service.tool(name)?.inputSchema, params.arguments);
}
function checkMirrored(request, schema, value) {
  if (!(0, import_chunk_HGA3LSQY.isFields)(schema)) return;
  if (typeof schema["x-mcp-header"] === "string") {
    const name = `Mcp-Param-${schema["x-mcp-header"]}`;
    const sent = decoded(request, name);
    const comparable = typeof value === "number" && sent ? String(Number(sent)) : sent;
    expectHeader(name, comparable, value === void 0 || value === null ? void 0 : String(value));
  }
  for (const [key, member] of Object.entries((0, import_chunk_HGA3LSQY.isFields)(schema.properties) ? schema.properties : {})) {
    checkMirrored(request, member, (0, import_chunk_HGA3LSQY.isFields)(value) ? value[key] : void 0);
  }
}
function decoded(request, name) {
  const value = request.header(name.toLowerCase())?.trim();
  const base64 = /^=\?base64\?(.*)\?=$/.exec(value ?? "")?.[1];
  if (base64 === void 0) return value;
  const bytes = Buffer.from(base64, "base64");
  if (bytes.toString("base64") === base64) return bytes.toString();
  throw new import_chunk_57G2423H.RpcError(import_chunk_ZXA3FTKP.HEADER_MISMATCH, `The header ${name} is not valid base64.`);
}
function expectHeader(name, sent, expected) {
  if (sent === expected) return;
  throw new import_chunk_57G2423H.RpcError(
    import_chunk_ZXA3FTKP.HEADER_MISMATCH,
    `The header ${name} ${sent === void 0 ? "is missing" : "differs from the body"}.`
  );
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_node)();
var REMEMBERED = 1e4;
var ID = /^(\d{4}-\d\d-\d\d)\.(f?u?s?t?r?)\.[\da-f-]{36}(\.[\da-f]{32})?$/;
function newHttpSession() {
  return { ...(0, import_chunk_ZXA3FTKP.newSession)(), isAdopted: false, exchanges: /* @__PURE__ */ new Set() };
}
var Sessions = class {
  /** Least recently used first. Null marks one that its client has ended. */
  #known = /* @__PURE__ */ new Map();
  /** Names a session that has just been initialized. */
  add(session, owner) {
    const flags = flagsOf(session);
    const id = ownedId(`${session.revision}.${flags}.${(0, import_chunk_HGA3LSQY.crypto)().randomUUID()}`, owner);
    session.capabilities = capabilitiesOf(flags);
    this.#remember(id, session);
    return id;
  }
  find(id, owner) {
    if (id !== ownedId(id.split(".", 3).join("."), owner)) return void 0;
    const session = this.#known.has(id) ? this.#known.get(id) : adopt(id);
    if (session) this.#remember(id, session);
    return session ?? void 0;
  }
  end(id) {
    const session = this.#known.get(id);
    session?.endStream?.();
    for (const peer of session?.exchanges ?? []) peer.abandon(new Error("The session has ended."));
    this.#remember(id, null);
  }
  #remember(id, session) {
    this.#known.delete(id);
    this.#known.set(id, session);
    if (this.#known.size > REMEMBERED) this.#known.delete(this.#known.keys().next().value);
  }
};
function ownedId(id, owner) {
  return owner === void 0 ? id : `${id}.${(0, import_chunk_HGA3LSQY.sha256)(`${id} ${owner}`).slice(0, 32)}`;
}
function adopt(id) {
  const [, revision = "", flags = ""] = ID.exec(id) ?? [];
  if (!import_chunk_ZXA3FTKP.LEGACY_REVISIONS.includes(revision)) return void 0;
  return { ...newHttpSession(), revision, capabilities: capabilitiesOf(flags), logLevel: "info", isAdopted: true };
}
function flagsOf(session) {
  const missing = {
    f: (0, import_chunk_ZXA3FTKP.undeclaredFor)(session, "elicitation/create"),
    u: (0, import_chunk_ZXA3FTKP.undeclaredFor)(session, "elicitation/create", { mode: "url" }),
    s: (0, import_chunk_ZXA3FTKP.undeclaredFor)(session, "sampling/createMessage"),
    t: (0, import_chunk_ZXA3FTKP.undeclaredFor)(session, "sampling/createMessage", { tools: [] }),
    r: (0, import_chunk_ZXA3FTKP.undeclaredFor)(session, "roots/list")
  };
  return Object.entries(missing).flatMap(([flag, lack]) => lack ? [] : flag).join("");
}
function capabilitiesOf(flags) {
  const has = (flag) => flags.includes(flag) ? {} : void 0;
  return {
    elicitation: (has("f") ?? has("u")) && { form: has("f"), url: has("u") },
    sampling: has("s") && { tools: has("t") },
    roots: has("r")
  };
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_node)();
var SseTransport = class {
  #service;
  #connections = /* @__PURE__ */ new Map();
  constructor(service) {
    this.#service = service;
  }
  /** `read` gives the message of a POST, or refuses the request. */
  async handle(request, response, caller, read) {
    const [path2 = "", query] = request.target.split("?");
    if (request.method === "GET") return this.#connect(path2, response, caller);
    const connection = this.#connections.get(new URLSearchParams(query).get("session") ?? "");
    if (!connection || (0, import_chunk_XL4SE4DA.ownerOf)(connection.caller) !== (0, import_chunk_XL4SE4DA.ownerOf)(caller)) {
      return refuse(response, 404, "There is no such event stream. Open one with GET.");
    }
    const posted = await read();
    if (!posted) return;
    response.send(202);
    connection.caller = caller;
    connection.peer.accept(posted.message, posted.text);
  }
  /** Ends each stream once its calls have been answered. */
  async drain() {
    await Promise.all([...this.#connections.values()].map(({ peer, close }) => peer.idle().then(close)));
  }
  abandon(reason) {
    for (const { peer } of this.#connections.values()) peer.abandon(reason);
  }
  #connect(path2, response, caller) {
    const id = (0, import_chunk_HGA3LSQY.crypto)().randomUUID();
    const stream = new EventStream(response);
    const session = (0, import_chunk_ZXA3FTKP.newSession)();
    const peer = new import_chunk_ZXA3FTKP.Peer({
      send: (text) => stream.send(text),
      onRequest(method, params, request) {
        const result = server.onRequest(method, params, request, connection.caller);
        if (method === "initialize") delete session.capabilities.experimental;
        return result;
      },
      onNotification: (method) => server.onNotification(method)
    });
    const server = new import_chunk_EFWETAM4.McpServer(this.#service, peer, session);
    const close = () => {
      this.#connections.delete(id);
      server.endStreams();
      peer.close();
      stream.end();
    };
    const connection = { peer, caller, close };
    this.#connections.set(id, connection);
    response.onAbort(close);
    stream.send(`${path2}?session=${id}`, "endpoint");
    stream.keepAlive();
  }
};
var McpEndpoint = class {
  isDraining = false;
  #service;
  #access;
  #oauth;
  #sessions = new Sessions();
  #sse;
  #questions = /* @__PURE__ */ new Map();
  #exchanges = /* @__PURE__ */ new Map();
  #streams = /* @__PURE__ */ new Set();
  constructor(service, access, oauth) {
    this.#service = service;
    this.#access = oauth ? { ...access, token: void 0, allowedHosts: [...access.allowedHosts ?? [], oauth.host] } : access;
    this.#oauth = oauth;
    this.#sse = new SseTransport(service);
  }
  async handle(route, request, response) {
    if (route === "health") return sendJson(response, this.isDraining ? 503 : 200, this.#health());
    const oauth = this.#oauth;
    if (route === "metadata") {
      return oauth ? oauth.sendMetadata(request, response) : refuse(response, 404, "This server does not use OAuth.");
    }
    if (!admit(this.#access, request, response)) return;
    const caller = oauth && await oauth.callerOf(request, response);
    if (oauth && !caller) return;
    if (route === "sse" && request.method === "GET" && this.isDraining) {
      return refuse(response, 503, "The server is stopping. Connect again.");
    }
    const read = async () => {
      const posted = await readMessage(request, response);
      return posted && (!caller || oauth?.permits(caller, posted.message, response)) ? posted : void 0;
    };
    if (route === "sse") return this.#sse.handle(request, response, caller, read);
    if (request.method === "POST") {
      const posted = await read();
      return posted && this.#post(posted, request, response, caller);
    }
    const id = request.header("mcp-session-id");
    const hasSession = id !== void 0 && request.header("mcp-protocol-version") !== import_chunk_ZXA3FTKP.MODERN;
    if (!hasSession || request.method !== "GET" && request.method !== "DELETE") {
      response.headers.allow = hasSession ? "GET, POST, DELETE" : "POST";
      return refuse(response, 405, "This is an MCP endpoint. Send it JSON-RPC with POST.");
    }
    const session = this.#sessionOf(request, response, caller);
    if (!session) return;
    if (request.method === "GET") return this.#openStream(session, response, caller);
    this.#sessions.end(id);
    response.send(200);
  }
  /** Ends the streams that only wait for notices, and resolves when every call and task has ended. */
  async drain() {
    this.isDraining = true;
    for (const end of this.#streams) end();
    for (const exchange of this.#exchanges.keys()) exchange.server.endStreams();
    await Promise.all([this.#sse.drain(), ...this.#exchanges.values()]);
    await this.#service.tasks?.idle?.();
  }
  /** Answers the calls in progress with `reason`. */
  abandon(reason) {
    for (const exchange of this.#exchanges.keys()) exchange.peer.abandon(reason);
    this.#sse.abandon(reason);
  }
  #health() {
    return JSON.stringify({ status: this.isDraining ? "draining" : "ok" });
  }
  async #post(posted, request, response, caller) {
    const { message, text } = posted;
    const messages = [message].flat().filter(import_chunk_HGA3LSQY.isFields);
    const opens = messages.some(({ method }) => method === "initialize");
    const isStateless = messages.some(({ method, params }) => (0, import_chunk_EFWETAM4.isModern)(method, (0, import_chunk_HGA3LSQY.isFields)(params) ? params : {})) || request.header("mcp-protocol-version")?.trim() === import_chunk_ZXA3FTKP.MODERN;
    if (Array.isArray(message) && (isStateless || opens)) {
      return refuse(response, 400, `A batch may hold neither initialize nor a request of revision ${import_chunk_ZXA3FTKP.MODERN}.`);
    }
    if (isStateless) return this.#exchange(posted, request, response, void 0, caller);
    const session = opens ? newHttpSession() : this.#sessionOf(request, response, caller);
    if (!session) return;
    for (const each2 of messages) this.#passOn(each2, text, session, caller);
    return this.#exchange(posted, request, response, session, caller);
  }
  /** An answer or a cancellation belongs to an earlier POST. */
  #passOn(message, text, session, caller) {
    if (message.method === void 0) {
      const asker = this.#questions.get(message.id);
      if (asker && (0, import_chunk_XL4SE4DA.ownerOf)(asker.caller) === (0, import_chunk_XL4SE4DA.ownerOf)(caller)) asker.peer.accept(message, text);
    } else if (message.id === void 0 && message.jsonrpc === "2.0") {
      for (const peer of session.exchanges) peer.accept(message, text);
    }
  }
  async #exchange(posted, request, response, session, caller) {
    const onInitialized = () => {
      if (session) response.headers["mcp-session-id"] = this.#sessions.add(session, (0, import_chunk_XL4SE4DA.ownerOf)(caller));
    };
    const exchange = new PostExchange({
      service: this.#service,
      questions: this.#questions,
      request,
      response,
      session,
      caller,
      onInitialized
    });
    const done = exchange.run(posted);
    if (this.isDraining) exchange.server.endStreams();
    this.#exchanges.set(exchange, done);
    await done.finally(() => this.#exchanges.delete(exchange));
  }
  /** A request with no session id is served on its own. If this returns nothing, the request has been answered. */
  #sessionOf(request, response, caller) {
    const id = request.header("mcp-session-id");
    const revision = request.header("mcp-protocol-version")?.trim();
    if (revision !== void 0 && !import_chunk_ZXA3FTKP.LEGACY_REVISIONS.includes(revision)) {
      refuse(
        response,
        400,
        `Unsupported protocol version ${revision}. Use one of ${[...import_chunk_ZXA3FTKP.LEGACY_REVISIONS, import_chunk_ZXA3FTKP.MODERN].join(", ")}.`
      );
      return void 0;
    }
    const session = id === void 0 ? { ...newHttpSession(), revision: revision ?? "2025-03-26" } : this.#sessions.find(id, (0, import_chunk_XL4SE4DA.ownerOf)(caller));
    if (!session) refuse(response, 404, "The session is unknown or has ended. Send initialize again.");
    return session;
  }
  #openStream(session, response, caller) {
    const stream = new EventStream(response);
    const sender = { notify: (method, params) => stream.send((0, import_chunk_KRVGNNTP.encodeCall)(void 0, method, params)) };
    const interest = {
      list: () => true,
      resource: (uri) => session.isAdopted && !caller || session.subscriptions.has(uri)
    };
    const stopNotices = (0, import_chunk_EFWETAM4.sendNotices)(this.#service, sender, interest);
    const end = () => {
      if (!this.#streams.delete(end)) return;
      stopNotices();
      stream.end();
    };
    session.endStream?.();
    session.endStream = end;
    this.#streams.add(end);
    response.onAbort(end);
    stream.ping();
    stream.keepAlive();
    if (this.isDraining) end();
  }
};
function fetchHandler(service, options, oauthPart) {
  const { source } = service;
  if (options.auth && (options.token || options.noAuth)) {
    throw new import_chunk_HGA3LSQY.TenonError("usage", "auth takes the place of token and of noAuth. Give only one of the three.");
  }
  const oauth = options.auth && new (oauthPart())(options.auth, source.prepared, (text) => service.warn(text));
  const token = options.token?.trim() || source.environment.variable("TENON_HTTP_TOKEN")?.trim();
  const isPublic = options.allowedHosts?.some((host) => !isLoopback(hostnameOf(host)));
  if (isPublic && !token && !oauth && !options.noAuth) {
    throw new import_chunk_HGA3LSQY.TenonError("token_required", "allowedHosts needs a token. Give one, or auth, or pass noAuth: true.");
  }
  const endpoint = new McpEndpoint(service, { ...options, token }, oauth);
  const lifetime = new AbortController();
  const fetch2 = async (request) => {
    void (await source.load()).start({ signal: lifetime.signal });
    const url = new URL(request.url);
    return new Promise((resolve2, reject) => {
      endpoint.handle(routeOf(url), requestOf(request, url), responseOf(request, resolve2)).catch(reject);
    });
  };
  return Object.assign(fetch2, { fetch: fetch2, close: () => endpoint.drain().then(() => lifetime.abort()) });
}
function routeOf({ pathname }) {
  if (`${pathname}/`.startsWith(`${METADATA_PATH}/`)) return "metadata";
  return pathname.endsWith("/health") ? "health" : pathname.endsWith("/sse") ? "sse" : "mcp";
}
function requestOf(request, url) {
  return {
    method: request.method,
    target: url.pathname + url.search,
    header: (name) => request.headers.get(name) ?? (name === "host" ? url.host : void 0),
    async body(limit) {
      const chunks = [];
      let size = 0;
      for await (const chunk of request.body ?? []) {
        size += chunk.length;
        if (size > limit) return void 0;
        chunks.push(chunk);
      }
      return Buffer.concat(chunks).toString();
    }
  };
}
function responseOf({ signal }, respond) {
  const headers = {};
  const gone = new AbortController();
  let body;
  const cancel = () => {
    body = void 0;
    gone.abort();
  };
  if (signal.aborted) cancel();
  signal.addEventListener("abort", cancel);
  return {
    headers,
    send: (status, text) => respond(new Response(text, { status, headers })),
    open() {
      const start = (controller) => {
        body = controller;
      };
      const backlog = new ByteLengthQueuingStrategy({ highWaterMark: import_chunk_HGA3LSQY.UNREAD_BYTES });
      respond(new Response(new ReadableStream({ start, cancel }, backlog), { headers }));
    },
    write(text) {
      if ((body?.desiredSize ?? 0) >= 0) return body?.enqueue(Buffer.from(text));
      body?.error(new Error("The client has stopped reading."));
      cancel();
    },
    end() {
      body?.close();
      body = void 0;
    },
    onAbort: (listener) => gone.signal.aborted ? listener() : gone.signal.addEventListener("abort", listener)
  };
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_json)();
var FETCH_MS = 5e3;
var KEYS_FRESH_MS = 5e4;
var REFETCH_MS = 1e3;
var IssuerDown = class extends Error {
};
var Issuer = class {
  url;
  #keys;
  constructor(url) {
    this.url = url;
  }
  /** Throws IssuerDown, or jose's error for a token that no key fits. */
  keyFor = async (header, token) => {
    const keys = await this.keys();
    const wasJustFetched = keys.coolingDown;
    try {
      return await keys(header, token).catch(async (error) => {
        if ((0, import_chunk_HGA3LSQY.codeOf)(error) !== "ERR_JWKS_NO_MATCHING_KEY" || !wasJustFetched) throw error;
        await (0, import_promises.setTimeout)(REFETCH_MS + 1);
        return keys(header, token);
      });
    } catch (error) {
      if (/^ERR_(JWKS_(NO|MULTIPLE)_MATCHING_KEYS?|JOSE_NOT_SUPPORTED)$/.test((0, import_chunk_HGA3LSQY.codeOf)(error) ?? "")) throw error;
      throw this.#down(error);
    }
  };
  /** Finds where the keys are, once. */
  keys() {
    this.#keys ??= keysAddress(this.url).then(
      (url) => (0, import_chunk_SXHEX7Y3.createRemoteJWKSet)(url, {
        timeoutDuration: FETCH_MS,
        cacheMaxAge: KEYS_FRESH_MS,
        cooldownDuration: REFETCH_MS
      }),
      (error) => {
        this.#keys = void 0;
        throw this.#down(error);
      }
    );
    return this.#keys;
  }
  #down(error) {
    void this.#keys?.then(({ fresh }) => {
      if (!fresh) this.#keys = void 0;
    }, ignore);
    return new IssuerDown(`The keys of the issuer ${this.url} cannot be had: ${(0, import_chunk_HGA3LSQY.messageOf)(error)}`);
  }
};
function ignore() {
}
function isProtected({ protocol, hostname }) {
  return protocol === "https:" || protocol === "http:" && isLoopback(hostname);
}
async function keysAddress(issuer) {
  const { origin, pathname } = new URL(issuer);
  const path2 = pathname.replace(/\/$/, "");
  const places = /* @__PURE__ */ new Set([
    `${origin}/.well-known/oauth-authorization-server${path2}`,
    `${origin}/.well-known/openid-configuration${path2}`,
    `${origin}${path2}/.well-known/openid-configuration`
  ]);
  for (const place of places) {
    const response = await fetch(place, { redirect: "manual", signal: AbortSignal.timeout(FETCH_MS) });
    const metadata = await response.json().catch(ignore);
    if (!response.ok || !(0, import_chunk_HGA3LSQY.isFields)(metadata) || typeof metadata.jwks_uri !== "string") continue;
    if (metadata.issuer !== issuer) {
      throw new Error(`it calls itself ${JSON.stringify(metadata.issuer)}. Give exactly that as the issuer.`);
    }
    if (isProtected(new URL(metadata.jwks_uri))) return new URL(metadata.jwks_uri);
    throw new Error(`its jwks_uri, ${metadata.jwks_uri}, is not https.`);
  }
  throw new Error(`there is no metadata with a jwks_uri at ${[...places].join(" or ")}`);
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var REMEMBERED_MS = 1e4;
var REMEMBERED2 = 1e4;
var CLOCK_SKEW_S = 30;
var EXPIRED = "The token has expired.";
var CLAIM_FAULTS = {
  iss: "The token is from another issuer.",
  aud: "The token is for another audience.",
  nbf: "The token is not valid yet.",
  exp: "The token has no expiry."
};
var Tokens = class {
  #issuer;
  #audience;
  #verified = /* @__PURE__ */ new Map();
  #forgetAt = 0;
  constructor(issuer, audience) {
    this.#issuer = issuer;
    this.#audience = audience;
  }
  /** The caller, or a sentence that says why the token is refused and quotes none of it. Rejects with IssuerDown. */
  check(token) {
    if (performance.now() >= this.#forgetAt || this.#verified.size >= REMEMBERED2) {
      this.#verified.clear();
      this.#forgetAt = performance.now() + REMEMBERED_MS;
    }
    const known = this.#verified.get(token);
    return known ? unlessExpired(known) : this.#verify(token);
  }
  async #verify(token) {
    let claims;
    try {
      ({ payload: claims } = await (0, import_chunk_SXHEX7Y3.jwtVerify)(token, this.#issuer.keyFor, {
        issuer: this.#issuer.url,
        audience: this.#audience,
        requiredClaims: ["exp"],
        clockTolerance: CLOCK_SKEW_S
      }));
    } catch (error) {
      if (error instanceof IssuerDown) throw error;
      if ((0, import_chunk_HGA3LSQY.codeOf)(error) === "ERR_JWT_EXPIRED") return EXPIRED;
      return CLAIM_FAULTS[String(error.claim)] ?? "The token is not a JWT that the issuer has signed.";
    }
    if (typeof claims.sub !== "string" || claims.sub === "") return "The token names no subject.";
    if (claims.cnf !== void 0) return "The token is bound to a key, and this server takes only bearer tokens.";
    const caller = frozen({ subject: claims.sub, scopes: scopesIn(claims), claims });
    this.#verified.set(token, caller);
    return unlessExpired(caller);
  }
};
function unlessExpired(caller) {
  return Date.now() < Number(caller.claims.exp) * 1e3 ? caller : EXPIRED;
}
function scopesIn({ scope, scp }) {
  return [scope ?? scp].flat().flatMap((each2) => typeof each2 === "string" ? each2.split(" ").filter(Boolean) : []);
}
function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
var ResourceServer = class {
  /** The name by which clients reach the server. */
  host;
  #issuer;
  #tokens;
  #scopes;
  #metadata;
  #metadataUrl;
  #warn;
  #lastWarning;
  constructor({ issuer, audience }, { greeting, scopes }, warn) {
    if (!isPlainUrl(issuer) || !isProtected(new URL(issuer))) {
      throw new import_chunk_HGA3LSQY.TenonError("usage", `The issuer must be an https URL with no query, not "${issuer}".`, {
        fix: `Give the "issuer" of your identity provider's metadata. Plain http is taken on loopback only.`
      });
    }
    if (!isPlainUrl(audience)) {
      throw new import_chunk_HGA3LSQY.TenonError("usage", `The audience must be an http or https URL with no query, not "${audience}".`, {
        fix: "Give the address at which clients reach this server, such as https://mcp.example.com/mcp."
      });
    }
    const { origin, host, pathname } = new URL(audience);
    const supported = [...new Set(Object.values(scopes ?? {}).flat())];
    this.host = host;
    this.#issuer = new Issuer(issuer);
    this.#tokens = new Tokens(this.#issuer, audience);
    this.#scopes = scopes;
    this.#warn = warn;
    this.#metadataUrl = origin + METADATA_PATH + pathname.replace(/\/$/, "");
    this.#metadata = JSON.stringify({
      resource: audience,
      resource_name: greeting.serverInfo.title ?? greeting.serverInfo.name,
      authorization_servers: [issuer],
      scopes_supported: supported.length > 0 ? supported : void 0,
      bearer_methods_supported: ["header"]
    });
  }
  /** Logs now what would otherwise show at the first call, such as a misspelt issuer. */
  probe() {
    this.#issuer.keys().catch((error) => this.#warnOnce(error));
  }
  /** RFC 9728. It is public, so any page may read it. */
  sendMetadata(request, response) {
    Object.assign(response.headers, { "access-control-allow-origin": "*", "access-control-allow-headers": "*" });
    if (request.method === "OPTIONS") response.send(204);
    else sendJson(response, 200, this.#metadata);
  }
  /** Undefined when the request has been refused. */
  callerOf(request, response) {
    const token = bearerOf(request);
    if (!token) return this.#challenge(response, 401, "Sign in, and send the token as a bearer token.");
    const judge = (verdict) => {
      if (typeof verdict !== "string") return verdict;
      return this.#challenge(response, 401, verdict, `error="invalid_token", error_description="${verdict}", `);
    };
    const unavailable = (error) => {
      this.#warnOnce(error);
      response.headers["retry-after"] = "5";
      return refuse(response, 503, "The token cannot be checked now, because its issuer cannot be reached.");
    };
    return (0, import_chunk_ICY32HSX.caught)(() => (0, import_chunk_ICY32HSX.after)(this.#tokens.check(token), judge), unavailable);
  }
  /** Whether the caller has the scopes of each tool that the message calls. If not, the request has been refused. */
  permits(caller, message, response) {
    if (!this.#scopes) return true;
    for (const each2 of Array.isArray(message) ? message : [message]) {
      if (!(0, import_chunk_HGA3LSQY.isFields)(each2) || each2.method !== "tools/call" || !(0, import_chunk_HGA3LSQY.isFields)(each2.params)) continue;
      const { name } = each2.params;
      const needed = typeof name === "string" ? (0, import_chunk_XL4SE4DA.memberOf)(this.#scopes, name) : void 0;
      const lack = needed && (0, import_chunk_XL4SE4DA.lackOfScopes)(String(name), needed, caller);
      if (!lack) continue;
      this.#challenge(response, 403, lack, `error="insufficient_scope", scope="${needed.join(" ")}", `);
      return false;
    }
    return true;
  }
  #challenge(response, status, message, details = "") {
    response.headers["www-authenticate"] = `Bearer ${details}resource_metadata="${this.#metadataUrl}"`;
    return refuse(response, status, message);
  }
  /** An outage fails every request alike, and is logged once a minute. */
  #warnOnce(error) {
    const warning = `${Math.floor(Date.now() / 6e4)} ${(0, import_chunk_HGA3LSQY.messageOf)(error)}`;
    if (warning !== this.#lastWarning) this.#warn((0, import_chunk_HGA3LSQY.messageOf)(error));
    this.#lastWarning = warning;
  }
};
function isPlainUrl(text) {
  return typeof text === "string" && /^https?:\/\/[^\s?#@"]+$/.test(text) && URL.canParse(text);
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_node)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_node)();
var STDERR_BACKLOG_BYTES = 2 ** 20;
var realWriteSync = import_chunk_HGA3LSQY.fs.writeSync;
var realStderr = realStream("stderr");
var stderr;
function writeStderr(text) {
  stderr ??= realStderr().on("error", () => {
  });
  if (stderr.writable && stderr.writableLength < STDERR_BACKLOG_BYTES) stderr.write(text);
}
function realStream(name) {
  const property = Object.getOwnPropertyDescriptor(process, name);
  return () => {
    const { writeSync } = import_chunk_HGA3LSQY.fs;
    import_chunk_HGA3LSQY.fs.writeSync = realWriteSync;
    try {
      return property?.get?.call(process) ?? property?.value;
    } finally {
      import_chunk_HGA3LSQY.fs.writeSync = writeSync;
    }
  };
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var ProgramTasks = class extends import_chunk_YE6GGK6Q.Tasks {
  /** Runs `call` as a task of the client on `channel`. It is given the task's own channel, which outlives the request. */
  async start(task, channel, call) {
    const { caller } = channel;
    const { run, created } = await this.create({ ...task, caller });
    let isHandedOut = false;
    let openRounds = 0;
    const own = {
      signal: run.signal,
      caller,
      progress: (step) => run.progress(step),
      supports: (method, params) => channel.supports?.(method, params) === true,
      async request(method, params, options = {}) {
        if (!own.supports?.(method, params)) throw (0, import_chunk_ZXA3FTKP.undeclared)(method, params);
        if (isHandedOut || !options.beforeTask || !channel.request) return run.ask(method, params, options.key);
        openRounds++;
        return channel.request(method, params, options).finally(() => openRounds--);
      }
    };
    if (!channel.signal.aborted) run.follow(call(own));
    await new Promise(setImmediate);
    isHandedOut = openRounds === 0 && !channel.signal.aborted;
    if (isHandedOut) return created;
    await run.discard();
    return new Promise(() => {
    });
  }
};
function createHandler(extension, options = {}) {
  if (typeof extension === "string" || extension instanceof URL) return generationHandler(extension, options);
  const definition = extension;
  const view = Object.values(definition.tools ?? {}).find((tool) => tool.view)?.view;
  if (view) {
    throw new import_chunk_HGA3LSQY.TenonError(
      "build_needed",
      `Only a build can bundle ${view}. Run "tenon build", and pass the generation's folder.`
    );
  }
  const parts = { compileJsonSchema: import_chunk_ZNSR4GKM.compileJsonSchema, ...import_chunk_ZNSR4GKM.host_api_exports };
  const loaded = (0, import_chunk_ZNSR4GKM.inProcess)(definition, parts, {
    root: process.cwd(),
    env: options.env ?? process.env,
    writeLog: writeStderr
  });
  const prepared = (0, import_chunk_B2CVG7U5.prepare)(describeDefinition(definition, listedSchema));
  const { environment, changes } = loaded;
  const source = { prepared, environment, changes, load: () => loaded, openTasks: () => new ProgramTasks() };
  return fetchHandler(new ExtensionService(source), options, () => ResourceServer);
}
function generationHandler(dir, options) {
  const part = (0, import_node_path.resolve)(dir instanceof URL ? (0, import_node_url.fileURLToPath)(dir) : dir, "lib", "http.cjs");
  if (!(0, import_node_fs.existsSync)(part)) {
    const message = `${dir} holds no tenon program. Pass a dist/gen-<hash> folder from "tenon build".`;
    throw new import_chunk_HGA3LSQY.TenonError("not_a_generation", message);
  }
  const runtime = (0, import_node_module.createRequire)(part)(part);
  if (options.auth && !runtime.takesAuth) {
    throw new import_chunk_HGA3LSQY.TenonError("build_needed", `${dir} was built by a tenon without OAuth. Run "tenon build" again.`);
  }
  return runtime.createHandler(options);
}
var listedSchema = (schema, { tool, io }) => {
  const json = (0, import_chunk_73INLMIB.ownJsonSchema)(schema, io);
  if (json && (io === "output" || json.type === "object")) return json;
  const message = `Only a build can list the ${io} of "${tool}". Run "tenon build", and pass the generation's folder.`;
  throw new import_chunk_HGA3LSQY.TenonError("build_needed", message);
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  createHandler
});
