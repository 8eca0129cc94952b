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
  Api: () => Api,
  Repository: () => Repository,
  backoffMs: () => backoffMs,
  changesBetween: () => changesBetween,
  isOlder: () => isOlder,
  isRepositoryName: () => isRepositoryName,
  isStub: () => isStub,
  isUnansweredPost: () => isUnansweredPost,
  modelTextOf: () => modelTextOf,
  newestOf: () => newestOf,
  parseSource: () => parseSource,
  sourceIdentity: () => sourceIdentity,
  sourceText: () => sourceText,
  undeclaredServers: () => undeclaredServers
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_W5UOZDQ5 = require("./chunk-W5UOZDQ5.cjs");
var import_chunk_GZWGIXGE = require("./chunk-GZWGIXGE.cjs");
var import_chunk_SWDUBROD = require("./chunk-SWDUBROD.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_H6ZAPCLR = require("./chunk-H6ZAPCLR.cjs");
var import_chunk_VO4YPQCZ = require("./chunk-VO4YPQCZ.cjs");
var import_chunk_PJIKPPCT = require("./chunk-PJIKPPCT.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_promises = require("node:timers/promises");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_util = require("node:util");
var import_node_util2 = require("node:util");
var import_node_util3 = require("node:util");
var import_node_util4 = require("node:util");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_generation)();
var REDIRECTS = 10;
var SILENCE_MS = 3e4;
var SLOWEST_BYTES_PER_MS = 20;
async function exchange(request, credential) {
  const silence = new AbortController();
  const allowedMs = SILENCE_MS + (request.body?.bytes.length ?? 0) / SLOWEST_BYTES_PER_MS;
  const timer = setTimeout(() => silence.abort(new Error("it stopped answering")), allowedMs);
  let url = request.url;
  let token = credential?.token;
  try {
    for (let hops = 0; hops <= REDIRECTS; hops++) {
      if (url.origin !== credential?.origin) token = void 0;
      const response = await fetch(url, {
        method: request.method,
        headers: headersOf(request, token),
        // A Blob, because fetch takes over a plain buffer and a retry needs it again.
        body: request.body && new Blob([request.body.bytes]),
        redirect: "manual",
        signal: silence.signal
      });
      const { status, headers } = response;
      const location = status >= 300 && status < 400 ? headers.get("location") : null;
      if (!location) return { status, headers, body: await readBody(response, request.url, timer) };
      await response.body?.cancel();
      url = redirectTarget(url, location);
    }
    throw badRedirect(`${request.url.origin} redirected more than ${REDIRECTS} times.`);
  } catch (error) {
    if ((0, import_chunk_HGA3LSQY.isTenonError)(error)) throw error;
    const reason = (0, import_chunk_HGA3LSQY.messageOf)(error);
    throw new import_chunk_HGA3LSQY.TenonError("network_error", `The request to ${url.origin} failed or was cut short: ${reason}`, {
      fix: "Check the connection and GITHUB_API_URL, then run the same command again.",
      details: { method: request.method }
    });
  } finally {
    clearTimeout(timer);
    silence.abort();
  }
}
function headersOf({ accept, body }, token) {
  return {
    accept: accept ?? "application/vnd.github+json",
    // A server that labels a .tar.gz as gzip-encoded would have it unpacked on the way.
    ...accept && { "accept-encoding": "identity" },
    "user-agent": `tenon/${import_chunk_HGA3LSQY.TENON_VERSION}`,
    "x-github-api-version": "2022-11-28",
    ...body && { "content-type": body.type },
    ...token && { authorization: `Bearer ${token}` }
  };
}
function readBody(response, url, timer) {
  const name = `The download from ${url.origin}${url.pathname}`;
  (0, import_chunk_GZWGIXGE.checkPackedSize)(name, Number(response.headers.get("content-length")));
  return (0, import_chunk_GZWGIXGE.gathered)(name, response.body ?? [], () => timer.refresh());
}
function redirectTarget(from, location) {
  const to = new URL(location, from);
  if (to.protocol === "https:" || to.protocol === from.protocol) return to;
  throw badRedirect(`${from.origin} redirected to an unencrypted or unknown protocol, ${to.protocol}`);
}
function badRedirect(message) {
  return new import_chunk_HGA3LSQY.TenonError("redirect_refused", message, { fix: "Check GITHUB_API_URL and any proxy in front of it." });
}
var ATTEMPTS = 5;
var LONGEST_WAIT_MS = 12e4;
var FIRST_BACKOFF_MS = 250;
var LONGEST_BACKOFF_MS = 8e3;
var UNSTATED_LIMIT_MS = 6e4;
var Api = class {
  endpoint;
  report;
  wait;
  constructor(endpoint, { onProgress = () => {
  }, wait = import_promises.setTimeout } = {}) {
    this.endpoint = endpoint;
    this.report = onProgress;
    this.wait = wait;
  }
  async json(method, path, fields) {
    const body = fields && { type: "application/json", bytes: Buffer.from(JSON.stringify(fields)) };
    return parsedBody(await this.send({ method, url: new URL(this.endpoint.api + path), body }));
  }
  async list(path) {
    const items = [];
    const seen = /* @__PURE__ */ new Set();
    let bytes = 0;
    for (let next = `${this.endpoint.api}${path}?per_page=100`; next && !seen.has(next); ) {
      seen.add(next);
      const reply = await this.send({ method: "GET", url: new URL(next, this.endpoint.api) });
      bytes += reply.body.length + next.length;
      (0, import_chunk_GZWGIXGE.checkPackedSize)(`The list at ${path}`, bytes);
      const page = parsedBody(reply);
      if (!Array.isArray(page)) throw unexpectedReply("a list");
      items.push(...page);
      next = /<([^>]+)>;\s*rel="next"/.exec(reply.headers.get("link") ?? "")?.[1];
    }
    return items;
  }
  /** A POST that may have arrived is not sent again: its caller must read what came of it. */
  async send(request, origin = new URL(this.endpoint.api).origin) {
    const { token } = this.endpoint;
    for (let attempt = 0; ; attempt++) {
      let limitMs;
      try {
        const reply = await exchange(request, token ? { token, origin } : void 0);
        if (reply.status < 300) return reply;
        const message = (0, import_chunk_W5UOZDQ5.withoutToken)(this.endpoint, complaintIn(reply));
        limitMs = rateLimitMs(reply.status, reply.headers, message);
        throw limitMs === void 0 ? this.#refusal(request, reply.status, message) : this.#rateLimited(limitMs);
      } catch (error) {
        const mayRetry = limitMs === void 0 ? isPassing(error) && request.method !== "POST" : limitMs <= LONGEST_WAIT_MS;
        if (!(0, import_chunk_HGA3LSQY.isTenonError)(error) || !mayRetry || attempt + 1 === ATTEMPTS) throw error;
        const waitMs = Math.max(limitMs ?? 0, backoffMs(attempt));
        this.report(`${error.message} Trying again in ${(waitMs / 1e3).toFixed(1)} s.`);
        await this.wait(waitMs);
      }
    }
  }
  #refusal({ method, url }, status, message) {
    const access = this.endpoint.token ? "GITHUB_TOKEN must be valid and may need more rights: read access to the repository's contents to install, write access to publish." : "For a private repository, set GITHUB_TOKEN.";
    const [code, fix] = status >= 500 ? ["github_unavailable", "Run the same command again later."] : status === 404 ? ["github_not_found", `Check the repository's name. ${access}`] : status === 401 || status === 403 ? ["github_denied", access] : ["github_refused", "Correct what it names, then run the same command again."];
    return new import_chunk_HGA3LSQY.TenonError(
      code,
      `${url.host} answered ${status} to ${method} ${url.pathname}${message && `: ${message}`}.`,
      {
        fix,
        details: { status, method }
      }
    );
  }
  #rateLimited(waitMs) {
    const until = new Date(Date.now() + waitMs).toISOString().replace(/\.\d+/, "");
    return new import_chunk_HGA3LSQY.TenonError("rate_limited", `GitHub's rate limit is reached until ${until}.`, {
      fix: `Run the same command after that${this.endpoint.token ? "" : ", or set GITHUB_TOKEN for a higher limit"}.`
    });
  }
};
function isPassing(error) {
  return (0, import_chunk_HGA3LSQY.codeOf)(error) === "network_error" || (0, import_chunk_HGA3LSQY.codeOf)(error) === "github_unavailable";
}
function isUnansweredPost(error) {
  return isPassing(error) && (0, import_chunk_HGA3LSQY.isTenonError)(error) && error.details?.method === "POST";
}
function unlessMissing(error) {
  if ((0, import_chunk_HGA3LSQY.codeOf)(error) !== "github_not_found") throw error;
}
function unexpectedReply(expected) {
  return new import_chunk_HGA3LSQY.TenonError("github_unexpected", `The server's answer is not ${expected}.`, {
    fix: "Check that GITHUB_API_URL is the root of a GitHub or Gitea API, such as https://github.example.com/api/v3."
  });
}
function parsedBody({ body }) {
  return (0, import_chunk_PJIKPPCT.jsonIn)(body.toString());
}
function complaintIn(reply) {
  const body = parsedBody(reply);
  if (!(0, import_chunk_HGA3LSQY.isFields)(body)) return "";
  const particulars = (0, import_chunk_PJIKPPCT.listIn)(body.errors).map(
    (error) => (0, import_chunk_HGA3LSQY.isFields)(error) ? error.message ?? [error.field, error.code].join(" ").trim() : error
  );
  return [body.message, ...particulars].filter((part2) => typeof part2 === "string" && part2 !== "").join(": ").replace(/\.$/, "");
}
function backoffMs(attempt) {
  return Math.round(Math.min(FIRST_BACKOFF_MS * 2 ** attempt, LONGEST_BACKOFF_MS) * (1 + Math.random() / 2));
}
function rateLimitMs(status, headers, message) {
  if (status !== 403 && status !== 429) return void 0;
  const now = Date.parse(headers.get("date") ?? "") || Date.now();
  const after = headers.get("retry-after");
  const reset = headers.get("x-ratelimit-remaining") === "0" ? headers.get("x-ratelimit-reset") : null;
  let stated2 = Number.NaN;
  if (after) stated2 = /^[\d.]+$/.test(after) ? Number(after) * 1e3 : Date.parse(after) - now;
  else if (reset) stated2 = Number(reset) * 1e3 - now;
  if (!Number.isNaN(stated2)) return Math.max(stated2, 0);
  return status === 429 || /rate limit/i.test(message) ? UNSTATED_LIMIT_MS : void 0;
}
function isRepositoryName(text) {
  return /^\w[\w.-]*\/(?!\.+$)[\w.-]+$/.test(text);
}
function isStub(asset) {
  return (asset.state ?? "uploaded") !== "uploaded" || asset.size === 0;
}
var Repository = class {
  api;
  name;
  #path;
  constructor(api, name) {
    this.api = api;
    this.name = name;
    this.#path = `/repos/${name}`;
  }
  async fact(key) {
    const found = await this.api.json("GET", this.#path);
    if ((0, import_chunk_HGA3LSQY.isFields)(found) && typeof found[key] === "string") return found[key];
    throw unexpectedReply("a repository");
  }
  /** The only way to find a draft, which has no tag yet. */
  async releases() {
    return (await this.api.list(`${this.#path}/releases`)).map(asRelease);
  }
  /** `which` is an id, `latest` or `tags/<tag>`. */
  release(which) {
    return this.api.json("GET", `${this.#path}/releases/${which}`).then(asRelease, unlessMissing);
  }
  async create(fields) {
    return asRelease(await this.api.json("POST", `${this.#path}/releases`, fields));
  }
  async edit({ id }, fields) {
    return asRelease(await this.api.json("PATCH", `${this.#path}/releases/${id}`, fields));
  }
  /** Looks first, because another run may have published it since it was listed. */
  async deleteDraft({ id }) {
    if (!(await this.release(id))?.draft) return;
    await this.api.json("DELETE", `${this.#path}/releases/${id}`).catch(unlessMissing);
  }
  async assets({ id }) {
    return (await this.api.list(`${this.#path}/releases/${id}/assets`)).map(asAsset);
  }
  async upload(release, { name, bytes }) {
    const url = new URL(release.upload_url.replace(/\{.*$/, ""));
    if (!(0, import_chunk_W5UOZDQ5.isUploadHost)(this.api.endpoint, url)) {
      const message = `The release asks for uploads to ${url.origin}, which is not a host of ${this.api.endpoint.api}.`;
      throw new import_chunk_HGA3LSQY.TenonError("upload_host_refused", message, {
        fix: "Set GITHUB_API_URL to the address that the server gives for itself. The token is sent nowhere else."
      });
    }
    url.searchParams.set("name", name);
    const body = { type: "application/octet-stream", bytes };
    return asAsset(parsedBody(await this.api.send({ method: "POST", url, body }, url.origin)));
  }
  async deleteAsset(release, asset) {
    const under = asset.url ? "" : `/${release.id}`;
    await this.api.json("DELETE", `${this.#path}/releases${under}/assets/${asset.id}`).catch(unlessMissing);
  }
  /** Through the API where it can be, since only that address takes a token for a private repository. */
  async download(asset) {
    const url = new URL(asset.url ?? asset.browser_download_url);
    return (await this.api.send({ method: "GET", url, accept: "application/octet-stream" })).body;
  }
};
function asRelease(value) {
  if (!(0, import_chunk_HGA3LSQY.isFields)(value) || typeof value.id !== "number" || typeof value.tag_name !== "string") {
    throw unexpectedReply("a release");
  }
  return { ...value, assets: (0, import_chunk_PJIKPPCT.listIn)(value.assets).map(asAsset) };
}
function asAsset(value) {
  if (!(0, import_chunk_HGA3LSQY.isFields)(value) || typeof value.name !== "string") throw unexpectedReply("a release asset");
  return value;
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var FORMS = "Give a folder, an archive, github:owner/repo[@tag] or git:<url>[@ref][#subfolder].";
function parseSource(text, context) {
  const [, scheme, address = "", fragment] = /^(github|git):([^#]*)(?:#(.*))?$/s.exec(text) ?? [];
  const subdir = subfolder(fragment ?? context.subdir);
  if (scheme === "github") {
    const [repository, ref] = splitRef(address, 0, context.ref);
    if (!isRepositoryName(repository)) throw invalid(`"${repository}" is not of the form owner/repo.`);
    return { kind: "github", api: context.api(), repository, ref, asset: context.asset, subdir };
  }
  if (context.asset) throw invalid("--asset chooses among the files of a GitHub release.", "Leave it out.");
  if (scheme === "git") {
    const whole = address.startsWith("//") ? `git:${address}` : address;
    (0, import_chunk_W5UOZDQ5.checkGitUrl)(whole);
    const pathStart = /^[a-z+]+:\/\/[^/]*|^[^/:]+:/i.exec(whole)?.[0].length ?? 0;
    const [url, ref] = splitRef(whole, pathStart, context.ref);
    return { kind: "git", url: (0, import_chunk_W5UOZDQ5.isLocalPath)(url) ? (0, import_node_path.resolve)(context.cwd, url) : url, ref, subdir };
  }
  if (context.ref) throw invalid("A folder or an archive has only one version.", "Leave out --version.");
  return { ...localSource(text, context.cwd), subdir };
}
function sourceText(source) {
  if (source.plugin) return `${sourceText({ ...source, plugin: void 0 })} --plugin ${source.plugin}`;
  if ("path" in source) return source.subdir ? `${source.path} (${source.subdir})` : source.path;
  const address = source.kind === "git" ? source.url : source.repository;
  return `${source.kind}:${address}${source.ref ? `@${source.ref}` : ""}${source.subdir ? `#${source.subdir}` : ""}`;
}
function sourceIdentity(source) {
  if (source.plugin) return `${sourceIdentity({ ...source, plugin: void 0 })} --plugin ${source.plugin}`;
  const within2 = source.subdir ? `#${source.subdir}` : "";
  if (source.kind === "github") return `github:${source.api}/${source.repository.toLowerCase()}${within2}`;
  if (source.kind === "git") return `git:${source.url.replace(/(\.git)?\/*$/, "")}${within2}`;
  const folder = source.kind === "archive" || (0, import_chunk_SWDUBROD.hashInName)(source.path) ? (0, import_node_path.dirname)(source.path) : source.path;
  return `local:${(0, import_node_path.basename)(folder) === "dist" ? (0, import_node_path.dirname)(folder) : folder}${within2}`;
}
function checkedRef(ref) {
  if ((0, import_chunk_W5UOZDQ5.isRefName)(ref)) return ref;
  throw invalid(`"${ref}" is not the name of a tag, a branch or a commit.`);
}
function localSource(text, cwd) {
  const path = (0, import_node_path.resolve)(cwd, text);
  if (text !== "" && (0, import_node_fs.existsSync)(path)) {
    return { kind: (0, import_node_fs.statSync)(path).isDirectory() ? "folder" : "archive", path: (0, import_node_fs.realpathSync)(path) };
  }
  if (/^[a-z+]+:\/\/|^\w+@[\w.-]+:/i.test(text)) {
    (0, import_chunk_W5UOZDQ5.checkGitUrl)(text);
    throw invalid(`${text} does not say what kind of source it is.`, `For a repository, write git:${text}. ${FORMS}`);
  }
  const mayBeRepository = isRepositoryName(text.replace(/@.*/s, "")) && !/\.(t?gz|tar|zip|mcpb)$/.test(text);
  const onGitHub = mayBeRepository ? `For a GitHub release, write github:${text}. ` : "";
  throw new import_chunk_HGA3LSQY.TenonError("source_not_found", `There is no file or folder at "${text}".`, { fix: onGitHub + FORMS });
}
function splitRef(text, from, fallback) {
  const at = text.slice(from).search(/(?<!\/)@/);
  const ref = at < 0 ? fallback : text.slice(from + at + 1);
  return [at < 0 ? text : text.slice(0, from + at), ref === void 0 ? void 0 : checkedRef(ref)];
}
function subfolder(text) {
  const path = import_node_path.posix.normalize(text ?? "").replace(/\/$/, "");
  if (path === ".") return void 0;
  if (/^$|^\/|^\.\.(\/|$)|\\/.test(path)) {
    throw invalid(`The subfolder "${text}" is not inside the source.`, "Give a relative path such as plugins/hello.");
  }
  return path;
}
function invalid(message, fix = FORMS) {
  return new import_chunk_HGA3LSQY.TenonError("invalid_source", message, { fix });
}
function newestOf({ source }, ref) {
  if (source.kind === "github") return { ...source, ref: ref && checkedRef(ref) };
  if (source.kind === "git") return ref ? { ...source, ref: checkedRef(ref) } : source;
  if (!ref && (0, import_node_fs.existsSync)(source.path)) return source;
  const problem = ref ? "has only one version" : "is gone";
  throw new import_chunk_HGA3LSQY.TenonError("source_not_found", `It was installed from ${source.path}, which ${problem}.`, {
    fix: "Run `tenon install` with the path of the version that you want."
  });
}
function isOlder(version, than) {
  const [a, b] = [version, than].map((text) => /^v?(\d+)\.(\d+)\.(\d+)(-?)/.exec(text));
  if (!a || !b) return false;
  const difference = [1, 2, 3].map((part2) => Number(a[part2]) - Number(b[part2])).find(Boolean);
  return difference === void 0 ? a[4] === "-" && b[4] === "" : difference < 0;
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_variables)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_limits)();
var TYPES = ["string", "number", "boolean", "object", "array", "null"];
var FORMS_AT_MOST = 2e3;
function formsOf(schema, root) {
  let steps = 0;
  function expand(part2, depth) {
    if (depth > import_chunk_HGA3LSQY.NESTING_LEVELS || ++steps > FORMS_AT_MOST * 10) throw new RangeError("The schema is too deep.");
    if (part2 === false || (0, import_chunk_HGA3LSQY.isFields)(part2) && (0, import_node_util.isDeepStrictEqual)(part2.not, {})) return [];
    const { $ref, allOf: allOf2, anyOf, oneOf, ...own } = (0, import_chunk_HGA3LSQY.isFields)(part2) ? part2 : {};
    const target = targetOf($ref, root);
    const inner = (each) => expand(each, depth + 1);
    return [
      ...target === void 0 ? [] : [inner(target)],
      ...Array.isArray(allOf2) ? allOf2.map(inner) : [],
      ...[anyOf, oneOf].filter(Array.isArray).map((branches) => branches.flatMap(inner))
    ].reduce(inBoth, ownForms($ref !== void 0 && target === void 0 ? { ...own, $ref } : own));
  }
  return withValuesJoined(expand(schema, 0));
}
function stated({ rules }, keyword) {
  return rules.map((rule) => rule[keyword]).filter((value) => value !== void 0);
}
function withTargets(value, root) {
  const reached = /* @__PURE__ */ new Set([value]);
  for (const each of reached) {
    for (const [, reference = ""] of JSON.stringify(each ?? null).matchAll(/"\$ref":("(?:[^"\\]|\\.)*")/g)) {
      reached.add(targetOf(JSON.parse(reference), root));
    }
  }
  return [...reached];
}
function without(items, others) {
  const plain = new Set(others);
  return items.filter(
    (item) => typeof item === "object" ? !others.some((other) => (0, import_node_util.isDeepStrictEqual)(item, other)) : !plain.has(item)
  );
}
function targetOf(reference, root) {
  return typeof reference === "string" ? (0, import_chunk_HGA3LSQY.pointedAt)(unescape(reference), root) : void 0;
}
function ownForms({ type, enum: listed2, const: only, nullable, ...rule }) {
  const named = type === void 0 ? [...TYPES] : [type, nullable === true && "null"].flat();
  const all = only === void 0 ? listed2 : [only];
  return TYPES.flatMap((each) => {
    const isWhole = each === "number" && !named.includes(each) && named.includes("integer");
    if (!named.includes(each) && !isWhole) return [];
    const values = Array.isArray(all) ? all.filter((value) => typeOf(value) === each) : FEW_VALUES[each];
    return values?.length === 0 ? [] : [{ type: each, rules: isWhole ? [rule, { multipleOf: 1 }] : [rule], values }];
  });
}
var FEW_VALUES = { boolean: [true, false], null: [null] };
function typeOf(value) {
  return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
}
function inBoth(these, those) {
  if (these.length * those.length > FORMS_AT_MOST * TYPES.length) throw new RangeError("The schema is too wide.");
  return these.flatMap(
    (a) => those.flatMap((b) => {
      const values = a.values && b.values ? without(a.values, without(a.values, b.values)) : a.values ?? b.values;
      return a.type !== b.type || values?.length === 0 ? [] : [{ ...a, rules: [...a.rules, ...b.rules], values }];
    })
  );
}
function withValuesJoined(forms) {
  const joined = /* @__PURE__ */ new Map();
  for (const form of forms) {
    const limits = form.rules.flatMap(({ title: _, description: __, ...rule }) => Object.entries(rule));
    const key = form.values ? JSON.stringify([form.type, limits]) : form;
    const earlier = joined.get(key)?.values ?? [];
    joined.set(key, { ...form, values: form.values && [...earlier, ...without(form.values, earlier)] });
  }
  return [...joined.values()];
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var VALUES_NAMED = 8;
var NARROWS = { narrows: true, widens: false };
var WIDENS = { narrows: false, widens: true };
var BOTH = { narrows: true, widens: true };
var NEITHER = { narrows: false, widens: false };
function finding(text, effect) {
  return { path: "", text, ...effect };
}
function shown(value) {
  return JSON.stringify(value) ?? "none";
}
function limitFindings(old, now) {
  const limits = [...valueFindings(old, now), ...boundFindings(old, now), ...ruleFindings(old, now)];
  const differs = (read) => !(0, import_node_util3.isDeepStrictEqual)(read(old), read(now));
  const words = (form) => stated(form, "description").map(
    (text) => limits.length > 0 ? String(text).replace(/ ?\((at|above|below|matches|format|a) .*\)$/, "") : text
  ).filter(Boolean);
  const [was, is] = [old, now].map((form) => stated(form, "default")[0]);
  const notes = [
    differs(words) && "has another description",
    !(0, import_node_util3.isDeepStrictEqual)(was, is) && `has the default ${shown(is)}, where it had ${shown(was)}`,
    stated(now, "deprecated").includes(true) && !stated(old, "deprecated").includes(true) && "is now deprecated"
  ];
  return [...limits, ...notes.flatMap((text) => text ? finding(text, NEITHER) : [])];
}
function valueFindings({ values: before }, { values: after }) {
  if (!after) return before ? [finding(`is no longer limited to ${listed(before)}`, WIDENS)] : [];
  if (!before) return [finding(`is now limited to ${listed(after)}`, NARROWS)];
  const [gone, come] = [without(before, after), without(after, before)];
  return [
    ...gone.length > 0 ? [finding(`can no longer be ${listed(gone)}`, NARROWS)] : [],
    ...come.length > 0 ? [finding(`can now be ${listed(come)}`, WIDENS)] : []
  ];
}
function listed(values) {
  const rest = values.length > VALUES_NAMED ? [`${values.length - VALUES_NAMED} more`] : [];
  return [...values.slice(0, VALUES_NAMED).map(shown), ...rest].join(" or ");
}
var BOUNDS = {
  number: ["minimum", "maximum", "value"],
  string: ["minLength", "maxLength", "length"],
  array: ["minItems", "maxItems", "number of items"],
  object: ["minProperties", "maxProperties", "number of fields"]
};
function boundFindings(old, now) {
  const [least, most, what] = BOUNDS[old.type] ?? [];
  return [least, most].flatMap((keyword) => {
    if (!keyword) return [];
    const sign = keyword === least ? 1 : -1;
    const [was, is] = [boundOf(old, keyword, sign), boundOf(now, keyword, sign)];
    if ((0, import_node_util3.isDeepStrictEqual)(was, is)) return [];
    const words = ({ height, isOpen }) => Number.isFinite(height) ? `${height * sign}${isOpen ? " (exclusive)" : ""}` : "none";
    const text = `has a ${sign > 0 ? "minimum" : "maximum"} ${what} of ${words(is)}, where it had ${words(was)}`;
    const lifted = `no longer has a ${sign > 0 ? "minimum" : "maximum"} ${what} of ${words(was)}`;
    return finding(Number.isFinite(is.height) ? text : lifted, byTightness(was, is) < 0 ? NARROWS : WIDENS);
  });
}
function boundOf(form, keyword, sign) {
  const isNumber = form.type === "number";
  const isWhole = isNumber && stated(form, "multipleOf").includes(1);
  const bounds = form.rules.flatMap((rule) => {
    const exclusive = isNumber ? rule[sign > 0 ? "exclusiveMinimum" : "exclusiveMaximum"] : void 0;
    return [
      { limit: rule[keyword], isOpen: exclusive === true },
      { limit: exclusive, isOpen: true }
    ].flatMap(({ limit, isOpen }) => {
      if (typeof limit !== "number" || !isNumber && sign > 0 && limit === 0) return [];
      const height = limit * sign;
      if (isWhole && height === Number.MIN_SAFE_INTEGER) return [];
      if (!isWhole) return [{ height: height + 0, isOpen }];
      return [{ height: (isOpen ? Math.floor(height) + 1 : Math.ceil(height)) + 0, isOpen: false }];
    });
  });
  return bounds.sort(byTightness).at(-1) ?? { height: Number.NEGATIVE_INFINITY, isOpen: false };
}
function byTightness(a, b) {
  return a.height - b.height || Number(a.isOpen) - Number(b.isOpen);
}
var RULES = {
  string: { pattern: (value) => `match /${value}/`, format: (value) => `have the format ${value}` },
  number: { multipleOf: (value) => value === 1 ? "be a whole number" : `be a multiple of ${value}` },
  array: { uniqueItems: () => "have no item twice" }
};
function ruleFindings(old, now) {
  return Object.entries(RULES[old.type] ?? {}).flatMap(([keyword, words]) => {
    const implies = (one, other) => one === other || keyword === "multipleOf" && Number.isInteger(Number(one) / Number(other));
    const onlyIn = (form, other) => stated(form, keyword).filter((rule) => rule && !stated(other, keyword).some((each) => implies(each, rule)));
    return [
      ...onlyIn(now, old).map((rule) => finding(`must now ${words(rule)}`, NARROWS)),
      ...onlyIn(old, now).map((rule) => finding(`need no longer ${words(rule)}`, WIDENS))
    ];
  });
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_limits)();
var PAIRS_AT_MOST = 5e4;
var FINDINGS_AT_MOST = 100;
var TYPE_NAMES = {
  ...{ string: "a string", number: "a number", boolean: "a boolean" },
  ...{ object: "an object", array: "an array", null: "null" }
};
var UNJUDGED = [
  ...["$ref", "$dynamicRef", "not", "if", "then", "else", "contains", "minContains", "maxContains", "propertyNames"],
  ...["patternProperties", "dependencies", "dependentRequired", "dependentSchemas"],
  ...["unevaluatedItems", "unevaluatedProperties"]
];
function schemaDifferences(io, before, after) {
  if ((0, import_node_util4.isDeepStrictEqual)(before, after)) return [];
  try {
    const found = new Comparison(io, before, after).schemas(before, after);
    if (found.length === 0) return [{ detail: `The ${io}'s schema is written differently.` }];
    return found.map(({ path, text, ...effect }) => ({
      detail: `The ${io}${path && ` ${path.replace(/^\./, "")}`} ${text}.`,
      breaking: breaks(io, effect) || void 0
    }));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return [{ detail: `The ${io}'s schema changed, and is too involved to compare.`, breaking: true }];
  }
}
function breaks(io, { narrows, widens }) {
  return io === "input" ? narrows : widens;
}
var Comparison = class {
  #io;
  #before;
  #after;
  #compared = /* @__PURE__ */ new Map();
  #depth = 0;
  #pairs = 0;
  constructor(io, before, after) {
    this.#io = io;
    this.#before = before;
    this.#after = after;
  }
  schemas(before, after) {
    const key = JSON.stringify([before, after]);
    const known = this.#compared.get(key);
    if (known) return known;
    if (this.#areSame(before, after)) return [];
    if (++this.#depth > import_chunk_HGA3LSQY.NESTING_LEVELS) throw new RangeError("The schemas are too deep.");
    this.#compared.set(key, []);
    const found = this.#unions(formsOf(before, this.#before), formsOf(after, this.#after)).sort((a, b) => Number(breaks(this.#io, b)) - Number(breaks(this.#io, a))).slice(0, FINDINGS_AT_MOST);
    this.#compared.set(key, found);
    this.#depth--;
    return found;
  }
  #areSame(before, after) {
    return (0, import_node_util4.isDeepStrictEqual)(before, after) && (0, import_node_util4.isDeepStrictEqual)(withTargets(before, this.#before), withTargets(after, this.#after));
  }
  /** Each old form is held against the new one that loses least of it, and each new form against the old that it adds least to. */
  #unions(before, after) {
    const isUnion = [before, after].some((forms) => forms.filter(({ type }) => type === "object").length > 1);
    const oldTags = before.map((form) => isUnion ? tagsOf(form, this.#before) : /* @__PURE__ */ new Map());
    const newTags = after.map((form) => isUnion ? tagsOf(form, this.#after) : /* @__PURE__ */ new Map());
    const table = before.map(
      (old, row) => after.map(
        (now, column) => old.type === now.type && !areApart(oldTags[row], newTags[column]) ? this.#forms(old, now) : void 0
      )
    );
    const lost = before.map((form, row) => nearest(table[row] ?? [], "narrows") ?? nameOf(form, oldTags[row]));
    const gained = after.map((form, column) => {
      const candidates = table.map((row) => row[column]);
      return nearest(candidates, "widens") ?? nameOf(form, newTags[column]);
    });
    const [gone, come] = [lost, gained].map((side) => [...new Set((0, import_chunk_PJIKPPCT.textsIn)(side))].join(" or "));
    const types = gone && come ? [finding(`can no longer be ${gone}, and can now be ${come}`, BOTH)] : [gone && finding(`can no longer be ${gone}`, NARROWS), come && finding(`can now be ${come}`, WIDENS)];
    return merged([...types, ...lost.flat(), ...gained.flat()].filter((each) => typeof each === "object"));
  }
  #forms(old, now) {
    if (++this.#pairs > PAIRS_AT_MOST) throw new RangeError("The schemas are too large.");
    const unjudged = UNJUDGED.filter((keyword) => !this.#areSame(stated(old, keyword), stated(now, keyword)));
    return [
      ...limitFindings(old, now),
      ...unjudged.map((keyword) => finding(`has another "${keyword}" rule, whose effect was not worked out`, BOTH)),
      ...old.type === "object" ? [...this.#fields(old, now), ...this.#otherFields(old, now)] : [],
      ...old.type === "array" ? this.#items(old, now) : []
    ];
  }
  #fields(old, now) {
    const [before, after] = [fieldsOf(old), fieldsOf(now)];
    const [wasRequired, isRequired] = [requiredIn(old), requiredIn(now)];
    const ofRecord = stated(old, "additionalProperties").filter((schema) => (0, import_chunk_HGA3LSQY.isFields)(schema) && "type" in schema);
    const compare = (name) => {
      const [was, is] = [wasRequired.has(name), isRequired.has(name)];
      if (!after.has(name)) return [finding("is gone", BOTH)];
      const conditions = without(requiredWhen(after.get(name)), requiredWhen(before.get(name)));
      const cases = conditions.filter(
        ([tag, value]) => !was && (0, import_chunk_PJIKPPCT.listIn)((0, import_chunk_PJIKPPCT.fieldsIn)(before.get(tag))?.enum).includes(value)
      );
      const inCases = cases.map(([tag, value]) => finding(`is now required when ${tag} is ${shown(value)}`, NARROWS));
      if (!before.has(name)) {
        const added = is ? finding(this.#io === "input" ? "is new, and required" : "is new", NARROWS) : void 0;
        const asEntry = ofRecord.length > 0 ? this.schemas(allOf(ofRecord), after.get(name)) : [];
        return [added ?? finding("is new", NEITHER), ...inCases, ...asEntry];
      }
      const presence = is ? finding("is now required", NARROWS) : finding("is now optional", WIDENS);
      return [...was === is ? [] : [presence], ...inCases, ...this.schemas(before.get(name), after.get(name))];
    };
    return [.../* @__PURE__ */ new Set([...before.keys(), ...after.keys()])].flatMap((name) => within(`.${name}`, compare(name)));
  }
  #otherFields(old, now) {
    const [before = [], after = []] = [old, now].map((form) => stated(form, "additionalProperties"));
    const [wasClosed, isClosed] = [before.includes(false), after.includes(false)];
    if (!wasClosed && !isClosed) return within(".*", this.schemas(allOf(before), allOf(after)));
    if (wasClosed === isClosed) return [];
    return [isClosed ? finding("allows no other fields now", NARROWS) : finding("allows other fields now", NEITHER)];
  }
  #items(old, now) {
    const places = Math.max(...[...old.rules, ...now.rules].map((rule) => tupleIn(rule).length));
    return Array.from(
      { length: places + 1 },
      (_, at) => within(at < places ? `[${at}]` : "[]", this.schemas(itemOf(old, at), itemOf(now, at)))
    ).flat();
  }
};
function nearest(candidates, effect) {
  const weight = (found) => found.filter((each) => each[effect]).length;
  const [best] = candidates.filter((found) => !!found).sort((a, b) => weight(a) - weight(b) || a.length - b.length);
  return best?.filter((each) => each[effect] || !(each.narrows || each.widens)).map((each) => ({ ...each, ...NEITHER, [effect]: each[effect] }));
}
function merged(findings) {
  const byText = /* @__PURE__ */ new Map();
  for (const each of findings) {
    const key = `${each.path} ${each.text}`;
    const { narrows, widens } = byText.get(key) ?? NEITHER;
    byText.set(key, { ...each, narrows: narrows || each.narrows, widens: widens || each.widens });
  }
  return [...byText.values()];
}
function tagsOf(form, root) {
  const required = requiredIn(form);
  const tags = /* @__PURE__ */ new Map();
  for (const [name, schema] of form.type === "object" ? fieldsOf(form) : []) {
    const [only, ...others] = required.has(name) ? formsOf(schema, root) : [];
    if (only?.values && others.length === 0) tags.set(name, only.values);
  }
  return tags;
}
function areApart(these = /* @__PURE__ */ new Map(), those = /* @__PURE__ */ new Map()) {
  return [...these].some(([name, values]) => without(values, those.get(name) ?? values).length === values.length);
}
function nameOf({ type, values, rules }, tags = /* @__PURE__ */ new Map()) {
  const [name, [tag] = []] = [...tags].find(([, listed2]) => listed2.length === 1) ?? [];
  if (name) return `an object whose ${name} is ${shown(tag)}`;
  if (values && type !== "boolean") return values.map(shown).join(" or ");
  return rules.some(({ multipleOf }) => multipleOf === 1) ? "a whole number" : TYPE_NAMES[type];
}
function fieldsOf(form) {
  const fields = /* @__PURE__ */ new Map();
  for (const [name, schema] of stated(form, "properties").filter(import_chunk_HGA3LSQY.isFields).flatMap(Object.entries)) {
    fields.set(name, fields.has(name) ? allOf([fields.get(name), schema]) : schema);
  }
  for (const name of requiredIn(form)) {
    if (!fields.has(name)) fields.set(name, allOf(stated(form, "additionalProperties")));
  }
  return fields;
}
function requiredIn(form) {
  return new Set(stated(form, "required").flatMap(import_chunk_PJIKPPCT.textsIn));
}
function requiredWhen(schema) {
  const [, tag = "", values = ""] = /Required when (\S+) is (.*)\.$/.exec((0, import_chunk_PJIKPPCT.textIn)((0, import_chunk_PJIKPPCT.fieldsIn)(schema)?.description) ?? "") ?? [];
  return (values.match(/"(?:[^"\\]|\\.)*"|[-\d.]+|true|false/g) ?? []).map((value) => [tag, (0, import_chunk_PJIKPPCT.jsonIn)(value)]);
}
function tupleIn({ prefixItems, items }) {
  return (0, import_chunk_PJIKPPCT.listIn)(prefixItems ?? items);
}
function itemOf({ rules }, at) {
  const schemas = rules.map(
    (rule) => tupleIn(rule)[at] ?? (Array.isArray(rule.items) ? rule.additionalItems : rule.items)
  );
  return allOf(schemas.filter((schema) => schema !== void 0));
}
function allOf(schemas) {
  return schemas.length > 1 ? { allOf: schemas } : schemas[0] ?? {};
}
function within(step, findings) {
  return findings.map((each) => ({ ...each, path: step + each.path }));
}
var QUOTED_LENGTH = 60;
function packageDifferences(old, now) {
  const [was, is] = [old, now].map(({ declared }) => declared?.program?.platform);
  const [had = [], has = []] = [old, now].map(({ declared }) => (0, import_chunk_PJIKPPCT.textsIn)(declared?.targets));
  const wordsOf = (need) => need.replace(/[\d.]+/g, "");
  const asksMore = (need) => !old.needs?.some((met) => wordsOf(met) === wordsOf(need) && met.localeCompare(need, "en", { numeric: true }) >= 0);
  const dropped = has.length > 0 ? without(had, has) : [];
  return [
    ...breaksIf(old.name !== now.name, `It was named ${old.name}, so it is another extension to every host.`),
    ...noteIf(old.format !== now.format, `It was read in the ${old.format} format, and now in ${now.format}.`),
    ...breaksIf(dropped.length > 0, `It is no longer built for ${dropped.join(", ")}.`),
    ...breaksIf(is && !(0, import_node_util2.isDeepStrictEqual)(was, is), `It now runs only on ${Object.values(is ?? {}).join("-")}.`),
    ...without(now.needs ?? [], old.needs ?? []).flatMap((need) => judged(asksMore(need), `It now needs ${need}.`)),
    ...without(old.compozy?.provides ?? [], [...now.compozy?.provides ?? [], "tool.provider"]).flatMap(
      (provide) => judged(true, `It no longer provides ${provide}.`)
    )
  ];
}
function toolDifferences(old, now) {
  const scopes = without((0, import_chunk_PJIKPPCT.textsIn)(now.scopes), (0, import_chunk_PJIKPPCT.textsIn)(old.scopes));
  const flagsOf = ({ command }) => Object.keys(command?.flags ?? {});
  const isSameCommand = old.command?.verb === now.command?.verb;
  const breaks2 = {
    id: old.id !== now.id && "It has another id.",
    destructive: !old.destructive && now.destructive && "It is now destructive.",
    readOnly: old.readOnly && !now.readOnly && "It is no longer read-only.",
    requiresInteraction: !old.requiresInteraction && now.requiresInteraction && "It now needs a person to be there.",
    task: old.task !== "required" && now.task === "required" && "It now refuses a client that cannot take a task.",
    scopes: scopes.length > 0 && `A caller's token must now grant ${scopes.join(", ")}.`,
    command: isSameCommand ? without(flagsOf(old), flagsOf(now)).map((flag) => `Its command no longer takes --${flag}.`).join(" ") : old.command && `It is no longer the command ${old.command.verb}.`
  };
  const told = Object.keys(breaks2).filter((key) => breaks2[key]);
  const [before, after] = [(0, import_chunk_PJIKPPCT.fieldsIn)(old.outputSchema), (0, import_chunk_PJIKPPCT.fieldsIn)(now.outputSchema)];
  return [
    ...told.flatMap((key) => judged(true, String(breaks2[key]))),
    ...schemaDifferences("input", old.inputSchema, now.inputSchema),
    ...before && after ? schemaDifferences("output", before, after) : [],
    ...breaksIf(before && !after, "It no longer declares its output."),
    ...noteIf(!before && after, "It now declares its output."),
    ...memberDifferences(old, now, [...told, "inputSchema", "outputSchema"])
  ];
}
function promptDifferences(old, now) {
  const schemaOf = (prompt) => {
    const all = (0, import_chunk_PJIKPPCT.listIn)(prompt.arguments).filter(import_chunk_HGA3LSQY.isFields);
    return {
      type: "object",
      properties: Object.fromEntries(all.map(({ name, description }) => [name, { type: "string", description }])),
      required: all.filter(({ required }) => required).map(({ name }) => name)
    };
  };
  return [...schemaDifferences("input", schemaOf(old), schemaOf(now)), ...memberDifferences(old, now, ["arguments"])];
}
function resourceDifferences(old, now) {
  const isRetyped = old.mimeType !== void 0 && old.mimeType !== now.mimeType;
  return [
    ...breaksIf(isRetyped, `Its type was ${old.mimeType}, and is now ${now.mimeType ?? "not stated"}.`),
    ...memberDifferences(old, now, isRetyped ? ["mimeType"] : [])
  ];
}
function mustBeSet(setting) {
  return Boolean(setting.required) && setting.default === void 0;
}
function settingDifferences(old, now) {
  const [was, is] = [(0, import_chunk_VO4YPQCZ.expectedValue)(old), (0, import_chunk_VO4YPQCZ.expectedValue)(now)];
  const isPath = now.type === "file" || now.type === "directory";
  const takesAll = !is || !isPath && old.choices?.every((choice) => (0, import_chunk_VO4YPQCZ.typedValue)(now, choice) !== void 0);
  const isNeeded = !mustBeSet(old) && mustBeSet(now);
  return [
    ...breaksIf(isNeeded, "It must now be set."),
    ...was === is ? [] : judged(!takesAll, `It must be ${is ?? "text"}, where it was ${was ?? "any text"}.`),
    ...memberDifferences(old, now, ["type", "choices", ...isNeeded ? ["required"] : []])
  ];
}
function hookDifferences(old, now) {
  const [was, is] = [flattened(old), flattened(now)];
  const seesLess = is.toolKinds && (!was.toolKinds || without(was.toolKinds, is.toolKinds).length > 0);
  const nowRefuses = !(was.failClosed || was.required) && (is.failClosed || is.required);
  const told = [...seesLess ? ["toolKinds"] : [], ...nowRefuses ? ["failClosed", "required"] : []];
  const isTranslated = old.kind !== now.kind || was.dialect !== is.dialect;
  return [
    ...breaksIf(seesLess, `It now sees only these kinds of tool: ${is.toolKinds?.join(", ")}.`),
    ...breaksIf(nowRefuses, "Its failure now refuses the action."),
    ...isTranslated ? judged(false, "It is written in another dialect.") : memberDifferences(was, is, told)
  ];
}
function flattened(hook) {
  const { run, ...rest } = { run: void 0, ...hook };
  return { ...rest, ...run };
}
function componentDifferences(old, now) {
  return [
    ...memberDifferences(old.frontMatter, now.frontMatter),
    ...textDifferences(old.body, now.body),
    ...noteIf(old.path !== now.path, `It moved to ${now.path}.`)
  ];
}
function textDifferences(old, now) {
  return noteIf(old !== now, `Its text changed, from ${old.length} to ${now.length} characters.`);
}
function memberDifferences(old, now, told = []) {
  const [before, after] = [new Map(Object.entries(old)), new Map(Object.entries(now))];
  return without([.../* @__PURE__ */ new Set([...before.keys(), ...after.keys()])], told).flatMap((key) => {
    const [was, is] = [before.get(key), after.get(key)];
    const isQuoted = [was, is].every((value) => !(0, import_chunk_HGA3LSQY.isFields)(value) && shown(value).length <= QUOTED_LENGTH);
    const how = isQuoted ? `, from ${shown(was)} to ${shown(is)}` : "";
    return noteIf(!(0, import_node_util2.isDeepStrictEqual)(was, is), `Its ${key} changed${how}.`);
  });
}
function judged(isBreaking, detail) {
  return [{ detail, breaking: isBreaking || void 0 }];
}
function breaksIf(condition, detail) {
  return condition ? judged(true, detail) : [];
}
function noteIf(condition, detail) {
  return condition ? judged(false, detail) : [];
}
function changesBetween(before, after) {
  const [program] = after.servers.length > undeclaredServers(after).length ? after.servers : [];
  const whole = [
    ...packageDifferences(before, after),
    ...noteIf(
      program && undeclaredServers(before).includes(program.name) && !undeclaredServers(after).includes(program.name),
      `The server ${program?.name} did not declare its tools before, so one that it has lost or changed does not show.`
    )
  ];
  return [
    ...whole.length > 0 ? [explained({ kind: "package", name: after.name, change: "changed" }, whole)] : [],
    ...PARTS.flatMap((part2) => changesIn(part2, before, after))
  ];
}
function modelTextOf(pkg) {
  return sum(PARTS.flatMap(({ items, modelText }) => modelText ? items(pkg).map(([, item]) => modelText(item)) : []));
}
function undeclaredServers({ servers, declared }) {
  const [first] = servers;
  const hasProgram = declared && first?.transport === "stdio" && (first.protocol !== "mcp" || "program" in declared);
  return servers.slice(hasProgram ? 1 : 0).map(({ name }) => name);
}
var part = (definition) => definition;
var byName = (items = []) => items.map((item) => [item.name, item]);
var bare = (names) => names.map((name) => [name, true]);
var always = () => true;
var PARTS = [
  part({ kind: "permission", items: (pkg) => bare(pkg.compozy?.permissions ?? []) }),
  part({ kind: "server", items: (pkg) => byName(pkg.servers), changed: memberDifferences, isReliedOn: always }),
  part({ kind: "hook", items: (pkg) => byName(pkg.hooks), changed: hookDifferences, isReliedOn: always }),
  part({
    kind: "tool",
    items: (pkg) => byName(pkg.declared?.tools),
    added: ({ destructive }) => noteIf(destructive, "It is destructive."),
    changed: toolDifferences,
    isReliedOn: always,
    isServed: true,
    modelText: toolText
  }),
  part({
    kind: "prompt",
    items: (pkg) => byName(pkg.declared?.prompts),
    changed: promptDifferences,
    isReliedOn: always,
    isServed: true
  }),
  part({
    kind: "mcp_resource",
    items: ({ declared }) => [...declared?.resources ?? [], ...declared?.resourceTemplates ?? []].map((resource) => [
      (0, import_chunk_PJIKPPCT.textIn)("uri" in resource ? resource.uri : resource.uriTemplate) ?? resource.name,
      resource
    ]),
    changed: resourceDifferences,
    // A view's address is read from its tool each time.
    isReliedOn: (resource) => !("uri" in resource && String(resource.uri).startsWith("ui://")),
    isServed: true
  }),
  part({
    kind: "instructions",
    items: ({ declared }) => declared?.instructions ? [["for the model", String(declared.instructions)]] : [],
    changed: textDifferences,
    modelText: (text) => text.length
  }),
  part({
    kind: "setting",
    items: (pkg) => Object.entries(pkg.settings),
    added: (setting) => mustBeSet(setting) ? judged(true, "It must be set.") : [],
    changed: settingDifferences
  }),
  part({ kind: "variable", items: (pkg) => bare(without((0, import_chunk_HGA3LSQY.declaredVariables)(pkg), Object.keys(pkg.settings))) }),
  ...import_chunk_H6ZAPCLR.COMPONENT_KINDS.map(
    (kind) => part({
      kind,
      items: (pkg) => byName((0, import_chunk_H6ZAPCLR.componentsOf)(pkg, kind)),
      changed: componentDifferences,
      // Nobody asks for a rule by its name.
      isReliedOn: () => kind !== "rule",
      modelText: componentText
    })
  ),
  part({
    kind: "resource",
    items: ({ compozy }) => byName(compozy ? [...compozy.resources, ...compozy.bundles] : []),
    changed: memberDifferences,
    isReliedOn: always
  }),
  part({
    kind: "unread",
    items: ({ unread }) => bare(unread.map(({ path, key }) => key ? `${key} in ${path}` : path))
  }),
  part({
    kind: "file",
    items: ({ root }) => (0, import_chunk_5QLBZWZH.listTree)(root).map(({ path, mode }) => [path, [mode, (0, import_chunk_W5UOZDQ5.sha256)((0, import_node_fs2.readFileSync)((0, import_node_path2.join)(root, path)))]])
  })
];
function changesIn(part2, before, after) {
  const [old, now] = [grouped(part2.items(before)), grouped(part2.items(after))];
  const textOf = (items) => sum(items.map((item) => part2.modelText?.(item) ?? 0));
  const heirs = part2.isServed ? without(undeclaredServers(after), undeclaredServers(before)) : [];
  return [.../* @__PURE__ */ new Set([...now.keys(), ...old.keys()])].flatMap((name) => {
    const [was, is] = [old.get(name) ?? [], now.get(name) ?? []];
    const [gone, come] = [without(was, is), without(is, was)];
    if (was.length === is.length && gone.length + come.length === 0) return [];
    const change = was.length === 0 ? "added" : is.length === 0 ? "removed" : "changed";
    const row = { kind: part2.kind, name, change, model_text_delta: textOf(is) - textOf(was) || void 0 };
    const isLoss = is.length < was.length && gone.some((item) => part2.isReliedOn?.(item));
    if (change === "added") return explained(row, part2.added?.(is[0]) ?? []);
    if (change === "removed") {
      const doubt = `The server ${heirs.join(" or ")} may still offer it, which is known only once that runs.`;
      return { ...explained(row, heirs.length > 0 ? judged(isLoss, doubt) : []), breaking: isLoss || void 0 };
    }
    return explained(row, [
      ...was.length === is.length ? [] : judged(isLoss, `There were ${was.length} of this name, and now ${is.length}.`),
      ...gone.slice(0, come.length).flatMap((item, index) => part2.changed?.(item, come[index]) ?? [])
    ]);
  });
}
function explained(change, differences) {
  if (differences.length === 0) return change;
  const breaks2 = differences.filter(({ breaking }) => breaking);
  return {
    ...change,
    breaking: breaks2.length > 0 || void 0,
    detail: (breaks2.length > 0 ? breaks2 : differences).map(({ detail }) => detail).join(" "),
    differences: [...breaks2, ...differences.filter(({ breaking }) => !breaking)]
  };
}
function grouped(items) {
  const groups = /* @__PURE__ */ new Map();
  for (const [name, item] of items) groups.set(name, [...groups.get(name) ?? [], item]);
  return groups;
}
function toolText({ name, description, inputSchema }) {
  return `${name}${description ?? ""}${JSON.stringify(inputSchema)}`.length;
}
function componentText({ kind, name, description = "", body }) {
  return kind === "rule" ? body.length : name.length + description.length;
}
function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Api,
  Repository,
  backoffMs,
  changesBetween,
  isOlder,
  isRepositoryName,
  isStub,
  isUnansweredPost,
  modelTextOf,
  newestOf,
  parseSource,
  sourceIdentity,
  sourceText,
  undeclaredServers
});
