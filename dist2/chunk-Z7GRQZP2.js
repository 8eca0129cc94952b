import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  hasNamelessGateway
} from "./chunk-2VARXTRY.js";
import {
  withFetched
} from "./chunk-4EIHV2PZ.js";
import {
  CopyChange,
  hashOfCopy,
  rescue
} from "./chunk-NALNS7SD.js";
import {
  chooseAgents,
  isOnMachine,
  projectOf,
  stageApproved,
  wishFor
} from "./chunk-DEME54P7.js";
import {
  agentRowOf,
  changeAgents,
  isInstall,
  liveScopes
} from "./chunk-MLJKAES3.js";
import {
  openDaemon
} from "./chunk-NBNH5XBX.js";
import {
  installableHosts,
  installerFor
} from "./chunk-RSKYCB5D.js";
import {
  USER,
  agentsDir,
  agentsFile,
  hasAgents,
  saveHolding
} from "./chunk-WCRWBYFM.js";
import {
  runsOf
} from "./chunk-W4YQ4FO5.js";
import {
  isOlder,
  newestOf,
  parseSource,
  sourceIdentity,
  sourceText
} from "./chunk-DGX2JEE5.js";
import {
  endpointOf,
  isLocalPath,
  isRefName
} from "./chunk-W5UOZDQ5.js";
import {
  readPackage
} from "./chunk-47Q5HWCG.js";
import {
  createStaging,
  discard,
  hashInName
} from "./chunk-SWDUBROD.js";
import {
  hostsOf,
  registeredHooks
} from "./chunk-RL6QTBVG.js";
import {
  encodeToml,
  parseToml
} from "./chunk-RJU7OL2G.js";
import {
  isInside
} from "./chunk-E7FZES5X.js";
import {
  approvedVersion,
  folderName,
  installRecordOf,
  installsDir,
  newestIn
} from "./chunk-UUUALLCC.js";
import {
  writeFileAtomic
} from "./chunk-3I6WJIL2.js";
import {
  byUtf8
} from "./chunk-2EQI27PZ.js";
import {
  makePrivateDir
} from "./chunk-3B2JPJ5A.js";
import {
  shellWord
} from "./chunk-FJEJGZF7.js";
import {
  load,
  refuseErrors
} from "./chunk-A3IY7BLL.js";
import {
  TenonError,
  homeDir,
  init_always_loaded,
  init_error,
  isTenonError,
  messageOf,
  toFailure
} from "./chunk-HGA3LSQY.js";

// packages/host/src/remote/lock.ts
init_always_loaded();
import { existsSync as existsSync3 } from "node:fs";
import { resolve } from "node:path";
init_error();

// packages/host/src/remote/install.ts
init_always_loaded();
import { join as join2 } from "node:path";
init_error();

