import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  isEncodedFile,
  logRedactor,
  valueRedactor
} from "./chunk-4SHSAWAK.js";
import {
  Secrets,
  sharedSecrets
} from "./chunk-LGUZY4R6.js";
import {
  linkIdentity,
  linksFile,
  readLinks
} from "./chunk-RJF5N3DJ.js";
import {
  isHeaderValue,
  readServer
} from "./chunk-X2HMPFSE.js";
import {
  componentsOf
} from "./chunk-H6ZAPCLR.js";
import {
  resolveInside
} from "./chunk-E7FZES5X.js";
import {
  shortDigest
} from "./chunk-3B2JPJ5A.js";
import {
  shellWord
} from "./chunk-FJEJGZF7.js";
import {
  readSourceText
} from "./chunk-A3IY7BLL.js";
import {
  Field
} from "./chunk-TZV6VQH7.js";
import {
  SourceText
} from "./chunk-ELLUVDVO.js";
import {
  LOG_BYTES,
  TenonError,
  declaredVariables,
  init_always_loaded,
  init_error,
  init_json,
  init_limits,
  init_variables,
  instancePaths,
  isFields,
  toFailure
} from "./chunk-HGA3LSQY.js";

// packages/host/src/core/logins.ts
init_always_loaded();
import { realpathSync } from "node:fs";
import { dirname } from "node:path";

// packages/host/src/core/extension.ts
init_always_loaded();
init_error();
init_variables();

// packages/host/src/logs/instance-log.ts
init_always_loaded();

