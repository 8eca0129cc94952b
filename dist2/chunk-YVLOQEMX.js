import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  TIMED_OUT,
  within
} from "./chunk-4WONVAIY.js";
import {
  ChangeFeed,
  INTERNAL_ERROR,
  METHOD_NOT_FOUND,
  RpcError,
  isRpcError
} from "./chunk-57G2423H.js";
import {
  fieldsIn,
  flagIn,
  textIn
} from "./chunk-PJIKPPCT.js";
import {
  LONGEST_WAIT_MS,
  TENON_VERSION,
  init_always_loaded,
  init_generation,
  init_json,
  init_limits,
  isFields
} from "./chunk-HGA3LSQY.js";

// packages/client/src/mcp/replies.ts
init_always_loaded();
init_json();
import { isDeepStrictEqual } from "node:util";
var MAX_PAGES = 1e3;
async function listAll(request, method, key, followsEmptyCursor = false) {
  const pages = [];
  let cursor;
  while (pages.length < MAX_PAGES) {
    const result = await request(method, { cursor });
    const listed = isFields(result) ? result[key] ?? [] : void 0;
    if (!isFields(result) || !Array.isArray(listed)) throw new Error(`its answer to ${method} has no "${key}" list`);
    const isRepeat = cursor === "" && isDeepStrictEqual(listed, pages[0]);
    if (!isRepeat) pages.push(listed);
    cursor = result.nextCursor;
    if (isRepeat || !(cursor || cursor === "" && followsEmptyCursor)) return pages.flat().filter(isFields);
  }
  throw new Error(`its answer to ${method} has more than ${MAX_PAGES} pages`);
}
function toolOf(entry) {
  const hints = isFields(entry.annotations) ? entry.annotations : {};
  return {
    name: String(entry.name),
    title: textIn(entry.title) ?? textIn(hints.title),
    description: textIn(entry.description),
    icons: Array.isArray(entry.icons) ? entry.icons : void 0,
    inputSchema: { type: "object", ...fieldsIn(entry.inputSchema) },
    outputSchema: fieldsIn(entry.outputSchema),
    readOnly: flagIn(hints.readOnlyHint),
    destructive: flagIn(hints.destructiveHint),
    idempotent: flagIn(hints.idempotentHint),
    openWorld: flagIn(hints.openWorldHint),
    _meta: fieldsIn(entry._meta)
  };
}
function toolResultOf(reply) {
  const { content, structuredContent, isError, _meta } = fieldsIn(reply) ?? {};
  const result = { content: Array.isArray(content) ? content : [] };
  if (structuredContent !== void 0) result.structuredContent = structuredContent;
  if (isError === true) result.isError = true;
  if (isFields(_meta)) {
    const { "io.modelcontextprotocol/serverInfo": _, ...own } = _meta;
    if (Object.keys(own).length > 0) result._meta = own;
  }
  return result;
}
async function healthyIfAnswered(probe) {
  await probe.catch((error) => {
    if (!isRpcError(error)) throw error;
  });
  return { healthy: true };
}

// packages/client/src/mcp/questions.ts
init_always_loaded();
init_json();
init_limits();
import { pathToFileURL } from "node:url";
var ANSWER_TIMEOUT_MS = 5 * 6e4;
function clientCapabilities(workspace) {
  return { elicitation: { form: {} }, ...workspace ? { roots: {} } : {} };
}
function rootsOf(workspace) {
  return { roots: workspace ? [{ uri: pathToFileURL(workspace).href }] : [] };
}
async function elicit(call, params, signal) {
  if (!call?.onElicit) return { action: "cancel" };
  const expiry = new AbortController();
  const withdrawn = AbortSignal.any([signal, expiry.signal, ...call.signal ? [call.signal] : []]);
  const waitMs = call.isTask ? LONGEST_WAIT_MS : ANSWER_TIMEOUT_MS;
  const result = await within(call.onElicit(params, withdrawn), waitMs, withdrawn);
  if (result !== TIMED_OUT) return result;
  expiry.abort();
  return { action: "cancel" };
}
function newestCall(calls) {
  return [...calls].at(-1);
}
var MAX_ROUNDS = 32;
async function completeRounds(send, answer) {
  let result = await send({});
  for (let round = 1; isFields(result) && result.resultType === "input_required"; round++) {
    if (round > MAX_ROUNDS) throw new RpcError(INTERNAL_ERROR, `The server asked for input over ${MAX_ROUNDS} times.`);
    const responses = [];
    for (const [key, request] of Object.entries(fieldsIn(result.inputRequests) ?? {})) {
      const { method, params } = fieldsIn(request) ?? {};
      responses.push([key, await answer(String(method), fieldsIn(params) ?? {})]);
    }
    result = await send({ inputResponses: Object.fromEntries(responses), requestState: result.requestState });
  }
  return result;
}

