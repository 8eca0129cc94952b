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
  login: () => login,
  logout: () => logout
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_AVUTUAIS = require("./chunk-AVUTUAIS.cjs");
var import_chunk_WJMV3YKN = require("./chunk-WJMV3YKN.cjs");
var import_chunk_QABLVAQ3 = require("./chunk-QABLVAQ3.cjs");
var import_chunk_NBNH5XBX = require("./chunk-NBNH5XBX.cjs");
var import_chunk_GSEGUC22 = require("./chunk-GSEGUC22.cjs");
var import_chunk_QZRRJPFN = require("./chunk-QZRRJPFN.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_CIM3KGCD = require("./chunk-CIM3KGCD.cjs");
var import_chunk_ZGCWHV4I = require("./chunk-ZGCWHV4I.cjs");
var import_chunk_73INLMIB = require("./chunk-73INLMIB.cjs");
var import_chunk_ICY32HSX = require("./chunk-ICY32HSX.cjs");
var import_chunk_4WONVAIY = require("./chunk-4WONVAIY.cjs");
var import_chunk_3B2JPJ5A = require("./chunk-3B2JPJ5A.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_BFVSRII4 = require("./chunk-BFVSRII4.cjs");
var import_chunk_KZCALBPU = require("./chunk-KZCALBPU.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_readline = require("node:readline");
var import_node_events = require("node:events");
var import_node_http = require("node:http");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var LOOPBACK = "127.0.0.1";
var PATH = "/callback";
async function openCallback(port = 0) {
  const state = crypto.randomUUID();
  const answers = new import_node_events.EventEmitter();
  const offer = (address) => {
    const query = new URLSearchParams(/\?([^#\s]*)/.exec(address)?.[1]?.replace(/["'`>]$/, ""));
    const isAnswer = query.get("state") === state && (query.has("code") || query.has("error"));
    if (isAnswer) answers.emit("answer", query);
    return isAnswer;
  };
  const server = (0, import_node_http.createServer)(({ url = "" }, response) => {
    const isAnswer = url.startsWith(`${PATH}?`) && offer(url);
    response.writeHead(isAnswer ? 200 : 400, { "content-type": "text/plain; charset=utf-8", connection: "close" });
    response.end(
      isAnswer ? "You can close this page, and return to the terminal.\n" : "This is not the login that tenon waits for.\n"
    );
  });
  await (0, import_node_events.once)(server.listen(port, LOOPBACK), "listening").catch((error) => {
    throw new import_chunk_HGA3LSQY.TenonError("listen_failed", `Cannot listen on port ${port} for the login's answer: ${(0, import_chunk_HGA3LSQY.messageOf)(error)}`, {
      fix: "End the program that has the port, or choose another with --callback-port."
    });
  });
  return {
    url: `http://${LOOPBACK}:${server.address().port}${PATH}`,
    state,
    answer: (0, import_node_events.once)(answers, "answer").then(([query]) => query),
    offer,
    close: () => server.close().closeAllConnections()
  };
}
var PATIENCE_MINUTES = 10;
var REASON_LENGTH = 500;
var OFFLINE = "offline_access";
async function signIn(options) {
  const { server } = options;
  const logins = new import_chunk_AVUTUAIS.Logins(options.dir);
  const earlier = await logins.of(server);
  const port = options.port ?? earlier.ownClient?.port;
  const callback = await openCallback(port);
  const attempt = new Attempt(callback, options.client ?? earlier.ownClient?.information);
  try {
    requireTls(server.url, `The server ${server.name}`);
    const grant = await (0, import_chunk_AVUTUAIS.withFetch)(options.variables, (fetch) => authorize(attempt, earlier, options, fetch));
    const scope = attempt.authorizationUrl?.searchParams.get("scope") ?? void 0;
    const isOwn = grant.client.client_id === attempt.givenClient?.client_id;
    await logins.change(server, ({ url, challenge }) => ({
      ...{ url, grant, challenge: { resourceMetadataUrl: challenge?.resourceMetadataUrl } },
      scope: scopesIn(scope).join(" "),
      ownClient: isOwn ? { information: grant.client, port } : void 0
    }));
    return { issuer: grant.issuer.authorizationServerUrl, scopes: scopesIn(grant.tokens.scope ?? scope) };
  } catch (error) {
    throw (0, import_chunk_HGA3LSQY.isTenonError)(error) ? error : loginFailure(error, server, attempt);
  } finally {
    callback.close();
  }
}
async function signOut(dir, server, variables) {
  const ending = (await new import_chunk_AVUTUAIS.Logins(dir).forget(server)).map(async ([name, grant]) => ({
    server: name,
    revoked: await (0, import_chunk_AVUTUAIS.withFetch)(variables, (fetch) => (0, import_chunk_AVUTUAIS.revoke)(grant, fetch)).catch(() => false)
  }));
  return Promise.all(ending);
}
async function authorize(attempt, earlier, options, fetchFn) {
  const { challenge: { scope, resourceMetadataUrl } = {} } = earlier;
  const request = {
    serverUrl: earlier.url,
    scope: options.scope ?? (0, import_chunk_AVUTUAIS.computeScopeUnion)(earlier.scope, scope),
    resourceMetadataUrl: resourceMetadataUrl ? new URL(resourceMetadataUrl) : void 0,
    fetchFn
  };
  await (0, import_chunk_AVUTUAIS.auth)(attempt, request);
  const { authorizationUrl, discovery, callback } = attempt;
  if (!authorizationUrl || !discovery) throw new Error("the issuer gave no address to sign in at");
  requireTls(authorizationUrl, "The page to sign in at");
  await options.onAuthorize(authorizationUrl, callback.offer);
  const answer = await (0, import_chunk_4WONVAIY.within)(callback.answer, PATIENCE_MINUTES * 6e4, options.signal).catch(() => {
    throw new import_chunk_HGA3LSQY.TenonError("cancelled", "The login was cancelled, and nothing was stored.");
  });
  if (answer === import_chunk_4WONVAIY.TIMED_OUT) throw new Error(`no answer came within ${PATIENCE_MINUTES} minutes`);
  const { authorizationServerUrl, authorizationServerMetadata: metadata } = discovery;
  const iss = answer.get("iss") ?? void 0;
  const issParameterSupported = metadata?.authorization_response_iss_parameter_supported === true;
  (0, import_chunk_AVUTUAIS.validateAuthorizationResponseIssuer)({ iss, expectedIssuer: metadata?.issuer, issParameterSupported });
  const authorizationCode = answer.get("code");
  if (!authorizationCode) {
    throw new Error(
      `the issuer answered ${[answer.get("error"), answer.get("error_description")].filter(Boolean).join(": ")}`
    );
  }
  await (0, import_chunk_AVUTUAIS.auth)(attempt, { ...request, authorizationCode, iss });
  const { received: tokens, client, resource } = attempt;
  if (!tokens || !client) throw new Error("the issuer gave no token");
  const issuer = { authorizationServerUrl, authorizationServerMetadata: metadata };
  return { tokens, receivedAt: Date.now(), client, issuer, resource };
}
var Attempt = class {
  callback;
  givenClient;
  redirectUrl;
  clientMetadata;
  /** Whatever matters is thrown. */
  sdkLogger = { warn() {
  } };
  client;
  discovery;
  resource;
  authorizationUrl;
  received;
  #verifier = "";
  constructor(callback, client) {
    this.callback = callback;
    this.client = this.givenClient = client;
    this.redirectUrl = callback.url;
    this.clientMetadata = {
      client_name: "tenon",
      redirect_uris: [callback.url],
      grant_types: ["authorization_code", "refresh_token"],
      response_types: ["code"],
      token_endpoint_auth_method: "none"
    };
  }
  state() {
    return this.callback.state;
  }
  clientInformation() {
    return this.client;
  }
  saveClientInformation(client) {
    this.client = client;
  }
  discoveryState() {
    return this.discovery;
  }
  saveDiscoveryState(discovery) {
    this.discovery = discovery;
  }
  saveResourceUrl(resource) {
    this.resource = resource;
  }
  codeVerifier() {
    return this.#verifier;
  }
  saveCodeVerifier(verifier) {
    this.#verifier = verifier;
  }
  redirectToAuthorization(url) {
    this.authorizationUrl = url;
  }
  tokens() {
  }
  saveTokens(tokens) {
    this.received = tokens;
  }
};
function scopesIn(scope = "") {
  return scope.split(" ").filter((name) => name !== "" && name !== OFFLINE);
}
function requireTls(address, subject) {
  try {
    if (/^https?:$/.test((0, import_chunk_AVUTUAIS.assertSecureTokenEndpoint)(address).protocol)) return;
  } catch {
  }
  throw new import_chunk_HGA3LSQY.TenonError(
    "login_failed",
    `${subject} is neither https nor on this machine, so a login could be overheard.`,
    {
      fix: "Ask its operator for an https address."
    }
  );
}
function loginFailure(error, server, { discovery, client }) {
  const hide = (0, import_chunk_BFVSRII4.redactor)(client?.client_secret ? [client.client_secret] : []);
  const reason = hide((0, import_chunk_HGA3LSQY.messageOf)(error)).replace(/\s+/g, " ").slice(0, REASON_LENGTH);
  const failed = (what, fix) => new import_chunk_HGA3LSQY.TenonError("login_failed", `The login to ${server.name} failed: ${what.replace(/\.?$/, ".")}`, { fix });
  if (discovery && !discovery.resourceMetadata && !discovery.authorizationServerMetadata) {
    return failed("it publishes no OAuth metadata", "If it takes a fixed token, give it that in a header.");
  }
  if (error instanceof import_chunk_AVUTUAIS.RegistrationRejectedError || /dynamic client registration/.test(reason)) {
    return failed(
      `its issuer did not register tenon as a client. ${reason}`,
      "Register one there, with the redirect address http://127.0.0.1:<port>/callback, and pass --client-id and --callback-port."
    );
  }
  if (error instanceof import_chunk_AVUTUAIS.OAuthError && /^(invalid|unauthorized)_client$/.test(error.code)) {
    return failed(reason, "Give --client-id again, with that client's secret, if it has one, in TENON_CLIENT_SECRET.");
  }
  return failed(reason, "Check that the server and its issuer are running, and try again.");
}
(0, import_chunk_HGA3LSQY.init_error)();
async function logIn(daemon, target, options) {
  const { name } = target;
  const { dir, live, servers } = await daemon.request("GET /api/extensions/:name/logins", { name });
  if (!live) {
    throw new import_chunk_HGA3LSQY.TenonError("extension_unavailable", `${name} is not running, so its server has not been reached.`, {
      fix: `Approve or enable it first: see \`tenon status ${(0, import_chunk_FJEJGZF7.shellWord)(name)}\`.`
    });
  }
  const server = chosen(target, servers);
  if (server.url.includes(import_chunk_BFVSRII4.REDACTED)) {
    throw new import_chunk_HGA3LSQY.TenonError(
      "login_failed",
      `The address of ${server.name} holds a secret, which a login would tell its issuer.`,
      {
        fix: "Give it an address with no secret setting in it."
      }
    );
  }
  if (!server.connected) await reconnect(daemon, name, server.name);
  const granted = await signIn({ ...options, dir, server, variables: daemon.variables });
  return { server: server.name, ...granted, extension: await reconnect(daemon, name, server.name) };
}
async function logOut(daemon, target) {
  const { name, server } = target;
  const { dir, servers } = await daemon.request("GET /api/extensions/:name/logins", { name });
  if (server !== void 0) chosen(target, servers);
  const ended = await signOut(dir, server, daemon.variables);
  if (ended.length > 0) await reconnect(daemon, name, server);
  return ended;
}
async function reconnect(daemon, name, server) {
  return (await daemon.request("POST /api/extensions/:name/reconnect", { name, body: { server } })).extension;
}
function chosen({ name, server }, servers) {
  const [found, ...rivals] = servers.filter(
    (it) => server === void 0 ? servers.length === 1 || it.wants_login : it.name === server
  );
  if (found && rivals.length === 0) return found;
  const fix = `Name one of ${servers.map((it) => (0, import_chunk_FJEJGZF7.shellWord)(`${name}:${it.name}`)).join(", ")}.`;
  if (servers.length === 0) {
    throw new import_chunk_HGA3LSQY.TenonError("server_not_found", `${name} has no remote server, and only those take a login.`, {
      fix: `For a setting such as an API key, use \`tenon secrets set ${(0, import_chunk_FJEJGZF7.shellWord)(name)}\`.`
    });
  }
  if (server === void 0) throw new import_chunk_HGA3LSQY.TenonError("usage", `${name} has several remote servers.`, { fix });
  throw new import_chunk_HGA3LSQY.TenonError("server_not_found", `${name} has no remote server "${server}".`, { fix });
}
var login = async ([given = ""], flags, terminal) => {
  const target = targetIn(given);
  const { clientId } = flags;
  const secret = process.env.TENON_CLIENT_SECRET?.trim() || void 0;
  const port = (0, import_chunk_QZRRJPFN.integerFlag)("--callback-port", flags.callbackPort, 65535);
  let pasted;
  const result = await logIn(await (0, import_chunk_NBNH5XBX.openDaemon)(flags), target, {
    scope: flags.scopes?.trim(),
    client: clientId === void 0 ? void 0 : { client_id: clientId, client_secret: secret },
    port,
    signal: terminal.signal,
    async onAuthorize({ href }, offer) {
      const elsewhere = "With a browser on another machine, the last page will fail to load. Copy its address, and paste it here.";
      terminal.progress((0, import_chunk_GEWAQ7MX.lines)("To sign in, open:", (0, import_chunk_Y22JZESV.cyan)(href), (0, import_chunk_Y22JZESV.dim)(elsewhere)));
      pasted = (0, import_node_readline.createInterface)({ input: process.stdin }).on("line", (line) => {
        if (line.trim() === "" || offer(line)) return;
        terminal.progress(
          (0, import_chunk_Y22JZESV.yellow)("That is not this login's last page. Paste its whole address, with what follows the ?.")
        );
      });
      if (flags.open) await (0, import_chunk_QABLVAQ3.startBrowser)(href);
    }
  }).finally(() => pasted?.close());
  const { server, issuer, scopes, extension } = result;
  const trouble = extension.diagnostics?.find(({ field }) => field === server)?.message ?? extension.last_error;
  const refusal = extension.logins_needed?.find((needed) => needed.server === server);
  const human = (0, import_chunk_GEWAQ7MX.lines)(
    `${(0, import_chunk_Y22JZESV.green)("Signed in")} to ${(0, import_chunk_Y22JZESV.bold)(`${target.name}:${server}`)} at ${issuer}  ${(0, import_chunk_Y22JZESV.dim)((0, import_chunk_WJMV3YKN.renderOffer)(extension))}`,
    scopes.length > 0 && (0, import_chunk_Y22JZESV.dim)(`Scopes: ${scopes.join(" ")}`),
    refusal ? (0, import_chunk_Y22JZESV.yellow)(
      `The server still refuses the token. Run \`${refusal.command}\` once more, for what it asks now, or ask its operator which account it takes.`
    ) : trouble
  );
  return { data: result, human, failed: refusal !== void 0 };
};
var logout = async ([given = ""], flags) => {
  const target = targetIn(given);
  const ended = await logOut(await (0, import_chunk_NBNH5XBX.openDaemon)(flags), target);
  const said = ended.map(
    ({ server, revoked }) => (0, import_chunk_GEWAQ7MX.lines)(
      `Signed out of ${(0, import_chunk_Y22JZESV.bold)(`${target.name}:${server}`)}.`,
      !revoked && (0, import_chunk_Y22JZESV.dim)("The tokens are deleted here, but the issuer did not revoke them.")
    )
  );
  return { data: { signed_out: ended }, human: (0, import_chunk_GEWAQ7MX.lines)(...said) || `${given} was not signed in.` };
};
function targetIn(text) {
  if (/^https?:\/\//i.test(text)) {
    throw (0, import_chunk_QZRRJPFN.usageError)("This takes an extension's name, not an address.", "`tenon list` shows which ones need a login.");
  }
  const [name = "", ...server] = text.split(":");
  return { name, server: server.length > 0 ? server.join(":") : void 0 };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  login,
  logout
});
