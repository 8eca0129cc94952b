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
  RemoteSession: () => RemoteSession
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_AVUTUAIS = require("./chunk-AVUTUAIS.cjs");
var import_chunk_GSEGUC22 = require("./chunk-GSEGUC22.cjs");
var import_chunk_73INLMIB = require("./chunk-73INLMIB.cjs");
var import_chunk_ICY32HSX = require("./chunk-ICY32HSX.cjs");
var import_chunk_YVLOQEMX = require("./chunk-YVLOQEMX.cjs");
var import_chunk_CX7K3SGA = require("./chunk-CX7K3SGA.cjs");
var import_chunk_4WONVAIY = require("./chunk-4WONVAIY.cjs");
var import_chunk_KRVGNNTP = require("./chunk-KRVGNNTP.cjs");
var import_chunk_57G2423H = require("./chunk-57G2423H.cjs");
var import_chunk_BFVSRII4 = require("./chunk-BFVSRII4.cjs");
var import_chunk_KZCALBPU = require("./chunk-KZCALBPU.cjs");
var import_chunk_PJIKPPCT = require("./chunk-PJIKPPCT.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var EARLY_MS = 6e4;
var SCOPE_CHARACTERS = 4096;
var TOKENS_HIDDEN = 8;
var Bearer = class {
  /** Set by a 401 that a login would mend. */
  wantsLogin = false;
  /** Set by a 403 that a login would mend. */
  wantedScope;
  /** The latest, which no error may repeat. */
  secrets = [];
  #server;
  #options;
  #through;
  #logins;
  constructor(server, options, through) {
    const dir = options.login?.dir;
    this.#server = server;
    this.#options = options;
    this.#through = through;
    this.#logins = dir === void 0 ? void 0 : new import_chunk_AVUTUAIS.Logins(dir);
  }
  /** A request that was refused for its token never ran, so it is sent once more after a refresh. */
  fetch = async (url, init) => {
    if (new URL(url).origin !== new URL(this.#server.url).origin) return this.#through(url, init);
    const grant = await this.#currentGrant();
    let response = await this.#send(url, init, grant);
    const renewed = response.status === 401 && grant && await this.#refresh(grant);
    if (renewed) {
      await response.body?.cancel();
      response = await this.#send(url, init, renewed);
    }
    if (response.status === 401 || response.status === 403) await this.#note(response, grant !== void 0);
    return response;
  };
  #send(url, init, grant) {
    if (!grant) return this.#through(url, init);
    this.#hide(grant);
    const headers = new Headers(init?.headers);
    headers.set("authorization", `Bearer ${grant.tokens.access_token}`);
    return this.#through(url, { ...init, headers });
  }
  #hide({ tokens, client }) {
    const added = [client.client_secret, tokens.refresh_token, tokens.access_token].flatMap((it) => it ?? []);
    this.secrets = [...this.secrets.filter((it) => !added.includes(it)), ...added].slice(-TOKENS_HIDDEN);
  }
  /** Read for each request, since a command or another connection may have changed it. */
  async #currentGrant() {
    const grant = (await this.#logins?.of(this.#server))?.grant;
    if (!grant?.tokens.refresh_token || grant.tokens.expires_in === void 0) return grant;
    const lifeMs = grant.tokens.expires_in * 1e3;
    const leftMs = grant.receivedAt + lifeMs - Date.now();
    if (leftMs > Math.min(EARLY_MS, lifeMs / 2)) return grant;
    return this.#refresh(grant).catch((error) => leftMs > 0 ? grant : Promise.reject(error));
  }
  /** Under the lock, because an issuer ends a grant whose refresh token is used twice. */
  async #refresh(stale) {
    this.#hide(stale);
    const login = await this.#logins?.change(this.#server, async ({ grant, ...rest }) => {
      if (!grant || grant.receivedAt !== stale.receivedAt) return { ...rest, grant };
      return { ...rest, grant: await (0, import_chunk_AVUTUAIS.withFetch)(this.#options.variables, (fetch) => (0, import_chunk_AVUTUAIS.refreshed)(grant, fetch)) };
    }).catch((cause) => Promise.reject(new Error("its login could not be refreshed", { cause })));
    return login?.grant;
  }
  async #note(response, isSignedIn) {
    const { error, scope, resourceMetadataUrl } = (0, import_chunk_AVUTUAIS.extractWWWAuthenticateParams)(response);
    const isConfigured = Object.keys(this.#server.headers ?? {}).some((name) => /^authorization$/i.test(name));
    if (response.status === 401) {
      this.wantsLogin = isSignedIn || !isConfigured && (resourceMetadataUrl !== void 0 || await this.#hasOAuth());
    } else {
      this.wantedScope = error === "insufficient_scope" && (isSignedIn || !isConfigured) ? scope ?? "" : void 0;
    }
    await this.#logins?.change(this.#server, ({ challenge, ...login }) => {
      const all = (0, import_chunk_AVUTUAIS.computeScopeUnion)(challenge?.scope, scope) ?? "";
      const metadata = resourceMetadataUrl?.href ?? challenge?.resourceMetadataUrl;
      return {
        ...login,
        challenge: { scope: all.length > SCOPE_CHARACTERS ? scope : all, resourceMetadataUrl: metadata }
      };
    });
  }
  /** A bare 401 may want an API key instead. Only the server's own origin is asked. */
  async #hasOAuth() {
    const { url } = this.#server;
    const found = await (0, import_chunk_AVUTUAIS.discoverOAuthProtectedResourceMetadata)(url, {}, this.#through).catch(() => (0, import_chunk_AVUTUAIS.discoverAuthorizationServerMetadata)(new URL(url).origin, { fetchFn: this.#through })).catch(() => void 0);
    return found !== void 0;
  }
};
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_limits)();
var RESERVED = /^(?:accept|connection|content-(?:length|type)|host|last-event-id|mcp-.*|transfer-encoding)$/i;
var LINE_FEED = 10;
var INTEGER_CHARACTERS = 64;
var INTEGERS_KEPT = 64 * 1024;
var STREAM_ENDED = -31999;
function transportFor({ name, transport, url, headers = {} }, integers, through) {
  if (!URL.canParse(url)) {
    throw new import_chunk_HGA3LSQY.TenonError("start_failed", `The URL of ${name} cannot be read.`, {
      fix: "Give a whole http or https URL."
    });
  }
  const Transport = transport === "sse" ? import_chunk_AVUTUAIS.SSEClientTransport : AnsweredTransport;
  const requestInit = { headers: configuredHeaders(headers) };
  const fetch = boundedFetch(through, integers);
  return new Transport(new URL(url), { requestInit, fetch, redirectPolicy: "same-origin" });
}
var AnsweredTransport = class extends import_chunk_AVUTUAIS.StreamableHTTPClientTransport {
  send(...[message, options]) {
    if (!(0, import_chunk_AVUTUAIS.isJSONRPCRequest)(message) || options?.onRequestStreamEnd) return super.send(message, options);
    const error = { code: STREAM_ENDED, message: "the response ended before the answer came" };
    const onRequestStreamEnd = () => this.onmessage?.({ jsonrpc: "2.0", id: message.id, error });
    return super.send(message, { ...options, onRequestStreamEnd });
  }
};
function configuredHeaders(configured) {
  const headers = new Headers();
  for (const [name, value] of Object.entries(configured)) {
    try {
      if (!RESERVED.test(name)) headers.set(name, value);
    } catch {
      throw new import_chunk_HGA3LSQY.TenonError("start_failed", `The header ${JSON.stringify(name)} cannot be sent over HTTP.`, {
        fix: "Take line breaks and characters beyond Latin-1 out of its name and value."
      });
    }
  }
  return headers;
}
var boundedFetch = (fetch, integers) => async (url, init) => {
  const response = await fetch(url, init);
  if (!response.body) return response;
  const isStream = response.headers.get("content-type")?.startsWith("text/event-stream");
  let held = 0;
  let tail = "";
  const meter = new TransformStream({
    transform(chunk, output) {
      const text = tail + Buffer.from(chunk).toString("latin1");
      tail = text.slice(-INTEGER_CHARACTERS);
      const found = text.match(/-?\d{16,}/g);
      if (found) integers.text = `${integers.text},${found},`.slice(-INTEGERS_KEPT);
      const lineEnd = isStream ? chunk.lastIndexOf(LINE_FEED) : -1;
      held = lineEnd < 0 ? held + chunk.length : chunk.length - lineEnd;
      if (held <= import_chunk_HGA3LSQY.MCP_MESSAGE_BYTES) output.enqueue(chunk);
      else output.error(new Error(`a message is larger than the limit of ${import_chunk_HGA3LSQY.MCP_MESSAGE_BYTES / 2 ** 20} MiB`));
    }
  });
  return new Response(response.body.pipeThrough(meter), response);
};
var REASON_LENGTH = 500;
var CHECK_SERVER = "Check that the server is running, and that its URL and transport are right.";
var CHECK_PROXY = "If your network needs a proxy, set HTTPS_PROXY.";
var RemoteFaults = class {
  #target;
  #route;
  #bearer;
  #redact;
  #advice;
  constructor(target, route, bearer, { redact = (text) => text, login }) {
    this.#target = target;
    this.#route = route;
    this.#bearer = bearer;
    this.#redact = (text) => redact((0, import_chunk_BFVSRII4.redactor)(bearer.secrets)(text));
    this.#advice = login?.advice ?? "Install or link it, and run `tenon login`.";
  }
  ofStart(error) {
    const cause = (0, import_chunk_HGA3LSQY.isTenonError)(error) && error.cause ? error.cause : error;
    const status = statusOf(cause);
    if (status !== 401 && status !== 403) {
      return this.#unreached("start_failed", `could not be reached: ${this.#reason(cause)}`);
    }
    const fix = "Give it a valid token through the host's settings.";
    return this.#loginWanted(cause) ?? this.#error("auth_failed", `refused the credentials (HTTP ${status})`, fix);
  }
  ofTimeout(ms) {
    return this.#unreached("start_timeout", `did not answer within ${ms / 1e3} s`);
  }
  /** The server refused one request, or answered it badly. */
  ofRequest(error) {
    if (error instanceof import_chunk_AVUTUAIS.ProtocolError) return new import_chunk_57G2423H.RpcError(error.code, this.#scrub(error.message), error.data);
    return new import_chunk_57G2423H.RpcError(import_chunk_57G2423H.INTERNAL_ERROR, this.#loginWanted(error)?.message ?? this.#reason(error));
  }
  lost(error) {
    return this.#loginWanted(error) ?? this.#unreached("connection_closed", `was lost: ${this.#reason(error)}`, error);
  }
  /** A copy of plain data, for a server that repeats its token when a tool fails. */
  withoutTokens(data) {
    const hide = (0, import_chunk_BFVSRII4.redactor)(this.#bearer.secrets);
    return JSON.parse(JSON.stringify(data), (_, value) => typeof value === "string" ? hide(value) : value);
  }
  /** Whether a request's failure means that the session must be opened anew. */
  isFatal(error) {
    const status = statusOf(error);
    if (status !== void 0) return [400, 401, 404, 502, 503].includes(status);
    if (error instanceof import_chunk_AVUTUAIS.SdkError)
      return [import_chunk_AVUTUAIS.SdkErrorCode.ConnectionClosed, import_chunk_AVUTUAIS.SdkErrorCode.NotConnected].includes(error.code);
    return !(error instanceof import_chunk_AVUTUAIS.ProtocolError) || error.code === STREAM_ENDED;
  }
  /** Whether the server turned a request away unread, for its session id. It should say 404, and many say 400. */
  isForgotten(error) {
    return statusOf(error) === 404 || statusOf(error) === 400 && /session/i.test((0, import_chunk_HGA3LSQY.messageOf)(error));
  }
  /** A status shows no fix, and nor does a tool's error, so the message itself has the command. */
  #loginWanted(error) {
    const { wantsLogin, wantedScope } = this.#bearer;
    const status = statusOf(error);
    if (status === 401 ? !wantsLogin : status !== 403 || wantedScope === void 0) return void 0;
    const scopes = wantedScope ? `the scopes "${this.#scrub(wantedScope).slice(0, REASON_LENGTH)}"` : "more scopes";
    const what = status === 401 ? "wants a login" : `wants a login with ${scopes}`;
    return this.#error("login_required", `${what}. ${this.#advice}`, void 0, error);
  }
  /** A status shows no fix, so the message itself names the variable. */
  #unreached(code, what, cause) {
    const { proxiedBy, unreadable } = this.#route;
    if (/self.signed cert|unable to (get|verify) .*cert/i.test(what)) {
      const said = `${what}. Neither Node nor NODE_EXTRA_CA_CERTS has the authority of that certificate`;
      const fix2 = "Set NODE_EXTRA_CA_CERTS to the whole path of a PEM file that holds the authority's certificate.";
      return this.#error(code, [said, ...unreadable].join(". "), fix2, cause);
    }
    if (!proxiedBy) return this.#error(code, what, `${CHECK_SERVER} ${CHECK_PROXY}`, cause);
    const fix = `Check ${proxiedBy} and the login in it, or add the server's host to NO_PROXY. ${CHECK_SERVER}`;
    return this.#error(code, `through the proxy in ${proxiedBy} ${what}`, fix, cause);
  }
  #error(code, what, fix, cause) {
    const url = this.#scrub(this.#target.url);
    return new import_chunk_HGA3LSQY.TenonError(code, `${this.#target.name} at ${url} ${what.replace(/\.?$/, ".")}`, { fix, cause });
  }
  #reason(error) {
    const causes = /* @__PURE__ */ new Set();
    for (let link = error; link && causes.size < 5; link = link instanceof Error ? link.cause : void 0) {
      if (![...causes].some((said) => said.includes((0, import_chunk_HGA3LSQY.messageOf)(link)))) causes.add((0, import_chunk_HGA3LSQY.messageOf)(link));
    }
    const status = statusOf(error);
    const reason = [...status ? [`HTTP ${status}`] : [], ...causes].join(": ");
    return this.#scrub(reason).replace(/\s+/g, " ").slice(0, REASON_LENGTH);
  }
  #scrub(text) {
    const words = Object.values(this.#target.headers ?? {}).flatMap((value) => value.split(/\s+/));
    const hidden = words.filter((word) => word.length >= 8).reduce((rest, word) => rest.replaceAll(word, "[REDACTED]"), text);
    return this.#redact(hidden.replace(/(https?:\/\/)(?:[^\s/@]*@)?([^\s?#]*)\S*/g, "$1$2"));
  }
};
function statusOf(error) {
  if (error instanceof import_chunk_AVUTUAIS.UnauthorizedError) return 401;
  if (error instanceof import_chunk_AVUTUAIS.InsufficientScopeError) return 403;
  if (error instanceof import_chunk_AVUTUAIS.SdkHttpError) return error.status;
  return error instanceof import_chunk_AVUTUAIS.SseError ? error.code : void 0;
}
var timeout = 2 ** 31 - 1;
var ANY_RESULT = { "~standard": { version: 1, vendor: "tenon", validate: (value) => ({ value }) } };
var RemoteSession = class {
  watchSourceKinds = [];
  closed;
  server = { capabilities: {} };
  offers;
  #target;
  #options;
  #startMs;
  #route;
  #bearer;
  #faults;
  #integers = { text: "" };
  #calls = /* @__PURE__ */ new Set();
  /** With those that the server has forgotten, while they have requests in flight. */
  #visits = /* @__PURE__ */ new Set();
  #visit;
  #markClosed = () => {
  };
  constructor(target, options, startMs) {
    this.#target = target;
    this.#options = options;
    this.#startMs = startMs;
    this.#route = new import_chunk_AVUTUAIS.NetworkPath(options.variables);
    this.#bearer = new Bearer(target, options, this.#route.fetch);
    this.#faults = new RemoteFaults(target, this.#route, this.#bearer, options);
    const line = {
      request: this.request,
      call: (method, params, call) => this.#during(call, (client, sending) => client.request({ method, params }, ANY_RESULT, sending)),
      listen: (filter, signal) => this.#visit.client.listen(filter, { signal })
    };
    this.offers = new import_chunk_YVLOQEMX.McpOffers(line, options.onToolsChanged);
    this.closed = new Promise((resolve) => {
      this.#markClosed = (message, wantsLogin) => resolve({ code: null, signal: null, message, wantsLogin });
    });
    this.#visit = this.#newVisit();
  }
  get tools() {
    return this.offers.tools;
  }
  get #isModern() {
    return this.#visit.client.getProtocolEra() === "modern";
  }
  async open() {
    const { signal } = this.#options;
    const opened = await (0, import_chunk_4WONVAIY.within)(this.#begin(this.#visit), this.#startMs, signal).catch(async (error) => {
      await this.#close();
      signal?.throwIfAborted();
      throw this.#faults.ofStart(error);
    });
    if (opened !== import_chunk_4WONVAIY.TIMED_OUT) return this;
    await this.#close();
    throw this.#faults.ofTimeout(this.#startMs);
  }
  request = (method, params, signal) => this.#send((client) => client.request({ method, params }, ANY_RESULT, { signal, timeout }), signal);
  callTool(name, input, call) {
    const inputSchema = { ...this.tools.find((tool) => tool.name === name)?.inputSchema, type: "object" };
    return this.#during(
      call,
      (client, sending) => client.callTool({ name, arguments: input }, { ...sending, toolDefinition: { name, inputSchema } })
    ).then((result) => (0, import_chunk_KRVGNNTP.exactResult)(result, this.#integers.text)).then(import_chunk_YVLOQEMX.toolResultOf).then((result) => result.isError ? this.#faults.withoutTokens(result) : result);
  }
  health(signal) {
    return (0, import_chunk_YVLOQEMX.healthyIfAnswered)(this.request(this.#isModern ? "server/discover" : "ping", {}, signal));
  }
  async stop({ graceMs = import_chunk_CX7K3SGA.DEFAULT_GRACE_MS } = {}) {
    const { transport } = this.#visit;
    if ("terminateSession" in transport) await (0, import_chunk_4WONVAIY.within)(transport.terminateSession(), graceMs).catch(() => {
    });
    await this.#close();
  }
  async #close(failure) {
    this.#markClosed(failure?.message ?? "The connection was closed.", failure?.code === "login_required");
    await Promise.allSettled([...[...this.#visits].map((visit) => this.#leave(visit)), this.#route.close()]);
  }
  #leave(visit) {
    visit.isOpen = false;
    this.#visits.delete(visit);
    return Promise.allSettled([visit.client.close(), visit.transport.close()]);
  }
  #newVisit() {
    const { workspace } = this.#options;
    const client = new import_chunk_AVUTUAIS.Client(import_chunk_YVLOQEMX.CLIENT_INFO, {
      capabilities: (0, import_chunk_YVLOQEMX.clientCapabilities)(workspace),
      versionNegotiation: { mode: this.#target.transport === "sse" ? "legacy" : "auto" }
    });
    client.fallbackNotificationHandler = async ({ method, params }) => this.offers.notified(method, params);
    client.setRequestHandler("elicitation/create", async ({ params }, { mcpReq }) => {
      const { action, content } = await (0, import_chunk_YVLOQEMX.elicit)((0, import_chunk_YVLOQEMX.newestCall)(this.#calls), params, mcpReq.signal);
      return { action, content };
    });
    if (workspace) client.setRequestHandler("roots/list", () => (0, import_chunk_YVLOQEMX.rootsOf)(workspace));
    const visit = { client, transport: transportFor(this.#target, this.#integers, this.#bearer.fetch), requests: 0 };
    this.#visits.add(visit);
    return visit;
  }
  async #begin(visit) {
    const { client } = visit;
    await client.connect(visit.transport, { timeout });
    this.#visit = visit;
    const capabilities = client.getServerCapabilities() ?? {};
    this.server = { info: client.getServerVersion(), capabilities, instructions: client.getInstructions() };
    await this.offers.start(capabilities, this.#isModern);
    visit.isOpen = true;
    client.onerror = (error) => {
      if (error instanceof import_chunk_AVUTUAIS.SseError) this.#lose(error);
      else if (/^Maximum reconnection attempts/.test(error.message) && visit.isOpen) this.#renew(visit).catch(() => {
      });
    };
  }
  #renew(old) {
    old.renewal ??= (0, import_chunk_4WONVAIY.within)(this.#begin(this.#newVisit()), this.#startMs).then((opened) => {
      if (opened === import_chunk_4WONVAIY.TIMED_OUT) throw new Error("it gave no new session in time");
      if (old.requests === 0) void this.#leave(old);
      this.offers.renewed();
    }).catch((error) => Promise.reject(this.#lose(error)));
    return old.renewal;
  }
  #during(options, send) {
    const call = { ...options };
    this.#calls.add(call);
    const sending = { signal: call.signal, onprogress: call.onProgress, timeout };
    return this.#send((client) => send(client, sending), call.signal).finally(() => this.#calls.delete(call));
  }
  /** A request that was turned away for its session never ran, so it is sent once more. No other is. */
  async #send(send, signal, isFirst = true) {
    const visit = this.#visit;
    visit.requests++;
    try {
      return await send(visit.client);
    } catch (error) {
      signal?.throwIfAborted();
      if (!this.#faults.isFatal(error)) throw this.#faults.ofRequest(error);
      const hasSession = "sessionId" in visit.transport && visit.transport.sessionId;
      if (!(isFirst && visit.isOpen && hasSession && this.#faults.isForgotten(error))) {
        throw visit.renewal ? this.#faults.lost(error) : this.#lose(error);
      }
    } finally {
      if (--visit.requests === 0 && visit !== this.#visit) void this.#leave(visit);
    }
    await (0, import_chunk_4WONVAIY.within)(this.#renew(visit), timeout, signal);
    return this.#send(send, signal, false);
  }
  #lose(error) {
    const failure = this.#faults.lost(error);
    void this.#close(failure);
    return failure;
  }
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  RemoteSession
});
