import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  Logins,
  OAuthError,
  RegistrationRejectedError,
  assertSecureTokenEndpoint,
  auth,
  computeScopeUnion,
  revoke,
  validateAuthorizationResponseIssuer,
  withFetch
} from "./chunk-AVUTUAIS.js";
import {
  renderOffer
} from "./chunk-WJMV3YKN.js";
import {
  startBrowser
} from "./chunk-QABLVAQ3.js";
import {
  openDaemon
} from "./chunk-NBNH5XBX.js";
import "./chunk-GSEGUC22.js";
import {
  integerFlag,
  usageError
} from "./chunk-QZRRJPFN.js";
import {
  lines
} from "./chunk-GEWAQ7MX.js";
import {
  bold,
  cyan,
  dim,
  green,
  yellow
} from "./chunk-Y22JZESV.js";
import "./chunk-CIM3KGCD.js";
import "./chunk-ZGCWHV4I.js";
import "./chunk-73INLMIB.js";
import "./chunk-ICY32HSX.js";
import {
  TIMED_OUT,
  within
} from "./chunk-4WONVAIY.js";
import "./chunk-3B2JPJ5A.js";
import {
  shellWord
} from "./chunk-FJEJGZF7.js";
import {
  REDACTED,
  redactor
} from "./chunk-BFVSRII4.js";
import "./chunk-KZCALBPU.js";
import {
  TenonError,
  init_always_loaded,
  init_error,
  isTenonError,
  messageOf
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/use/login.ts
init_always_loaded();
import { createInterface } from "node:readline";

// packages/host/src/remote/login.ts
init_always_loaded();

// packages/client/src/oauth/sign-in.ts
init_always_loaded();
init_error();

// packages/client/src/oauth/callback.ts
init_always_loaded();
init_error();
import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
var LOOPBACK = "127.0.0.1";
var PATH = "/callback";
async function openCallback(port = 0) {
  const state = crypto.randomUUID();
  const answers = new EventEmitter();
  const offer = (address) => {
    const query = new URLSearchParams(/\?([^#\s]*)/.exec(address)?.[1]?.replace(/["'`>]$/, ""));
    const isAnswer = query.get("state") === state && (query.has("code") || query.has("error"));
    if (isAnswer) answers.emit("answer", query);
    return isAnswer;
  };
  const server = createServer(({ url = "" }, response) => {
    const isAnswer = url.startsWith(`${PATH}?`) && offer(url);
    response.writeHead(isAnswer ? 200 : 400, { "content-type": "text/plain; charset=utf-8", connection: "close" });
    response.end(
      isAnswer ? "You can close this page, and return to the terminal.\n" : "This is not the login that tenon waits for.\n"
    );
  });
  await once(server.listen(port, LOOPBACK), "listening").catch((error) => {
    throw new TenonError("listen_failed", `Cannot listen on port ${port} for the login's answer: ${messageOf(error)}`, {
      fix: "End the program that has the port, or choose another with --callback-port."
    });
  });
  return {
    url: `http://${LOOPBACK}:${server.address().port}${PATH}`,
    state,
    answer: once(answers, "answer").then(([query]) => query),
    offer,
    close: () => server.close().closeAllConnections()
  };
}

// packages/client/src/oauth/sign-in.ts
var PATIENCE_MINUTES = 10;
var REASON_LENGTH = 500;
var OFFLINE = "offline_access";
async function signIn(options) {
  const { server } = options;
  const logins = new Logins(options.dir);
  const earlier = await logins.of(server);
  const port = options.port ?? earlier.ownClient?.port;
  const callback = await openCallback(port);
  const attempt = new Attempt(callback, options.client ?? earlier.ownClient?.information);
  try {
    requireTls(server.url, `The server ${server.name}`);
    const grant = await withFetch(options.variables, (fetch) => authorize(attempt, earlier, options, fetch));
    const scope = attempt.authorizationUrl?.searchParams.get("scope") ?? void 0;
    const isOwn = grant.client.client_id === attempt.givenClient?.client_id;
    await logins.change(server, ({ url, challenge }) => ({
      ...{ url, grant, challenge: { resourceMetadataUrl: challenge?.resourceMetadataUrl } },
      scope: scopesIn(scope).join(" "),
      ownClient: isOwn ? { information: grant.client, port } : void 0
    }));
    return { issuer: grant.issuer.authorizationServerUrl, scopes: scopesIn(grant.tokens.scope ?? scope) };
  } catch (error) {
    throw isTenonError(error) ? error : loginFailure(error, server, attempt);
  } finally {
    callback.close();
  }
}
async function signOut(dir, server, variables) {
  const ending = (await new Logins(dir).forget(server)).map(async ([name, grant]) => ({
    server: name,
    revoked: await withFetch(variables, (fetch) => revoke(grant, fetch)).catch(() => false)
  }));
  return Promise.all(ending);
}
async function authorize(attempt, earlier, options, fetchFn) {
  const { challenge: { scope, resourceMetadataUrl } = {} } = earlier;
  const request = {
    serverUrl: earlier.url,
    scope: options.scope ?? computeScopeUnion(earlier.scope, scope),
    resourceMetadataUrl: resourceMetadataUrl ? new URL(resourceMetadataUrl) : void 0,
    fetchFn
  };
  await auth(attempt, request);
  const { authorizationUrl, discovery, callback } = attempt;
  if (!authorizationUrl || !discovery) throw new Error("the issuer gave no address to sign in at");
  requireTls(authorizationUrl, "The page to sign in at");
  await options.onAuthorize(authorizationUrl, callback.offer);
  const answer = await within(callback.answer, PATIENCE_MINUTES * 6e4, options.signal).catch(() => {
    throw new TenonError("cancelled", "The login was cancelled, and nothing was stored.");
  });
  if (answer === TIMED_OUT) throw new Error(`no answer came within ${PATIENCE_MINUTES} minutes`);
  const { authorizationServerUrl, authorizationServerMetadata: metadata } = discovery;
  const iss = answer.get("iss") ?? void 0;
  const issParameterSupported = metadata?.authorization_response_iss_parameter_supported === true;
  validateAuthorizationResponseIssuer({ iss, expectedIssuer: metadata?.issuer, issParameterSupported });
  const authorizationCode = answer.get("code");
  if (!authorizationCode) {
    throw new Error(
      `the issuer answered ${[answer.get("error"), answer.get("error_description")].filter(Boolean).join(": ")}`
    );
  }
  await auth(attempt, { ...request, authorizationCode, iss });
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
    if (/^https?:$/.test(assertSecureTokenEndpoint(address).protocol)) return;
  } catch {
  }
  throw new TenonError(
    "login_failed",
    `${subject} is neither https nor on this machine, so a login could be overheard.`,
    {
      fix: "Ask its operator for an https address."
    }
  );
}
function loginFailure(error, server, { discovery, client }) {
  const hide = redactor(client?.client_secret ? [client.client_secret] : []);
  const reason = hide(messageOf(error)).replace(/\s+/g, " ").slice(0, REASON_LENGTH);
  const failed = (what, fix) => new TenonError("login_failed", `The login to ${server.name} failed: ${what.replace(/\.?$/, ".")}`, { fix });
  if (discovery && !discovery.resourceMetadata && !discovery.authorizationServerMetadata) {
    return failed("it publishes no OAuth metadata", "If it takes a fixed token, give it that in a header.");
  }
  if (error instanceof RegistrationRejectedError || /dynamic client registration/.test(reason)) {
    return failed(
      `its issuer did not register tenon as a client. ${reason}`,
      "Register one there, with the redirect address http://127.0.0.1:<port>/callback, and pass --client-id and --callback-port."
    );
  }
  if (error instanceof OAuthError && /^(invalid|unauthorized)_client$/.test(error.code)) {
    return failed(reason, "Give --client-id again, with that client's secret, if it has one, in TENON_CLIENT_SECRET.");
  }
  return failed(reason, "Check that the server and its issuer are running, and try again.");
}

// packages/host/src/remote/login.ts
init_error();
async function logIn(daemon, target, options) {
  const { name } = target;
  const { dir, live, servers } = await daemon.request("GET /api/extensions/:name/logins", { name });
  if (!live) {
    throw new TenonError("extension_unavailable", `${name} is not running, so its server has not been reached.`, {
      fix: `Approve or enable it first: see \`tenon status ${shellWord(name)}\`.`
    });
  }
  const server = chosen(target, servers);
  if (server.url.includes(REDACTED)) {
    throw new TenonError(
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
  const fix = `Name one of ${servers.map((it) => shellWord(`${name}:${it.name}`)).join(", ")}.`;
  if (servers.length === 0) {
    throw new TenonError("server_not_found", `${name} has no remote server, and only those take a login.`, {
      fix: `For a setting such as an API key, use \`tenon secrets set ${shellWord(name)}\`.`
    });
  }
  if (server === void 0) throw new TenonError("usage", `${name} has several remote servers.`, { fix });
  throw new TenonError("server_not_found", `${name} has no remote server "${server}".`, { fix });
}

// packages/cli/src/verbs/use/login.ts
var login = async ([given = ""], flags, terminal) => {
  const target = targetIn(given);
  const { clientId } = flags;
  const secret = process.env.TENON_CLIENT_SECRET?.trim() || void 0;
  const port = integerFlag("--callback-port", flags.callbackPort, 65535);
  let pasted;
  const result = await logIn(await openDaemon(flags), target, {
    scope: flags.scopes?.trim(),
    client: clientId === void 0 ? void 0 : { client_id: clientId, client_secret: secret },
    port,
    signal: terminal.signal,
    async onAuthorize({ href }, offer) {
      const elsewhere = "With a browser on another machine, the last page will fail to load. Copy its address, and paste it here.";
      terminal.progress(lines("To sign in, open:", cyan(href), dim(elsewhere)));
      pasted = createInterface({ input: process.stdin }).on("line", (line) => {
        if (line.trim() === "" || offer(line)) return;
        terminal.progress(
          yellow("That is not this login's last page. Paste its whole address, with what follows the ?.")
        );
      });
      if (flags.open) await startBrowser(href);
    }
  }).finally(() => pasted?.close());
  const { server, issuer, scopes, extension } = result;
  const trouble = extension.diagnostics?.find(({ field }) => field === server)?.message ?? extension.last_error;
  const refusal = extension.logins_needed?.find((needed) => needed.server === server);
  const human = lines(
    `${green("Signed in")} to ${bold(`${target.name}:${server}`)} at ${issuer}  ${dim(renderOffer(extension))}`,
    scopes.length > 0 && dim(`Scopes: ${scopes.join(" ")}`),
    refusal ? yellow(
      `The server still refuses the token. Run \`${refusal.command}\` once more, for what it asks now, or ask its operator which account it takes.`
    ) : trouble
  );
  return { data: result, human, failed: refusal !== void 0 };
};
var logout = async ([given = ""], flags) => {
  const target = targetIn(given);
  const ended = await logOut(await openDaemon(flags), target);
  const said = ended.map(
    ({ server, revoked }) => lines(
      `Signed out of ${bold(`${target.name}:${server}`)}.`,
      !revoked && dim("The tokens are deleted here, but the issuer did not revoke them.")
    )
  );
  return { data: { signed_out: ended }, human: lines(...said) || `${given} was not signed in.` };
};
function targetIn(text) {
  if (/^https?:\/\//i.test(text)) {
    throw usageError("This takes an extension's name, not an address.", "`tenon list` shows which ones need a login.");
  }
  const [name = "", ...server] = text.split(":");
  return { name, server: server.length > 0 ? server.join(":") : void 0 };
}
export {
  login,
  logout
};