// packages/host/src/remote/agents/follow.ts
init_always_loaded();
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
init_error();
async function follow(name, options, added) {
  if (!added && !hasAgents(name)) return void 0;
  return changeAgents(name, () => {
    agentsFile(name).update((record) => delete record.leaving);
    return bringAll(name, options, added);
  });
}
async function rollBackWith(name, options, step) {
  if (!hasAgents(name)) return step(false);
  return changeAgents(name, async () => {
    const [file, hash] = [agentsFile(name), approvedVersion(name)?.hash];
    const { leaving = hash } = file.read();
    file.update((record) => Object.assign(record, { leaving }));
    const extension = await step(leaving !== hash).catch((error) => {
      if (approvedVersion(name)?.hash === leaving) file.update((record) => delete record.leaving);
      throw error;
    });
    const rows = await bringAll(name, options);
    if (!rows?.some(({ state }) => state === "failed")) file.update((record) => delete record.leaving);
    return { ...extension, installed_in: rows };
  });
}
function hostsWith(name, added) {
  const { hosts } = agentsFile(name).read();
  return installableHosts.filter((host) => hosts[host.id] ?? added?.hosts.includes(host));
}
async function bringAll(name, options, added) {
  const hash = approvedVersion(name)?.hash;
  if (!hash) return void 0;
  const staging = createStaging(agentsDir(name));
  try {
    const approved = await stageApproved(name, hash, staging, options.buildPlugin);
    const hosts = hostsWith(name, added);
    options.onProgress(
      `Bringing ${name} ${approved.manifest.version} to ${hosts.map(({ title }) => title).join(", ")}\u2026`
    );
    let ended = 0;
    return await Promise.all(
      hosts.map(async (host) => {
        const was = agentsFile(name).read().hosts[host.id];
        const scopes = [...liveScopes(was), ...added?.hosts.includes(host) ? [added.scope] : []];
        const row = await bring(name, host, approved, was, scopes).catch(
          (error) => ({
            ...agentRowOf(host, was ?? { scopes }, "failed"),
            error: toFailure(error)
          })
        );
        options.onProgress(`[${++ended}/${hosts.length}] ${host.title}: ${row.state}`);
        return row;
      })
    );
  } finally {
    discard(staging);
  }
}
async function bring(name, host, { hash, dir, manifest, carried }, was, scopes) {
  const { name: plugin, version } = manifest;
  if (!hostsOf(manifest).includes(host)) {
    throw new TenonError("not_for_agent", `${name} ${version} was not built for ${host.title}.`, {
      fix: `Build it with ${host.id} among its targets.`
    });
  }
  const installer = installerFor(host, name, plugin);
  const owners = scopes.map((scope) => installer.owner(scope, was !== void 0));
  for (const owner of owners) {
    if (typeof owner === "string") continue;
    throw new TenonError("agent_has_namesake", `It has a "${plugin}" that tenon did not install, in ${owner.other}.`, {
      fix: `That one was left alone. To replace it, uninstall it in ${host.title}, and run the command again.`
    });
  }
  const source = join(dir, installer.root);
  const files = hashOfCopy(source);
  const hasFiles = hashOfCopy(installer.dir) === files;
  const isSettled = was !== void 0 && !was.unfinished && !owners.includes("nobody");
  const notes = was && !hasFiles ? rescue(installer.dir, host.id, was) : [];
  let hasChanged = !isSettled || !hasFiles;
  let isOn = true;
  saveHolding(name, host.id, { ...was, plugin, scopes, unfinished: files });
  const copy = new CopyChange(installer.dir);
  try {
    await installer.register(scopes, copy, () => {
      if (hashOfCopy(installer.dir) !== files) copy.replace((to) => cpSync(source, to, { recursive: true }));
    });
    for (const scope of scopes) {
      let listed = isSettled && was.scopes.includes(scope) ? await installer.listed?.(scope) : void 0;
      const isStale = was?.hash !== void 0 && (!isSettled || !hasFiles || listed?.version !== version);
      const steps = [!listed && installer.enable, isStale && installer.upgrade].filter((step) => !!step);
      for (const step of steps) await step(scope);
      hasChanged ||= steps.length > 0;
      if (!installer.listed) continue;
      if (!listed || steps.length > 0) listed = await installer.listed(scope);
      if (listed?.version !== version) {
        const shown = listed ? `${plugin} ${listed.version}` : `no ${plugin}`;
        throw new TenonError("agent_disagrees", `${host.title} lists ${shown}, where ${version} was installed.`, {
          fix: `Check the plugin with \`tenon doctor --real\`, and ${host.title}'s own settings for one that blocks it.`
        });
      }
      isOn &&= listed.enabled;
    }
  } catch (error) {
    await undo(installer, copy, was, scopes).then(
      () => saveHolding(name, host.id, was),
      () => {
      }
    );
    throw error;
  } finally {
    copy.close();
  }
  const holding = { plugin, scopes, hash, version, files };
  saveHolding(name, host.id, holding);
  const lost = carried?.[host.id]?.loses.map(({ kind, name: name2 }) => `${kind} ${name2}`) ?? [];
  if (hasChanged && lost.length > 0) notes.push(`It has no place for: ${lost.join(", ")}.`);
  const hasHooks = host.hooks ? registeredHooks({ ...host, hooks: host.hooks }, manifest).length > 0 : false;
  if (scopes.some((scope) => hasNamelessGateway(host, scope === USER ? void 0 : scope)))
    notes.push(`An older connection gives it the tools a second time, until you run \`tenon connect ${host.id}\`.`);
  if (!isOn) notes.push(`It is turned off in ${host.title}.`);
  else if (hasChanged) notes.push(installer.next({ hasHooks }));
  return { ...agentRowOf(host, holding, isOn ? "current" : "disabled"), notes };
}
async function undo(installer, copy, was, scopes) {
  const added = scopes.filter((scope) => !was?.scopes.includes(scope));
  if (was) copy.undo();
  if (added.length > 0) await installer.withdraw(added, { isLast: !was, keepsData: true });
  if (!was) return copy.undo();
  for (const scope of existsSync(installer.dir) ? liveScopes(was) : []) {
    const listed = await installer.listed?.(scope).catch(() => void 0);
    if (listed && listed.version !== was.version) await installer.upgrade?.(scope);
  }
}

