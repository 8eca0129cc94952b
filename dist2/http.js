import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  McpServer,
  becomesTask,
  failedResult,
  isModern,
  requireSupported,
  sendNotices,
  termsOf
} from "./chunk-EFWETAM4.js";
import {
  createRemoteJWKSet,
  jwtVerify
} from "./chunk-SXHEX7Y3.js";
import {
  prepare
} from "./chunk-B2CVG7U5.js";
import "./chunk-LBAOA6DX.js";
import {
  Tasks
} from "./chunk-YE6GGK6Q.js";
import "./chunk-CHIA3S2O.js";
import {
  compileJsonSchema,
  completionValues,
  findCompletion,
  findPrompt,
  host_api_exports,
  inProcess,
  listInstances,
  promptArguments,
  promptResult,
  readResource,
  runTool
} from "./chunk-ZNSR4GKM.js";
import "./chunk-KTB7LYJP.js";
import {
  describeHooks
} from "./chunk-JE4Y5ZFL.js";
import "./chunk-EK5BYF2J.js";
import "./chunk-4IKK7XG6.js";
import {
  isTemplate,
  lackOfScopes,
  memberOf,
  ownerOf,
  settingsOf
} from "./chunk-XL4SE4DA.js";
import {
  ownJsonSchema
} from "./chunk-73INLMIB.js";
import {
  after,
  caught
} from "./chunk-ICY32HSX.js";
import {
  HEADER_MISMATCH,
  LEGACY_REVISIONS,
  MISSING_CAPABILITY,
  MODERN,
  Peer,
  UNSUPPORTED_VERSION,
  newSession,
  undeclared,
  undeclaredFor
} from "./chunk-ZXA3FTKP.js";
import {
  encodeCall,
  encodeError
} from "./chunk-KRVGNNTP.js";
import {
  isSyncEligible
} from "./chunk-HBCHE74Q.js";
import {
  emptyDescription,
  viewAddress
} from "./chunk-DYG6X5AY.js";
import "./chunk-ULFJAVEO.js";
import "./chunk-CNZK7BOR.js";
import {
  INVALID_REQUEST,
  METHOD_NOT_FOUND,
  PARSE_ERROR,
  RpcError,
  invalidParams,
  isRpcError
} from "./chunk-57G2423H.js";
import "./chunk-BFVSRII4.js";
import "./chunk-B46XDYIF.js";
import {
  DEFAULT_HOOK_PRIORITY
} from "./chunk-W3Y4HMI6.js";
import "./chunk-VO4YPQCZ.js";
import "./chunk-KZCALBPU.js";
import {
  fieldsIn
} from "./chunk-PJIKPPCT.js";
import {
  MCP_MESSAGE_BYTES,
  TenonError,
  UNREAD_BYTES,
  codeOf,
  crypto,
  fs,
  init_always_loaded,
  init_error,
  init_json,
  init_limits,
  init_node,
  isFields,
  isSameSecret,
  messageOf,
  path,
  sha256,
  wellFormedJson
} from "./chunk-HGA3LSQY.js";

// packages/sdk/src/http.ts
init_always_loaded();
init_error();
import { existsSync } from "node:fs";
import { createRequire as requireAt } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

// packages/runtime/src/describe.ts
init_always_loaded();

// packages/runtime/src/compozy/definition.ts
init_always_loaded();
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
      mode: mode ?? (isSyncEligible(event) ? "sync" : "async"),
      priority: priority ?? DEFAULT_HOOK_PRIORITY,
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