// packages/client/src/mcp/handshake.ts
init_always_loaded();
init_generation();
init_json();
var CLIENT_INFO = { name: "tenon", version: TENON_VERSION };
var LEGACY_REVISIONS = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05", "2024-10-07"];
var MODERN_REVISION = "2026-07-28";
async function shakeHands(peer, capabilities) {
  try {
    return await initialize(peer, capabilities);
  } catch (refusal) {
    if (!isRpcError(refusal)) throw refusal;
    return discover(peer, capabilities).catch(() => Promise.reject(refusal));
  }
}
async function initialize(peer, capabilities) {
  const params = { protocolVersion: LEGACY_REVISIONS[0], capabilities, clientInfo: CLIENT_INFO };
  const result = fieldsIn(await peer.request("initialize", params)) ?? {};
  const revision = textIn(result.protocolVersion);
  if (!revision) throw new Error('its answer to initialize has no "protocolVersion"');
  if (!LEGACY_REVISIONS.includes(revision)) throw new Error(`it speaks MCP ${revision}, which tenon does not know`);
  peer.notify("notifications/initialized");
  return { server: serverOf(result, result.serverInfo) };
}
async function discover(peer, capabilities) {
  const envelope = {
    "io.modelcontextprotocol/protocolVersion": MODERN_REVISION,
    "io.modelcontextprotocol/clientCapabilities": capabilities,
    "io.modelcontextprotocol/clientInfo": CLIENT_INFO
  };
  const result = await peer.request("server/discover", { _meta: envelope });
  if (!isFields(result) || !Array.isArray(result.supportedVersions)) throw new Error("it is not an MCP server");
  return { server: serverOf(result, fieldsIn(result._meta)?.["io.modelcontextprotocol/serverInfo"]), envelope };
}
function serverOf({ capabilities, instructions }, info) {
  return { info: fieldsIn(info), capabilities: fieldsIn(capabilities) ?? {}, instructions: textIn(instructions) };
}

// packages/client/src/mcp/offers.ts
init_always_loaded();
var LISTS = ["tools", "prompts", "resources"];
var McpOffers = class {
  tools = [];
  changes = new ChangeFeed();
  call;
  #line;
  #onToolsChanged;
  #subscriptions = /* @__PURE__ */ new Map();
  #capabilities = {};
  #isModern = false;
  #state = "new";
  #stale = false;
  constructor(line, onToolsChanged) {
    this.call = line.call;
    this.#line = line;
    this.#onToolsChanged = onToolsChanged;
  }
  /** Some servers have tools and do not say so; one that neither says so nor lists them has none. */
  async start(capabilities, isModern) {
    this.#capabilities = capabilities;
    this.#isModern = isModern;
    const changing = LISTS.filter((list) => isModern && fieldsIn(capabilities[list])?.listChanged);
    const filter = Object.fromEntries(changing.map((list) => [`${list}ListChanged`, true]));
    if (changing.length > 0) this.#line.listen(filter).catch(() => {
    });
    for (const [uri, { ending }] of this.#subscriptions) await this.#follow(uri, ending.signal).catch(() => {
    });
    await this.#loadTools().catch((error) => {
      if (capabilities.tools || !isRpcError(error)) throw error;
    });
  }
  async list(catalogue, signal) {
    if (!this.#capabilities[catalogue === "resourceTemplates" ? "resources" : catalogue]) return [];
    return this.#pages(catalogue, signal).catch((error) => {
      if (isRpcError(error) && error.code === METHOD_NOT_FOUND) return [];
      throw error;
    });
  }
  async subscribe(uri, signal) {
    if (signal.aborted || !fieldsIn(this.#capabilities.resources)?.subscribe) return;
    const shared = this.#subscriptions.get(uri) ?? this.#openSubscription(uri);
    this.#subscriptions.set(uri, shared);
    shared.users++;
    signal.addEventListener("abort", () => {
      if (--shared.users > 0) return;
      this.#subscriptions.delete(uri);
      shared.ending.abort();
      if (!this.#isModern) this.#line.request("resources/unsubscribe", { uri }).catch(() => {
      });
    });
    await shared.opened;
  }
  /** After `start` on a new session, whose lists may differ. */
  renewed() {
    this.#onToolsChanged?.();
    for (const list of ["prompts", "resources"]) if (this.#capabilities[list]) this.changes.emit(list);
  }
  /** Takes any of the server's notifications. */
  notified(method, { uri } = {}) {
    const list = LISTS.find((name) => method === `notifications/${name}/list_changed`);
    if (list === "tools") this.#refreshTools();
    else if (list) this.changes.emit(list);
    else if (method === "notifications/resources/updated" && typeof uri === "string") this.changes.emit({ uri });
  }
  #openSubscription(uri) {
    const ending = new AbortController();
    return { users: 0, opened: this.#follow(uri, ending.signal), ending };
  }
  #follow(uri, signal) {
    return this.#isModern ? this.#line.listen({ resourceSubscriptions: [uri] }, signal) : this.#line.request("resources/subscribe", { uri });
  }
  #pages(catalogue, signal) {
    const method = listMethod(catalogue);
    return listAll((_, params) => this.#line.request(method, params, signal), method, catalogue, this.#isModern);
  }
  async #loadTools() {
    this.#state = "loading";
    try {
      this.tools = (await this.#pages("tools")).filter(({ name }) => typeof name === "string").map(toolOf);
    } finally {
      this.#state = "idle";
      if (this.#stale) this.#refreshTools();
    }
  }
  /** A burst of notices costs two lists at most. If a list fails, the tools stay as they were. */
  #refreshTools() {
    this.#stale = this.#state === "loading";
    if (this.#state === "idle") this.#loadTools().then(this.#onToolsChanged, () => {
    });
  }
};
function listMethod(catalogue) {
  return catalogue === "resourceTemplates" ? "resources/templates/list" : `${catalogue}/list`;
}

export {
  listAll,
  toolResultOf,
  healthyIfAnswered,
  clientCapabilities,
  rootsOf,
  elicit,
  newestCall,
  completeRounds,
  CLIENT_INFO,
  shakeHands,
  McpOffers,
  listMethod
};