// packages/host/src/logs/ring.ts
init_always_loaded();
init_limits();
import { randomUUID } from "node:crypto";
var MOST_LINES = 32768;
var LogRing = class {
  epoch = randomUUID();
  // By sequence. A Map gives up its oldest entry without moving the rest.
  #entries = /* @__PURE__ */ new Map();
  #bytes = 0;
  #oldest = 1;
  #next = 1;
  /** The `sequence` that the next line will have. */
  get next() {
    return this.#next;
  }
  append(message, generationHash) {
    const entry = {
      sequence: this.#next++,
      timestamp: (/* @__PURE__ */ new Date()).toISOString(),
      message: cutToBytes(message, LOG_BYTES),
      generation_hash: generationHash,
      stream_epoch: this.epoch
    };
    this.#entries.set(entry.sequence, entry);
    this.#bytes += Buffer.byteLength(entry.message);
    while (this.#bytes > LOG_BYTES || this.#entries.size > MOST_LINES) {
      this.#bytes -= Buffer.byteLength(this.#entries.get(this.#oldest)?.message ?? "");
      this.#entries.delete(this.#oldest++);
    }
    return entry;
  }
  /** A cursor from another epoch reads from the start. */
  after(sequence, epoch = this.epoch) {
    const from = epoch === this.epoch ? sequence : 0;
    return [...this.#entries.values()].filter((entry) => entry.sequence > from);
  }
};
function cutToBytes(text, limit) {
  if (Buffer.byteLength(text) <= limit) return text;
  const bytes = new Uint8Array(limit);
  return Buffer.from(bytes.buffer, 0, new TextEncoder().encodeInto(text, bytes).written).toString();
}

// packages/host/src/logs/instance-log.ts
var ERROR_BYTES = 1024;
var InstanceLog = class {
  ring = new LogRing();
  #onEntry;
  // Earlier values stay, since a process that is still draining may print them.
  #secrets = /* @__PURE__ */ new Set();
  #redact = logRedactor([]);
  constructor(onEntry) {
    this.#onEntry = onEntry;
  }
  addSecrets(values) {
    if (values.every((value) => this.#secrets.has(value))) return;
    for (const value of values) this.#secrets.add(value);
    this.#redact = logRedactor([...this.#secrets]);
  }
  get secrets() {
    return [...this.#secrets];
  }
  /** Takes one process's stderr. */
  stream(generationHash) {
    return new LineGatherer((line) => this.write(line, generationHash));
  }
  write(line, generationHash) {
    this.#onEntry(this.ring.append(this.#redact(line), generationHash));
  }
  redact(text) {
    return this.#redact(text);
  }
  /** Redacted and cut to size. The middle goes, since a cause is usually named first or last. */
  redactError(text) {
    const redacted = this.#redact(text);
    if (Buffer.byteLength(redacted) <= ERROR_BYTES) return redacted;
    const half = (ERROR_BYTES - 8) / 2;
    const tail = [...cutToBytes([...redacted.slice(-half)].reverse().join(""), half)].reverse().join("");
    return `${cutToBytes(redacted, half)}
\u2026
${tail}`;
  }
  /** A copy of plain data with every string in it redacted. */
  redactSecretsIn(data) {
    const [redact, { secrets }] = [this.#redact, this];
    return JSON.parse(JSON.stringify(data), function(name, value) {
      if (typeof value !== "string") return value;
      return isEncodedFile(this, name) ? valueRedactor(secrets)(value) : redact(value);
    });
  }
};
var LINE_BYTES = 1024 * 1024;
var LineGatherer = class {
  #onLine;
  #line = "";
  #bytes = 0;
  constructor(onLine) {
    this.#onLine = onLine;
  }
  push(chunk) {
    for (let start = 0; start < chunk.length; ) {
      const lineFeed = chunk.indexOf("\n", start);
      const part = chunk.slice(start, lineFeed === -1 ? void 0 : lineFeed + 1);
      this.#bytes += Buffer.byteLength(part);
      this.#line = this.#bytes > LINE_BYTES ? "" : this.#line + part;
      if (lineFeed !== -1) this.flush();
      start += part.length;
    }
  }
  /** Gives up an unfinished line. Call it when the stream ends. */
  flush() {
    const line = this.#bytes > LINE_BYTES ? `[a line of ${this.#bytes} bytes was left out: the limit is 1 MiB]
` : this.#line;
    this.#line = "";
    this.#bytes = 0;
    if (line !== "") this.#onLine(line);
  }
};

// packages/host/src/core/credentials.ts
init_always_loaded();
init_error();
init_json();

// packages/host/src/core/overrides.ts
init_always_loaded();
var UNSUPPORTED = {
  deferred: ["Deferred tools are not supported: every tool is always listed.", "Remove the key."],
  oauth: ["OAuth is not configured here.", "Remove the key, and sign in with `tenon login`."],
  isolation: [
    "Isolation is not supported: the plugin runs with your own rights.",
    "Remove the key, and enable only plugins that you trust."
  ]
};
function configure(pkg, id, entry, issues) {
  const table = new Field(new SourceText("config.toml", "", issues), {}, void 0, ["plugins", "entries", id]);
  const servers = new Map(pkg.servers.map((server) => [server.name, server]));
  for (const [name, override] of Object.entries(entry.overrides ?? {})) {
    const { source, path } = table.get("mcp_overrides").get(name);
    const { deferred, oauth, ...fields } = override;
    const given = new Field(source, fields, void 0, path);
    if (deferred !== void 0) reportUnsupported(given, "deferred");
    if (oauth !== void 0) reportUnsupported(given, "oauth");
    servers.set(name, overridden(name, servers.get(name), given, pkg.root));
  }
  if (entry.wantsIsolation) reportUnsupported(table, "isolation");
  for (const name of Object.keys(entry.tokenFiles ?? {})) {
    if ((servers.get(name)?.transport ?? "stdio") !== "stdio") continue;
    const message = `The plugin has no remote server named "${name}", so this token is not used.`;
    table.get("mcp_bearer_token_files").get(name).warn("server-unknown", message, "Name a server of its mcp.json.");
  }
  for (const name of entry.skillNames?.filter(
    (wanted) => !componentsOf(pkg, "skill").some((skill) => skill.name === wanted)
  ) ?? []) {
    table.get("skill_names").warn("skill-unknown", `The plugin has no skill named "${name}".`, "Name one of its skills.");
  }
  return {
    ...pkg,
    servers: [...servers.values()].filter((server) => server !== void 0),
    components: pkg.components.filter(
      ({ kind, name }) => kind !== "skill" || (entry.skillNames?.includes(name) ?? true)
    )
  };
}
function overridden(name, server, override, root) {
  const fields = override.value;
  const isStdio = server?.transport === "stdio";
  if (!server || fields.type !== void 0 && fields.type === "stdio" !== isStdio)
    return readServer(name, override, root);
  const filler = { type: server.transport, ...isStdio ? { command: "x" } : { url: "https://localhost" } };
  const read = readServer(name, new Field(override.source, { ...filler, ...fields }, void 0, override.path), root);
  if (!read) return void 0;
  const changes = Object.fromEntries(Object.entries(read).filter(([key]) => key in fields));
  if (server.transport === "stdio") return { ...server, ...changes, env: { ...server.env, ...changes.env } };
  const transport = read.transport;
  return { ...server, ...changes, transport, headers: withHeaders(server.headers ?? {}, changes.headers ?? {}) };
}
function withHeaders(base, over) {
  const replaced = new Set(Object.keys(over).map((name) => name.toLowerCase()));
  return { ...Object.fromEntries(Object.entries(base).filter(([name]) => !replaced.has(name.toLowerCase()))), ...over };
}
function reportUnsupported(table, key) {
  const [message = "", fix = ""] = UNSUPPORTED[key] ?? [];
  table.get(key).warn("unsupported", message, fix);
}

// packages/host/src/core/credentials.ts
var REFERENCE = /\$\{(?:([A-Za-z_]\w*)\})?/g;
function credentialVariables({ overrides = {} }) {
  const text = JSON.stringify(Object.values(overrides).map(({ headers }) => headers));
  return Array.from(text.matchAll(REFERENCE)).flatMap(([, name]) => name ?? []);
}
function withCredentials(server, entry, dataDir, variables) {
  if (server.transport === "stdio") return { server, secrets: [] };
  const secrets = [];
  const configured = entry.overrides?.[server.name]?.headers;
  const expanded = Object.entries(isFields(configured) ? configured : {}).map(([header, template]) => {
    const value = String(template).replace(REFERENCE, (_, name) => {
      const secret = resolveReference(name, header, variables);
      secrets.push(secret);
      return secret;
    });
    if (/auth|token|key|secret|cookie/i.test(header)) secrets.push(value.replace(/^(Bearer|Basic) +/i, ""));
    return [header, value];
  });
  let headers = withHeaders(server.headers ?? {}, Object.fromEntries(expanded));
  const tokenFile = Object.entries(entry.tokenFiles ?? {}).find(([name]) => name === server.name)?.[1];
  if (tokenFile !== void 0) {
    const token = readToken(dataDir, tokenFile);
    secrets.push(token);
    headers = withHeaders(headers, { Authorization: `Bearer ${token}` });
  }
  return { server: { ...server, headers }, secrets };
}
function resolveReference(name, header, variables) {
  if (name === void 0)
    throw unusable(`The header ${header} has a \${ that starts no \${NAME}.`, "Correct it in mcp_overrides.");
  const value = variables[name];
  if (!value)
    throw unusable(`The header ${header} needs the variable ${name}, which is unset or empty.`, `Export ${name}.`);
  if (isHeaderValue(value)) return value;
  throw unusable(`The variable ${name} holds a character that no header may hold.`, "Remove its line breaks.");
}
function readToken(dataDir, path) {
  const file = resolveInside(dataDir, path);
  const fix = `Save the token, alone, in a file under ${dataDir}.`;
  if (file === void 0) throw unusable(`The token file ${path} leads outside the plugin's data folder.`, fix);
  const issues = [];
  const token = readSourceText(file, { path, issues })?.text.trim();
  if (token === void 0) throw unusable(`The token file ${file} cannot be read. ${issues[0]?.message}`, fix);
  if (/^[\x21-\x7e]+$/.test(token)) return token;
  throw unusable(`The token file ${file} ${token ? "holds more than one word of ASCII" : "is empty"}.`, fix);
}
function unusable(message, fix) {
  return new TenonError("credential_unusable", `${message} ${fix}`);
}

// packages/host/src/core/extension.ts
function pathsOf(home, { name, kind, identity }) {
  return instancePaths(home, `${name.replace(/[^\w.-]+/g, "-").slice(0, 64)}-${shortDigest(16, kind, identity)}`);
}
var HostedExtension = class {
  source;
  name;
  log;
  secrets;
  dataDir;
  loginsDir;
  enabled;
  /** The last good release, whether or not it runs now. */
  release;
  setback;
  /** Why the release's files cannot be used. */
  loadFailure;
  /** What laying its entry over its package found. */
  issues = [];
  /** Set once it has written to stderr faster than its log can hold. */
  hasFlooded = false;
  /** The variables of the command that activated it, for clients that have no value. They are held in memory only. */
  activation = {};
  /** Set while its project is being watched. */
  spare;
  #host;
  #pkg;
  constructor(host, source, release, enabled) {
    const paths = pathsOf(host.home, source);
    this.#host = host;
    this.source = source;
    this.name = source.name;
    this.release = release;
    this.enabled = enabled;
    this.dataDir = source.dataDir ?? paths.data;
    this.loginsDir = paths.logins;
    this.secrets = new Secrets(paths.secrets);
    this.log = new InstanceLog((entry) => host.logged(this, entry));
  }
  /** Read on first use. Undefined when there is no release or it cannot be loaded. */
  get pkg() {
    return this.#pkg ?? (this.loadFailure ? void 0 : this.load());
  }
  /** What config.toml says of it. */
  get entry() {
    return this.#host.entryOf(this.source);
  }
  get runsHooks() {
    return this.entry.allowHooks ?? !this.source.unattended;
  }
  /** A release's package, as the entry shapes it. */
  read(release, issues = []) {
    return configure(release.load(), this.name, this.entry, issues);
  }
  /** Checks and reads its release again. A failure is kept in `loadFailure`. */
  load() {
    try {
      const issues = [];
      if (this.release) this.adopt(this.release, this.read(this.release, issues), issues);
      return this.#pkg;
    } catch (error) {
      this.loadFailure = toFailure(error);
      return void 0;
    }
  }
  adopt(release, pkg, issues = []) {
    this.release = release;
    this.#pkg = pkg;
    this.issues = issues;
    this.loadFailure = void 0;
  }
  /** The variables that a client may hand over for it. */
  wanted(pkg = this.pkg) {
    return [...pkg ? declaredVariables(pkg) : [], ...credentialVariables(this.entry)];
  }
  sourcesOf({ variables, activation }) {
    const sharesValues = this.source.unattended && this.pkg?.format === "tenon";
    const shared = sharesValues && sharedSecrets(this.#host.home, this.pkg?.name ?? "").values();
    return { variables, activation, stored: { ...shared, ...this.secrets.values() } };
  }
  /** Whether an agent may use it at all, and if they are named, one of its tools or servers. */
  allows(agent, { id, server } = {}) {
    if (agent === void 0) return true;
    const { tools, servers } = this.#host.config.plugins.agents.get(agent) ?? {};
    const admits = (list, item) => !list || !item || list.includes(item);
    return admits(this.entry.agents, agent) && admits(tools, id) && admits(servers, server && `${this.name}:${server}`);
  }
};

// packages/host/src/core/logins.ts
function loginCommand(extension, { servers }, server) {
  const isOnly = servers.filter(({ transport }) => transport !== "stdio").length === 1;
  return `tenon login ${shellWord(isOnly ? extension : `${extension}:${server.name}`)}`;
}
function loginsNeeded({ deployment, name }) {
  return deployment?.supervisors.filter(({ state }) => state === "locked").map(({ server }) => ({ server: server.name, command: loginCommand(name, deployment.pkg, server) }));
}
function projectLogin(home, pkg, server) {
  const project = dirname(dirname(realpathSync(pkg.root)));
  const link = readLinks(linksFile(home)).findLast((it) => it.name === pkg.name && it.origin_path === project);
  const command = loginCommand(pkg.name, pkg, server);
  if (!link) return { advice: `Link it with \`tenon dev\`, and then run \`${command}\`.` };
  const { logins } = pathsOf(home, { name: link.name, kind: "dev", identity: linkIdentity(link) });
  return { dir: logins, advice: `Run \`${command}\`.` };
}

export {
  cutToBytes,
  credentialVariables,
  withCredentials,
  pathsOf,
  HostedExtension,
  loginCommand,
  loginsNeeded,
  projectLogin
};
