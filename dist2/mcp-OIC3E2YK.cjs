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
  mcp: () => mcp
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_NBNH5XBX = require("./chunk-NBNH5XBX.cjs");
var import_chunk_GSEGUC22 = require("./chunk-GSEGUC22.cjs");
var import_chunk_QZRRJPFN = require("./chunk-QZRRJPFN.cjs");
var import_chunk_CIM3KGCD = require("./chunk-CIM3KGCD.cjs");
var import_chunk_ZGCWHV4I = require("./chunk-ZGCWHV4I.cjs");
var import_chunk_EFWETAM4 = require("./chunk-EFWETAM4.cjs");
var import_chunk_LBAOA6DX = require("./chunk-LBAOA6DX.cjs");
var import_chunk_CHIA3S2O = require("./chunk-CHIA3S2O.cjs");
var import_chunk_KTB7LYJP = require("./chunk-KTB7LYJP.cjs");
var import_chunk_XL4SE4DA = require("./chunk-XL4SE4DA.cjs");
var import_chunk_ICY32HSX = require("./chunk-ICY32HSX.cjs");
var import_chunk_KGV6S26L = require("./chunk-KGV6S26L.cjs");
var import_chunk_4WONVAIY = require("./chunk-4WONVAIY.cjs");
var import_chunk_H6ZAPCLR = require("./chunk-H6ZAPCLR.cjs");
var import_chunk_E7FZES5X = require("./chunk-E7FZES5X.cjs");
var import_chunk_3B2JPJ5A = require("./chunk-3B2JPJ5A.cjs");
var import_chunk_MRAPPLXC = require("./chunk-MRAPPLXC.cjs");
var import_chunk_ZXA3FTKP = require("./chunk-ZXA3FTKP.cjs");
var import_chunk_KRVGNNTP = require("./chunk-KRVGNNTP.cjs");
var import_chunk_CNZK7BOR = require("./chunk-CNZK7BOR.cjs");
var import_chunk_57G2423H = require("./chunk-57G2423H.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_generation)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var PARKED_MS = 10 * 6e4;
var RelayedCall = class {
  result;
  questions = /* @__PURE__ */ new Set();
  #cancel = new AbortController();
  #channel;
  #asked = 0;
  constructor(channel, start) {
    this.#channel = channel;
    this.result = start({
      signal: this.#cancel.signal,
      onProgress: (step) => this.#channel.progress?.(step),
      onElicit: (params) => new Promise((answer) => {
        const question = { key: `question-${++this.#asked}-${(0, import_chunk_3B2JPJ5A.shortDigest)(8, params.message)}`, params, answer };
        this.questions.add(question);
        void this.#put(question);
      })
    });
  }
  resume(channel) {
    this.#channel = channel;
    for (const question of this.questions) void this.#put(question);
  }
  cancel() {
    this.#cancel.abort();
  }
  async #put(question) {
    const { _meta, ...params } = question.params;
    const reply = await this.#channel.request?.("elicitation/create", params, { key: question.key }).catch(() => void 0);
    this.questions.delete(question);
    question.answer(reply ?? { action: "cancel" });
  }
};
var Relay = class {
  #parked = /* @__PURE__ */ new Map();
  /** `subject` tells a repeated request from a new one. */
  call(subject, channel, start) {
    if (!channel.supports?.("elicitation/create"))
      return start({ signal: channel.signal, onProgress: (step) => channel.progress?.(step) });
    channel.signal.throwIfAborted();
    const call = this.#resume(subject, channel) ?? new RelayedCall(channel, start);
    const isStateless = "round" in channel && channel.round !== void 0;
    channel.signal.addEventListener("abort", () => {
      if (isStateless && call.questions.size > 0) this.#park(call, subject());
      else call.cancel();
    });
    return call.result;
  }
  #resume(subject, channel) {
    for (const [call, parked] of this.#parked) {
      if (parked.subject !== subject()) continue;
      clearTimeout(parked.expiry);
      this.#parked.delete(call);
      call.resume(channel);
      return call;
    }
    return void 0;
  }
  #park(call, subject) {
    const expire = () => {
      this.#parked.delete(call);
      call.cancel();
    };
    this.#parked.set(call, { subject, expiry: setTimeout(expire, PARKED_MS).unref() });
  }
};
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_limits)();
var RECONNECT_MS = 250;
var RETRY_MS = 5e3;
var Upstream = class {
  #options;
  #calls = /* @__PURE__ */ new Map();
  #isClosed = false;
  #daemon;
  #socket;
  #peer;
  #connecting;
  #lost;
  constructor(options) {
    this.#options = options;
  }
  /** With `wait`, extensions that are still starting are waited for. */
  async list(wait) {
    const offering = await this.lookUp("list", { wait });
    return this.#daemon?.offer(offering.wanted) ? this.lookUp("list", { wait, variables: this.#daemon.variables }) : offering;
  }
  /** For a request that changes nothing, and so may be put to the next daemon if this one goes. */
  lookUp(method, params, options) {
    const ask = () => this.request(method, params, options);
    return ask().catch((error) => (0, import_chunk_NBNH5XBX.isDaemonGone)(error) ? ask() : Promise.reject(error));
  }
  connect() {
    this.#connecting ??= this.#open().catch((error) => {
      this.#reconnect((0, import_chunk_NBNH5XBX.isDaemonGone)(error) ? RECONNECT_MS : RETRY_MS);
      throw error;
    });
    return this.#connecting;
  }
  close() {
    this.#isClosed = true;
    this.#socket?.destroy();
  }
  /** What a stopping daemon turns away goes to the next one. What it has taken up does not: a tool may have acted. */
  async request(method, params, options = {}) {
    for (; ; ) {
      const peer = this.#peer ?? await this.connect();
      const lost = this.#lost;
      let requestId;
      const onId = (given) => {
        requestId = given;
        this.#calls.set(given, options);
      };
      try {
        return await peer.request(
          method,
          { ...params, asks: Boolean(options.onElicit) },
          { signal: options.signal, onId }
        );
      } catch (error) {
        if (!(0, import_chunk_57G2423H.isRpcError)(error) || error.code !== import_chunk_KGV6S26L.STOPPING) throw error;
      } finally {
        this.#calls.delete(requestId);
      }
      await lost;
    }
  }
  async #open() {
    const daemon = await (0, import_chunk_NBNH5XBX.openDaemon)(this.#options);
    this.#options.workspace = daemon.workspace;
    const socket = await daemon.upgrade(import_chunk_KGV6S26L.GATEWAY_ROUTE, { agent: this.#options.agent, host: this.#options.host });
    const { peer, ended } = (0, import_chunk_ZXA3FTKP.streamPeer)(socket, socket, {
      limit: import_chunk_HGA3LSQY.MCP_MESSAGE_BYTES,
      onRequest: (_, { call, params }, { signal }) => this.#calls.get(call)?.onElicit?.(params, signal) ?? { action: "cancel" },
      onNotification: (method, { call, step, change }) => {
        if (method === "progress") this.#calls.get(call)?.onProgress?.(step);
        else if (method === "notice") this.#options.onNotice(change);
        else this.#options.onChange();
      }
    });
    this.#lost = ended.then(() => {
      peer.close(
        new import_chunk_HGA3LSQY.TenonError("daemon_lost", "tenon's daemon ended during the call.", { fix: "Call the tool again." })
      );
      this.#reconnect(RECONNECT_MS);
    });
    this.#daemon = daemon;
    this.#peer = peer;
    this.#socket = socket;
    if (this.#isClosed) socket.destroy();
    return peer;
  }
  /** Unprompted, so that the client hears of changes even while it makes no calls. */
  #reconnect(delayMs) {
    this.#peer = this.#connecting = void 0;
    if (this.#isClosed) return;
    setTimeout(() => this.connect().then(this.#options.onReconnect, () => {
    }), delayMs).unref();
  }
};
var GREETING_MS = 6e3;
var GatewayService = class {
  greeting = {
    serverInfo: { name: "tenon", version: import_chunk_HGA3LSQY.TENON_VERSION },
    capabilities: {
      tools: { listChanged: true },
      prompts: { listChanged: true },
      resources: { listChanged: true, subscribe: true },
      completions: {}
    }
  };
  changes = new import_chunk_57G2423H.ChangeFeed();
  upstream;
  tasks = { serve: (method, params) => this.upstream.lookUp("task", { method, params }) };
  #relay = new Relay();
  /** With a count, since each stream of the stateless revision subscribes for itself. */
  #subscriptions = /* @__PURE__ */ new Map();
  #nameLimit;
  /** By the name that the client knows. */
  #tools = /* @__PURE__ */ new Map();
  /** Of every name that was ever listed. The daemon waits for a tool that is starting, and says why one has gone. */
  #known = /* @__PURE__ */ new Map();
  #lastOffering;
  #isCheckDue = false;
  constructor({ nameLimit = import_chunk_KGV6S26L.NAME_ROOM, workspace, global, agent, host }) {
    this.#nameLimit = nameLimit;
    this.upstream = new Upstream({
      workspace,
      global,
      agent,
      host,
      onChange: () => this.#checkSoon(),
      onNotice: (change) => this.changes.emit(change),
      onReconnect: () => {
        this.#checkSoon();
        for (const list of ["prompts", "resources"]) this.changes.emit(list);
        void this.#sendSubscriptions();
      }
    });
  }
  /** A handshake is worth more than the rules, so one goes on without them when the daemon is slow or cannot start. */
  async instructions() {
    const asked = this.upstream.lookUp("instructions", {}).catch(() => void 0);
    const answer = await (0, import_chunk_4WONVAIY.within)(asked, GREETING_MS);
    return answer === import_chunk_4WONVAIY.TIMED_OUT ? void 0 : answer?.text;
  }
  async list(catalogue, era) {
    await this.#refresh(catalogue === "tools");
    if (catalogue !== "tools") return JSON.stringify((await this.upstream.lookUp("offers", { catalogue })).items);
    return JSON.stringify([...this.#tools].map(([name, tool]) => (0, import_chunk_LBAOA6DX.listedTool)({ ...tool, name }, era)));
  }
  tool(name) {
    const tool = this.#tools.get(name);
    return tool && (0, import_chunk_LBAOA6DX.listedTool)({ ...tool, name }, "modern");
  }
  async callTool(name, input, channel) {
    const { id, task } = this.#known.get(name) ?? await this.#findAfresh(name);
    const params = { id, input: (0, import_chunk_HGA3LSQY.isFields)(input) ? input : {} };
    if ((0, import_chunk_EFWETAM4.becomesTask)(name, task, channel)) {
      const answers = channel.supports?.("elicitation/create") === true;
      return this.upstream.request("startTask", { ...params, answers }).catch(import_chunk_KGV6S26L.asToolError);
    }
    return this.#relay.call(
      () => JSON.stringify(params),
      channel,
      (options) => this.upstream.request("call", params, options).catch(import_chunk_KGV6S26L.asToolError)
    );
  }
  getPrompt(name, args, channel) {
    const params = { name, args };
    return this.#relay.call(
      () => JSON.stringify(params),
      channel,
      (options) => this.upstream.lookUp("prompt", params, options)
    );
  }
  async readResource(uri, channel) {
    return (await this.#relay.call(
      () => uri,
      channel,
      (options) => this.upstream.lookUp("read", { uri }, options)
    )).contents;
  }
  async complete(params, { signal }) {
    return (await this.upstream.lookUp("complete", params, { signal })).values;
  }
  onSubscription(uri, step) {
    const count = (this.#subscriptions.get(uri) ?? 0) + step;
    if (count > 0) this.#subscriptions.set(uri, count);
    else this.#subscriptions.delete(uri);
    return this.#sendSubscriptions();
  }
  /** A failure is followed by a reconnection, which sends them again. */
  #sendSubscriptions() {
    return this.upstream.request("subscribe", { uris: [...this.#subscriptions.keys()] }).catch(() => {
    });
  }
  async #findAfresh(name) {
    await this.#refresh(true);
    const tool = this.#tools.get(name) ?? [...this.#tools.values()].find(({ id }) => id === name);
    if (tool) return tool;
    const all = [...this.#tools.values()];
    const withViews = new Set(all.flatMap(({ _meta, extension }) => _meta?.ui ? extension : []));
    const [own, rival] = all.filter((it) => it.name === name && withViews.has(it.extension));
    if (own && !rival) return own;
    throw new import_chunk_HGA3LSQY.TenonError("tool_not_found", `Unknown tool: ${name}. \`tenon list\` shows which extensions are active.`);
  }
  /** Many changes in one turn of the event loop cost one look. A failure is followed by a reconnection, which looks again. */
  #checkSoon() {
    if (this.#isCheckDue) return;
    this.#isCheckDue = true;
    setImmediate(() => {
      this.#isCheckDue = false;
      this.#refresh(false).catch(() => {
      });
    });
  }
  async #refresh(wait) {
    const offering = await this.upstream.list(wait);
    const text = JSON.stringify([offering.tools, offering.generations]);
    if (text === this.#lastOffering) return;
    this.#lastOffering = text;
    this.#tools = new Map(offering.tools.map((tool) => [(0, import_chunk_KGV6S26L.fitName)(tool.id, this.#nameLimit, tool.id), tool]));
    for (const [name, { id, task }] of this.#tools) this.#known.set(name, { id, task });
    this.changes.emit("tools");
  }
};
var DRAIN_MS = 5e3;
async function serveGateway(options) {
  const service = new GatewayService(options);
  const { peer, ended, flush } = (0, import_chunk_EFWETAM4.serveMcp)(service, process.stdin, process.stdout);
  service.upstream.connect().catch((error) => console.error(`tenon: ${(0, import_chunk_HGA3LSQY.toFailure)(error).message}`));
  if (await ended === "ended") await (0, import_chunk_4WONVAIY.within)(peer.idle(), DRAIN_MS);
  flush();
  service.upstream.close();
}
var SHORTEST_LIMIT = 16;
var mcp = async (_, flags) => {
  const nameLimit = (0, import_chunk_QZRRJPFN.integerFlag)("--max-name-length", flags.maxNameLength, 128);
  if (nameLimit !== void 0 && nameLimit < SHORTEST_LIMIT) {
    throw (0, import_chunk_QZRRJPFN.usageError)(`--max-name-length must be at least ${SHORTEST_LIMIT}.`, "Raise it.");
  }
  await serveGateway({ ...flags, workspace: flags.global ? void 0 : flags.workspace, nameLimit });
  return void 0;
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  mcp
});