// packages/runtime/src/describe.ts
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
    ...emptyDescription({ name, version, ...pick(definition, IDENTITY) }),
    ...pick(definition, ["instructions"]),
    ...compozy,
    provides: tools.length > 0 ? [...compozy.provides, "tool.provider"] : compozy.provides,
    permissions: [...new Set(definition.permissions)].sort(),
    settings: settingsOf(definition),
    tools,
    resources: [...resources.filter((resource) => !isTemplate(resource)), ...views],
    resourceTemplates: resources.filter(isTemplate).map(({ uri, ...listed }) => ({ ...listed, uriTemplate: uri })),
    prompts: each(definition.prompts, (name2, prompt) => ({
      name: name2,
      ...pick(prompt, LISTED),
      arguments: each(prompt.arguments, (name3, it) => ({ name: name3, ...pick(it, ["title", "description", "required"]) }))
    })),
    hooks: describeHooks(definition.hooks),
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
    const uri = viewAddress(extension, view);
    const { visibility, ...given } = fieldsIn(tool._meta?.ui) ?? {};
    const ui = { ...fieldsIn(views.get(uri)?._meta?.ui), ...given };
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

// packages/runtime/src/extension/service.ts
init_always_loaded();
init_error();
init_json();
init_node();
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
    const input = isFields(given) && SCHEDULING_FLAG in given ? this.#withoutFlag(name, given) : given;
    const isTask = becomesTask(name, memberOf(this.source.prepared.tasks, name), channel);
    return isTask ? this.#startTask(name, input, channel) : this.#call(name, input, channel);
  }
  async readResource(uri, channel) {
    const view = memberOf(this.source.prepared.views, uri);
    if (view) return [JSON.parse(fs.readFileSync(this.source.environment.asset(view), "utf8"))];
    const { definition } = await this.source.load();
    return this.#guarded(`The resource ${uri}`, channel, (ctx) => readResource(definition, uri, ctx));
  }
  async getPrompt(name, given, channel) {
    const prompt = findPrompt((await this.source.load()).definition, name);
    const args = promptArguments(prompt, given);
    if (!await this.#isEnabled(name, prompt, channel))
      throw invalidParams(`The prompt "${name}" is not enabled now.`);
    return this.#guarded(
      `The prompt "${name}"`,
      channel,
      async (ctx) => promptResult(prompt, await prompt.get(args, ctx))
    );
  }
  async complete(params, channel) {
    const completion = findCompletion((await this.source.load()).definition, params);
    return this.#guarded("A completion", channel, (ctx) => completionValues(completion, ctx));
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
    return caught(() => after(this.source.load(), (extension) => runTool(extension, name, input, channel)), rethrow);
  }
  async #startTask(tool, input, channel) {
    const { environment } = await this.source.load();
    const task = { dataDir: environment.dataDir, tool, scopes: memberOf(this.source.prepared.scopes, tool) };
    return this.#tasks.start(task, channel, async (own) => caught(() => this.#call(tool, input, own), failedResult));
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
      return { healthy: false, message: messageOf(error) };
    }
  }
  async #currentList(catalogue, built, channel) {
    const { definition } = await this.source.load();
    if (catalogue === "resources") {
      return [...built, ...await this.#guarded("A resource list", channel, (ctx) => listInstances(definition, ctx))];
    }
    const members = catalogue === "tools" ? definition.tools : definition.prompts;
    const enabled = await Promise.all(built.map(({ name }) => this.#isEnabled(name, memberOf(members, name), channel)));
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
    return isFields(declared) && SCHEDULING_FLAG in declared ? input : rest;
  }
};
function rethrow(error) {
  const cause = error instanceof Error ? error.cause : void 0;
  throw isRpcError(cause) && cause.code === MISSING_CAPABILITY ? cause : error;
}
function stateKeyOf(environment) {
  const configured = environment.variable("TENON_STATE_KEY");
  if (configured) return configured;
  const fresh = crypto().randomBytes(32).toString("base64url");
  try {
    const file = path.join(environment.dataDir, "state.key");
    if (!fs.existsSync(file)) createOnce(file, fresh);
    return fs.readFileSync(file, "utf8") || fresh;
  } catch {
    return fresh;
  }
}
function createOnce(file, content) {
  const draft = `${file}.${crypto().randomUUID()}`;
  fs.writeFileSync(draft, content, { mode: 384 });
  try {
    fs.linkSync(draft, file);
  } catch (error) {
    if (!fs.existsSync(file)) throw error;
  } finally {
    fs.rmSync(draft);
  }
}

// packages/runtime/src/http/fetch-handler.ts
init_always_loaded();
init_error();
init_limits();

// packages/runtime/src/http/access.ts
init_always_loaded();
init_node();

// packages/runtime/src/http/wire.ts
init_always_loaded();
init_json();
init_limits();
var METADATA_PATH = "/.well-known/oauth-protected-resource";
var KEEP_ALIVE_MS = 15e3;
function sendJson(response, status, json) {
  response.headers["content-type"] = "application/json";
  response.send(status, wellFormedJson(json));
}
function refuse(response, status, message, code = INVALID_REQUEST) {
  sendJson(response, status, encodeError(void 0, { code, message }));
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
data: ${wellFormedJson(data)}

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
  const text = await request.body(MCP_MESSAGE_BYTES);
  if (text === void 0) {
    return refuse(response, 413, `The message is larger than the limit of ${MCP_MESSAGE_BYTES / 2 ** 20} MiB.`);
  }
  try {
    return { message: JSON.parse(text.trimStart()), text };
  } catch {
    return refuse(response, 400, "Parse error: the message is not valid JSON.", PARSE_ERROR);
  }
}

// packages/runtime/src/http/access.ts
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
  if (isSameSecret(bearer ?? "", access.token)) return true;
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

// packages/runtime/src/http/endpoint.ts
init_always_loaded();
init_json();

// packages/runtime/src/http/exchange.ts
init_always_loaded();
init_json();
init_node();
var MODERN_STATUS = /* @__PURE__ */ new Map([
  [METHOD_NOT_FOUND, 404],
  [HEADER_MISMATCH, 400],
  [MISSING_CAPABILITY, 400],
  [UNSUPPORTED_VERSION, 400]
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
    this.peer = new Peer({
      send: (text, method) => method ? this.#sendAhead(text) : this.#answer(text),
      onRequest: (method, params, request) => this.#serve(method, params, request),
      nextId: () => this.#nextId()
    });
    this.server = new McpServer(options.service, this.peer, options.session);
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
      if (!session && isRpcError(error)) this.#status = MODERN_STATUS.get(error.code) ?? 200;
      throw error;
    };
    return caught(() => {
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
    const id = crypto().randomUUID();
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
  const terms = termsOf(params);
  expectHeader("MCP-Protocol-Version", request.header("mcp-protocol-version")?.trim(), terms.revision);
  requireSupported(terms);
  expectHeader("Mcp-Method", request.header("mcp-method")?.trim(), method);
  const name = params[NAMED_BY.get(method) ?? ""];
  if (typeof name !== "string") return;
  expectHeader("Mcp-Name", decoded(request, "Mcp-Name"), name);
  if (method === "tools/call") checkMirrored(request, service.tool(name)?.inputSchema, params.arguments);
}
function checkMirrored(request, schema, value) {
  if (!isFields(schema)) return;
  if (typeof schema["x-mcp-header"] === "string") {
    const name = `Mcp-Param-${schema["x-mcp-header"]}`;
    const sent = decoded(request, name);
    const comparable = typeof value === "number" && sent ? String(Number(sent)) : sent;
    expectHeader(name, comparable, value === void 0 || value === null ? void 0 : String(value));
  }
  for (const [key, member] of Object.entries(isFields(schema.properties) ? schema.properties : {})) {
    checkMirrored(request, member, isFields(value) ? value[key] : void 0);
  }
}
function decoded(request, name) {
  const value = request.header(name.toLowerCase())?.trim();
  const base64 = /^=\?base64\?(.*)\?=$/.exec(value ?? "")?.[1];
  if (base64 === void 0) return value;
  const bytes = Buffer.from(base64, "base64");
  if (bytes.toString("base64") === base64) return bytes.toString();
  throw new RpcError(HEADER_MISMATCH, `The header ${name} is not valid base64.`);
}
function expectHeader(name, sent, expected) {
  if (sent === expected) return;
  throw new RpcError(
    HEADER_MISMATCH,
    `The header ${name} ${sent === void 0 ? "is missing" : "differs from the body"}.`
  );
}

// packages/runtime/src/http/sessions.ts
init_always_loaded();
init_node();
var REMEMBERED = 1e4;
var ID = /^(\d{4}-\d\d-\d\d)\.(f?u?s?t?r?)\.[\da-f-]{36}(\.[\da-f]{32})?$/;
function newHttpSession() {
  return { ...newSession(), isAdopted: false, exchanges: /* @__PURE__ */ new Set() };
}
var Sessions = class {
  /** Least recently used first. Null marks one that its client has ended. */
  #known = /* @__PURE__ */ new Map();
  /** Names a session that has just been initialized. */
  add(session, owner) {
    const flags = flagsOf(session);
    const id = ownedId(`${session.revision}.${flags}.${crypto().randomUUID()}`, owner);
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
  return owner === void 0 ? id : `${id}.${sha256(`${id} ${owner}`).slice(0, 32)}`;
}
function adopt(id) {
  const [, revision = "", flags = ""] = ID.exec(id) ?? [];
  if (!LEGACY_REVISIONS.includes(revision)) return void 0;
  return { ...newHttpSession(), revision, capabilities: capabilitiesOf(flags), logLevel: "info", isAdopted: true };
}
function flagsOf(session) {
  const missing = {
    f: undeclaredFor(session, "elicitation/create"),
    u: undeclaredFor(session, "elicitation/create", { mode: "url" }),
    s: undeclaredFor(session, "sampling/createMessage"),
    t: undeclaredFor(session, "sampling/createMessage", { tools: [] }),
    r: undeclaredFor(session, "roots/list")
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

// packages/runtime/src/http/sse.ts
init_always_loaded();
init_node();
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
    if (!connection || ownerOf(connection.caller) !== ownerOf(caller)) {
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
    const id = crypto().randomUUID();
    const stream = new EventStream(response);
    const session = newSession();
    const peer = new Peer({
      send: (text) => stream.send(text),
      onRequest(method, params, request) {
        const result = server.onRequest(method, params, request, connection.caller);
        if (method === "initialize") delete session.capabilities.experimental;
        return result;
      },
      onNotification: (method) => server.onNotification(method)
    });
    const server = new McpServer(this.#service, peer, session);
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

// packages/runtime/src/http/endpoint.ts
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
    const hasSession = id !== void 0 && request.header("mcp-protocol-version") !== MODERN;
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
    const messages = [message].flat().filter(isFields);
    const opens = messages.some(({ method }) => method === "initialize");
    const isStateless = messages.some(({ method, params }) => isModern(method, isFields(params) ? params : {})) || request.header("mcp-protocol-version")?.trim() === MODERN;
    if (Array.isArray(message) && (isStateless || opens)) {
      return refuse(response, 400, `A batch may hold neither initialize nor a request of revision ${MODERN}.`);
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
      if (asker && ownerOf(asker.caller) === ownerOf(caller)) asker.peer.accept(message, text);
    } else if (message.id === void 0 && message.jsonrpc === "2.0") {
      for (const peer of session.exchanges) peer.accept(message, text);
    }
  }
  async #exchange(posted, request, response, session, caller) {
    const onInitialized = () => {
      if (session) response.headers["mcp-session-id"] = this.#sessions.add(session, ownerOf(caller));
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
    if (revision !== void 0 && !LEGACY_REVISIONS.includes(revision)) {
      refuse(
        response,
        400,
        `Unsupported protocol version ${revision}. Use one of ${[...LEGACY_REVISIONS, MODERN].join(", ")}.`
      );
      return void 0;
    }
    const session = id === void 0 ? { ...newHttpSession(), revision: revision ?? "2025-03-26" } : this.#sessions.find(id, ownerOf(caller));
    if (!session) refuse(response, 404, "The session is unknown or has ended. Send initialize again.");
    return session;
  }
  #openStream(session, response, caller) {
    const stream = new EventStream(response);
    const sender = { notify: (method, params) => stream.send(encodeCall(void 0, method, params)) };
    const interest = {
      list: () => true,
      resource: (uri) => session.isAdopted && !caller || session.subscriptions.has(uri)
    };
    const stopNotices = sendNotices(this.#service, sender, interest);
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

// packages/runtime/src/http/fetch-handler.ts
function fetchHandler(service, options, oauthPart) {
  const { source } = service;
  if (options.auth && (options.token || options.noAuth)) {
    throw new TenonError("usage", "auth takes the place of token and of noAuth. Give only one of the three.");
  }
  const oauth = options.auth && new (oauthPart())(options.auth, source.prepared, (text) => service.warn(text));
  const token = options.token?.trim() || source.environment.variable("TENON_HTTP_TOKEN")?.trim();
  const isPublic = options.allowedHosts?.some((host) => !isLoopback(hostnameOf(host)));
  if (isPublic && !token && !oauth && !options.noAuth) {
    throw new TenonError("token_required", "allowedHosts needs a token. Give one, or auth, or pass noAuth: true.");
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
      const backlog = new ByteLengthQueuingStrategy({ highWaterMark: UNREAD_BYTES });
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

// packages/runtime/src/oauth/resource-server.ts
init_always_loaded();
init_error();
init_json();

// packages/runtime/src/oauth/issuer.ts
init_always_loaded();
init_error();
init_json();
import { setTimeout as sleep } from "node:timers/promises";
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
        if (codeOf(error) !== "ERR_JWKS_NO_MATCHING_KEY" || !wasJustFetched) throw error;
        await sleep(REFETCH_MS + 1);
        return keys(header, token);
      });
    } catch (error) {
      if (/^ERR_(JWKS_(NO|MULTIPLE)_MATCHING_KEYS?|JOSE_NOT_SUPPORTED)$/.test(codeOf(error) ?? "")) throw error;
      throw this.#down(error);
    }
  };
  /** Finds where the keys are, once. */
  keys() {
    this.#keys ??= keysAddress(this.url).then(
      (url) => createRemoteJWKSet(url, {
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
    return new IssuerDown(`The keys of the issuer ${this.url} cannot be had: ${messageOf(error)}`);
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
    if (!response.ok || !isFields(metadata) || typeof metadata.jwks_uri !== "string") continue;
    if (metadata.issuer !== issuer) {
      throw new Error(`it calls itself ${JSON.stringify(metadata.issuer)}. Give exactly that as the issuer.`);
    }
    if (isProtected(new URL(metadata.jwks_uri))) return new URL(metadata.jwks_uri);
    throw new Error(`its jwks_uri, ${metadata.jwks_uri}, is not https.`);
  }
  throw new Error(`there is no metadata with a jwks_uri at ${[...places].join(" or ")}`);
}

// packages/runtime/src/oauth/tokens.ts
init_always_loaded();
init_error();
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
      ({ payload: claims } = await jwtVerify(token, this.#issuer.keyFor, {
        issuer: this.#issuer.url,
        audience: this.#audience,
        requiredClaims: ["exp"],
        clockTolerance: CLOCK_SKEW_S
      }));
    } catch (error) {
      if (error instanceof IssuerDown) throw error;
      if (codeOf(error) === "ERR_JWT_EXPIRED") return EXPIRED;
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

// packages/runtime/src/oauth/resource-server.ts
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
      throw new TenonError("usage", `The issuer must be an https URL with no query, not "${issuer}".`, {
        fix: `Give the "issuer" of your identity provider's metadata. Plain http is taken on loopback only.`
      });
    }
    if (!isPlainUrl(audience)) {
      throw new TenonError("usage", `The audience must be an http or https URL with no query, not "${audience}".`, {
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
    return caught(() => after(this.#tokens.check(token), judge), unavailable);
  }
  /** Whether the caller has the scopes of each tool that the message calls. If not, the request has been refused. */
  permits(caller, message, response) {
    if (!this.#scopes) return true;
    for (const each2 of Array.isArray(message) ? message : [message]) {
      if (!isFields(each2) || each2.method !== "tools/call" || !isFields(each2.params)) continue;
      const { name } = each2.params;
      const needed = typeof name === "string" ? memberOf(this.#scopes, name) : void 0;
      const lack = needed && lackOfScopes(String(name), needed, caller);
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
    const warning = `${Math.floor(Date.now() / 6e4)} ${messageOf(error)}`;
    if (warning !== this.#lastWarning) this.#warn(messageOf(error));
    this.#lastWarning = warning;
  }
};
function isPlainUrl(text) {
  return typeof text === "string" && /^https?:\/\/[^\s?#@"]+$/.test(text) && URL.canParse(text);
}

// packages/runtime/src/process/stdout.ts
init_always_loaded();
init_node();

// packages/runtime/src/process/file-writes.ts
init_always_loaded();
init_node();

// packages/runtime/src/process/stdout.ts
var STDERR_BACKLOG_BYTES = 2 ** 20;
var realWriteSync = fs.writeSync;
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
    const { writeSync } = fs;
    fs.writeSync = realWriteSync;
    try {
      return property?.get?.call(process) ?? property?.value;
    } finally {
      fs.writeSync = writeSync;
    }
  };
}

// packages/runtime/src/program/tasks.ts
init_always_loaded();
var ProgramTasks = class extends Tasks {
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
        if (!own.supports?.(method, params)) throw undeclared(method, params);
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

// packages/sdk/src/http.ts
function createHandler(extension, options = {}) {
  if (typeof extension === "string" || extension instanceof URL) return generationHandler(extension, options);
  const definition = extension;
  const view = Object.values(definition.tools ?? {}).find((tool) => tool.view)?.view;
  if (view) {
    throw new TenonError(
      "build_needed",
      `Only a build can bundle ${view}. Run "tenon build", and pass the generation's folder.`
    );
  }
  const parts = { compileJsonSchema, ...host_api_exports };
  const loaded = inProcess(definition, parts, {
    root: process.cwd(),
    env: options.env ?? process.env,
    writeLog: writeStderr
  });
  const prepared = prepare(describeDefinition(definition, listedSchema));
  const { environment, changes } = loaded;
  const source = { prepared, environment, changes, load: () => loaded, openTasks: () => new ProgramTasks() };
  return fetchHandler(new ExtensionService(source), options, () => ResourceServer);
}
function generationHandler(dir, options) {
  const part = resolve(dir instanceof URL ? fileURLToPath(dir) : dir, "lib", "http.cjs");
  if (!existsSync(part)) {
    const message = `${dir} holds no tenon program. Pass a dist/gen-<hash> folder from "tenon build".`;
    throw new TenonError("not_a_generation", message);
  }
  const runtime = requireAt(part)(part);
  if (options.auth && !runtime.takesAuth) {
    throw new TenonError("build_needed", `${dir} was built by a tenon without OAuth. Run "tenon build" again.`);
  }
  return runtime.createHandler(options);
}
var listedSchema = (schema, { tool, io }) => {
  const json = ownJsonSchema(schema, io);
  if (json && (io === "output" || json.type === "object")) return json;
  const message = `Only a build can list the ${io} of "${tool}". Run "tenon build", and pass the generation's folder.`;
  throw new TenonError("build_needed", message);
};
export {
  createHandler
};