// packages/host/src/remote/agents/review.ts
init_always_loaded();
var OWN_PROGRAM = /^(?:\w+=\$\{[\w.:]+\} )*(?:sh -c ')?node "?\.\/(?:server|lib\/script)\.cjs"?[\w .-]*(?:; exit \$\(\([\d *!(+$?-]+true \+ 0\){3})?'?$/;
async function reviewFor(hosts, review, build) {
  if (hosts.length === 0) return review;
  const staging = createStaging(installsDir(homeDir()));
  try {
    const { dir } = await stageApproved(review.name, review.generation_hash, staging, build);
    const formats = [void 0, ...new Set(hosts.map(({ format }) => format.id))];
    const given = formats.flatMap((format) => readPackage(dir, { format }).package ?? []);
    const runs = given.map((pkg) => runsOf(pkg));
    const components = (given[0]?.components ?? []).map(({ kind, name, path }) => ({ kind, name, path, served: true }));
    return {
      ...review,
      servers: joined(
        review.servers,
        runs.flatMap(({ servers }) => servers),
        commandOf
      ),
      hooks: joined(
        review.hooks,
        runs.flatMap(({ hooks }) => hooks),
        commandOf
      ),
      components: joined(review.components, components, ({ kind, name }) => `${kind} ${name}`)
    };
  } finally {
    discard(staging);
  }
}
function commandOf({ runs }) {
  const plain = runs.replace(/\$\{(?:\w*PLUGIN_ROOT|extensionPath)\}/g, ".");
  return OWN_PROGRAM.test(plain) ? void 0 : plain;
}
function joined(shown, others, keyOf) {
  const keys = /* @__PURE__ */ new Set([void 0, ...shown.map(keyOf)]);
  return [...shown, ...others.filter((item) => !keys.has(keyOf(item)) && keys.add(keyOf(item)))];
}

// packages/host/src/remote/install.ts
async function install(source, options) {
  const { daemon, extension } = await deliver(source, options);
  return seekConsent(daemon, extension, options, options.into);
}
async function update(record, { version, source: given }, options) {
  const known = newestIn(record);
  const source = given ?? newestOf(known, version);
  let isBehind = false;
  const named = { ...options, name: record.name, updates: given && record.name };
  const { daemon, extension } = await deliver(source, named, ({ pkg }) => {
    if (pkg.name !== record.name) {
      const holds = `${given ? "holds" : "now holds"} ${pkg.name}`;
      throw new TenonError("name_mismatch", `${sourceText(source)} ${holds}, not ${record.name}.`, {
        fix: "Install it under its new name with `tenon install`, and remove the old one."
      });
    }
    if (given && isOlder(pkg.version ?? "", known.version)) {
      options.onWarning(`${sourceText(given)} holds ${pkg.version}, which is older than ${known.version}.`);
    }
    if (given && sourceIdentity(given) !== record.identity && !options.check) {
      options.onProgress?.(
        `${record.name} came from ${sourceText(known.source)}. Once approved, the files from ${sourceText(given)} get its data and secrets.`
      );
    }
    isBehind = source.kind === "github" && !version && isOlder(pkg.version ?? "", known.version);
    return !isBehind;
  });
  const row = { ...rowOf(record), approval: extension.approval };
  if (isBehind) return row;
  const after = options.check ? extension : await seekConsent(daemon, extension, options);
  const hash = extension.review?.generation_hash;
  const isNew = hash !== known.hash || after.generation_hash !== (record.approved ?? known).hash;
  return {
    ...row,
    slug: given ? sourceText(given) : row.slug,
    registry: source.kind,
    latest_version: extension.review?.version,
    status: !isNew ? "current" : options.check ? "available" : "updated",
    approval: after.approval,
    generation_hash: hash,
    changes: extension.changes,
    model_text: extension.review?.model_text,
    undeclared_servers: extension.review?.undeclared_servers,
    installed_in: after.installed_in
  };
}
function rowOf(record) {
  const { source, version, hash } = newestIn(record);
  return {
    name: record.name,
    slug: sourceText(source),
    registry: source.kind,
    current_version: record.approved?.version ?? version,
    latest_version: version,
    path: join2(installsDir(homeDir()), folderName(record.name)),
    status: "current",
    generation_hash: hash
  };
}
async function seekConsent(daemon, extension, options, into) {
  const { name, review, changes, approval } = extension;
  if (!review) {
    throw new TenonError(
      "install_altered",
      `The files of ${name} were altered or cannot be read, so they cannot be approved.`,
      {
        fix: `Run \`tenon update ${shellWord(name)}\` to fetch them again.`
      }
    );
  }
  const added = into && wishFor(review, into);
  const isApproved = approval === "trusted_enabled";
  if (added || !isApproved) {
    const hosts = isInstall(extension) ? hostsWith(name, added) : [];
    const shown = await reviewFor(hosts, review, options.buildPlugin);
    if (!await options.consent(
      shown,
      changes,
      hosts.map(({ title }) => title)
    ))
      return extension;
  }
  let after = extension;
  if (!isApproved) {
    daemon.offer(review.variables);
    const body = { generation_hash: review.generation_hash };
    after = (await daemon.request("POST /api/extensions/:name/approve", { name, body })).extension;
  }
  return { ...after, installed_in: await follow(name, options, added) };
}
async function rollBack(name, options) {
  const daemon = await openDaemon(options);
  const ask = async (route) => (await daemon.request(route, { name })).extension;
  return rollBackWith(
    name,
    options,
    (isDone) => ask(isDone ? "GET /api/extensions/:name/inspect" : "POST /api/extensions/:name/rollback")
  );
}
function deliver(source, options, accepts) {
  const { sha256, builtFrom, onProgress, pin, name, updates } = options;
  const pinned = pin?.revision && !("path" in source) ? { ...source, ref: pin.revision } : source;
  const parent = makePrivateDir(installsDir(homeDir()));
  return withFetched(pinned, { parent, env: process.env, sha256, builtFrom, onProgress, name }, async (fetched) => {
    const { dir, pkg } = fetched;
    const { plugin } = fetched.provenance.source;
    const provenance = { ...fetched.provenance, source: { ...source, plugin }, updates };
    if (pin && (hashInName(dir) !== pin.hash || pkg.name !== pin.name)) {
      const found = `${sourceText(pinned)} holds ${pkg.name} ${pkg.version ?? ""} with the hash ${hashInName(dir)}`;
      throw new TenonError("lock_mismatch", `${found}, and tenon.lock has ${pin.name} with ${pin.hash}.`, {
        fix: "Nothing of it was installed. If the change is meant, install it from its source with --save."
      });
    }
    if (source.kind === "github" && !provenance.digest_verified) {
      options.onWarning(`The release states no digest for ${provenance.asset}, so none was checked.`);
    }
    const check = accepts?.(fetched) === false || options.check;
    const daemon = await openDaemon(options);
    return { daemon, ...await daemon.request("POST /api/installs", { body: { staged: dir, provenance, check } }) };
  });
}

// packages/host/src/remote/lock-file.ts
init_always_loaded();
import { existsSync as existsSync2, readFileSync } from "node:fs";
import { join as join3, relative, sep } from "node:path";
init_error();
var LOCK_FORMAT = 1;
var MAX_ENTRIES = 1e3;
var KEY_ORDER = ["agents", "scope", "source", "subdir", "plugin", "asset", "revision", "version", "hash"];
function lockPath(workspace) {
  return join3(workspace, "tenon.lock");
}
function readLock(workspace) {
  const file = lockPath(workspace);
  if (!existsSync2(file)) return /* @__PURE__ */ new Map();
  const top = parsed(file);
  const format = top.get("format").required("format = 1").integer() ?? LOCK_FORMAT;
  if (format > LOCK_FORMAT) {
    const message = `${file} has format ${format}, and this tenon reads up to ${LOCK_FORMAT}.`;
    throw new TenonError("state_too_new", message, { fix: "Upgrade tenon." });
  }
  const entries = top.get("extensions").entries();
  if (entries.length > MAX_ENTRIES) {
    throw new TenonError("lock_invalid", `${file} has more than ${MAX_ENTRIES} entries.`, { fix: "Remove some." });
  }
  const lock = new Map(entries.map(([name, field]) => [name, entryIn(field)]));
  refuseErrors(top);
  return lock;
}
function parsed(file) {
  try {
    return load(file, parseToml);
  } catch (cause) {
    const line = isTenonError(cause) && cause.issues?.[0]?.line;
    if (!line || !readFileSync(file, "utf8").split("\n")[line - 1]?.startsWith("<<<<<<<")) throw cause;
    throw new TenonError("lock_invalid", `${file} has a merge conflict at line ${line}.`, {
      fix: "Where the sides add different extensions, keep both. Where they differ about one, keep one side whole.",
      cause
    });
  }
}
function entryIn(field) {
  const text = (key) => field.get(key).string();
  const [source = "", hash = ""] = [field.get("source").filled(), field.get("hash").filled()];
  const [subdir, plugin, asset, revision, version, scope] = [
    "subdir",
    "plugin",
    "asset",
    "revision",
    "version",
    "scope"
  ].map(text);
  return { source, subdir, plugin, asset, revision, version, hash, agents: field.get("agents").strings(), scope };
}
function writeLock(workspace, lock) {
  const tables = [...lock].sort(([a], [b]) => byUtf8(a, b)).map(([name, entry]) => {
    const filled = KEY_ORDER.flatMap((key) => entry[key]?.length ? [[key, entry[key]]] : []);
    return encodeToml({ extensions: { [name]: Object.fromEntries(filled) } });
  });
  const head = `# Written by tenon. \`tenon install\` installs exactly these.
format = ${LOCK_FORMAT}
`;
  writeFileAtomic(lockPath(workspace), [head, ...tables].join("\n"));
}
function portable(source, workspace) {
  const { subdir, plugin } = source;
  const within = (path) => {
    if (isInside(workspace, path)) return `./${relative(workspace, path).replaceAll(sep, "/")}`;
    throw new TenonError("lock_invalid", `${path} is outside the workspace, so another clone would not have it.`, {
      fix: `Move it into ${workspace}, or publish it and install it from there.`
    });
  };
  if ("path" in source) return { source: within(source.path), subdir, plugin };
  const url = source.kind === "git" ? source.url.replace(/^file:\/\//i, "") : void 0;
  const address = url && isLocalPath(url) ? { ...source, url: within(url) } : source;
  const asset = source.kind === "github" ? source.asset : void 0;
  return { source: sourceText({ ...address, subdir: void 0, plugin: void 0 }), subdir, plugin, asset };
}
function sourceOf(entry, workspace) {
  const { subdir, plugin, asset, revision } = entry;
  if (revision !== void 0 && !isRefName(revision)) {
    throw new TenonError("lock_invalid", `"${revision}" in ${lockPath(workspace)} is not a tag or a commit.`, {
      fix: "Install the extension again with --save."
    });
  }
  const source = {
    ...parseSource(entry.source, { cwd: workspace, api: () => endpointOf(process.env).api, subdir, asset }),
    plugin
  };
  portable(source, workspace);
  return source;
}

// packages/host/src/remote/lock.ts
async function installAndSave(source, options) {
  const workspace = projectOf(options);
  portable(source, workspace);
  readLock(workspace);
  const installed = await install(source, options);
  const approved = approvedVersion(installed.name);
  if (!approved || installed.approval !== "trusted_enabled") return installed;
  const lock = readLock(workspace);
  const before = lock.get(installed.name);
  const { into } = options;
  const scope = !into ? before?.scope : into.scope === USER ? void 0 : "project";
  const having = installed.installed_in?.filter(
    ({ host, state }) => state !== "failed" && into?.hosts.some(({ id }) => id === host)
  );
  const agents = /* @__PURE__ */ new Set([
    ...before?.scope === scope ? before?.agents ?? [] : [],
    ...(having ?? []).map(({ host }) => host)
  ]);
  const dropped = before?.agents?.filter((id) => !agents.has(id)) ?? [];
  if (dropped.length > 0)
    options.onWarning(`tenon.lock keeps one scope for ${installed.name}, so it no longer lists ${dropped.join(", ")}.`);
  writeLock(
    workspace,
    lock.set(installed.name, { ...entryFor(approved, workspace), agents: [...agents].sort(), scope })
  );
  return installed;
}
async function installUnsaved(source, options) {
  const installed = await install(source, options);
  const { name } = installed;
  try {
    const [locked, approved] = [readLock(projectOf(options)).get(name), approvedVersion(name)];
    const ways = "Add --save to record these, or run `tenon install` to get those.";
    if (locked && approved && locked.hash !== approved.hash)
      options.onWarning(`tenon.lock records other files of ${name}. ${ways}`);
  } catch (error) {
    options.onWarning(messageOf(error));
  }
  return installed;
}
function lockedInstalls(options) {
  const workspace = projectOf(options);
  const lock = readLock(workspace);
  if (lock.size === 0) {
    throw new TenonError("usage", `No source was given, and there is none in ${lockPath(workspace)}.`, {
      fix: "Run `tenon install <source>`. With --save, that records it there."
    });
  }
  async function installEntry(name, entry) {
    const { agents = [], scope, hash, revision } = entry;
    const source = sourceOf(entry, workspace);
    const wish = agents.length > 0 ? await chooseAgents(agents.join(), { scope, workspace }) : void 0;
    const hosts = [];
    for (const host of wish?.hosts ?? []) {
      if (await isOnMachine(host)) hosts.push(host);
      else options.onWarning(`${host.title} is not on this machine, so it does not get ${name}.`);
    }
    const into = wish && hosts.length > 0 ? { ...wish, hosts } : void 0;
    return install(source, { ...options, into, pin: { name, hash, revision } });
  }
  return [...lock].map(([name, entry]) => [name, () => installEntry(name, entry)]);
}
var UNLOCKED = { follow() {
}, drop() {
}, forget: () => void 0 };
function lockedEntry(name, flags, { onProgress, onWarning }) {
  const workspace = flags.workspace === void 0 || existsSync3(flags.workspace) ? projectOf(flags) : void 0;
  const entry = workspace === void 0 ? void 0 : readLock(workspace).get(name);
  if (!workspace || !entry) return UNLOCKED;
  const save = (next, news) => {
    const lock = readLock(workspace);
    if (next) lock.set(name, next);
    else lock.delete(name);
    writeLock(workspace, lock);
    onProgress(`tenon.lock ${news}.`);
    return lockPath(workspace);
  };
  const unlist = () => save(void 0, `no longer lists ${name}`);
  if (!isInstalled(name)) return { ...UNLOCKED, forget: unlist };
  if (!isOfInstall(entry, name, workspace)) return UNLOCKED;
  return {
    ...UNLOCKED,
    follow() {
      const approved = approvedVersion(name);
      if (!approved || approved.hash === entry.hash) return;
      try {
        const next = { ...entryFor(approved, workspace), agents: entry.agents, scope: entry.scope };
        save(next, `now records ${name} ${approved.version}`.trimEnd());
      } catch (error) {
        if (!isTenonError(error) || error.code !== "lock_invalid") throw error;
        onWarning(`tenon.lock still records the other files of ${name}. ${error.message} ${error.fix}`);
      }
    },
    drop(hosts) {
      const dropped = entry.agents?.filter((id) => hosts?.includes(id)) ?? [];
      const agents = entry.agents?.filter((id) => !dropped.includes(id));
      if (dropped.length > 0) save({ ...entry, agents }, `no longer lists ${dropped.join(", ")} for ${name}`);
      else if (!isInstalled(name)) unlist();
    }
  };
}
function isInstalled(name) {
  const { approved, pending } = installRecordOf(name);
  return Boolean(approved ?? pending);
}
function entryFor({ source, commit, tag, version, hash }, workspace) {
  return { ...portable(source, workspace), revision: commit ?? tag, version, hash };
}
function isOfInstall(entry, name, workspace) {
  const { identity, approved, previous } = installRecordOf(name);
  const sources = [...previous, approved ?? []].flat().map(({ source }) => source);
  try {
    return [identity, ...sources.map(sourceIdentity)].includes(sourceIdentity(sourceOf(entry, workspace)));
  } catch {
    return sources.some((source) => "path" in source && resolve(workspace, entry.source) === source.path);
  }
}

export {
  update,
  rowOf,
  seekConsent,
  rollBack,
  installAndSave,
  installUnsaved,
  lockedInstalls,
  lockedEntry
};
