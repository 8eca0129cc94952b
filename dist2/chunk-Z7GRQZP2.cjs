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
  installAndSave: () => installAndSave,
  installUnsaved: () => installUnsaved,
  lockedEntry: () => lockedEntry,
  lockedInstalls: () => lockedInstalls,
  rollBack: () => rollBack,
  rowOf: () => rowOf,
  seekConsent: () => seekConsent,
  update: () => update
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_2VARXTRY = require("./chunk-2VARXTRY.cjs");
var import_chunk_4EIHV2PZ = require("./chunk-4EIHV2PZ.cjs");
var import_chunk_NALNS7SD = require("./chunk-NALNS7SD.cjs");
var import_chunk_DEME54P7 = require("./chunk-DEME54P7.cjs");
var import_chunk_MLJKAES3 = require("./chunk-MLJKAES3.cjs");
var import_chunk_NBNH5XBX = require("./chunk-NBNH5XBX.cjs");
var import_chunk_RSKYCB5D = require("./chunk-RSKYCB5D.cjs");
var import_chunk_WCRWBYFM = require("./chunk-WCRWBYFM.cjs");
var import_chunk_W4YQ4FO5 = require("./chunk-W4YQ4FO5.cjs");
var import_chunk_DGX2JEE5 = require("./chunk-DGX2JEE5.cjs");
var import_chunk_W5UOZDQ5 = require("./chunk-W5UOZDQ5.cjs");
var import_chunk_47Q5HWCG = require("./chunk-47Q5HWCG.cjs");
var import_chunk_SWDUBROD = require("./chunk-SWDUBROD.cjs");
var import_chunk_RL6QTBVG = require("./chunk-RL6QTBVG.cjs");
var import_chunk_RJU7OL2G = require("./chunk-RJU7OL2G.cjs");
var import_chunk_E7FZES5X = require("./chunk-E7FZES5X.cjs");
var import_chunk_UUUALLCC = require("./chunk-UUUALLCC.cjs");
var import_chunk_3I6WJIL2 = require("./chunk-3I6WJIL2.cjs");
var import_chunk_2EQI27PZ = require("./chunk-2EQI27PZ.cjs");
var import_chunk_3B2JPJ5A = require("./chunk-3B2JPJ5A.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_A3IY7BLL = require("./chunk-A3IY7BLL.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_path3 = require("node:path");
var import_node_fs3 = require("node:fs");
var import_node_path4 = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
async function follow(name, options, added) {
  if (!added && !(0, import_chunk_WCRWBYFM.hasAgents)(name)) return void 0;
  return (0, import_chunk_MLJKAES3.changeAgents)(name, () => {
    (0, import_chunk_WCRWBYFM.agentsFile)(name).update((record) => delete record.leaving);
    return bringAll(name, options, added);
  });
}
async function rollBackWith(name, options, step) {
  if (!(0, import_chunk_WCRWBYFM.hasAgents)(name)) return step(false);
  return (0, import_chunk_MLJKAES3.changeAgents)(name, async () => {
    const [file, hash] = [(0, import_chunk_WCRWBYFM.agentsFile)(name), (0, import_chunk_UUUALLCC.approvedVersion)(name)?.hash];
    const { leaving = hash } = file.read();
    file.update((record) => Object.assign(record, { leaving }));
    const extension = await step(leaving !== hash).catch((error) => {
      if ((0, import_chunk_UUUALLCC.approvedVersion)(name)?.hash === leaving) file.update((record) => delete record.leaving);
      throw error;
    });
    const rows = await bringAll(name, options);
    if (!rows?.some(({ state }) => state === "failed")) file.update((record) => delete record.leaving);
    return { ...extension, installed_in: rows };
  });
}
function hostsWith(name, added) {
  const { hosts } = (0, import_chunk_WCRWBYFM.agentsFile)(name).read();
  return import_chunk_RSKYCB5D.installableHosts.filter((host) => hosts[host.id] ?? added?.hosts.includes(host));
}
async function bringAll(name, options, added) {
  const hash = (0, import_chunk_UUUALLCC.approvedVersion)(name)?.hash;
  if (!hash) return void 0;
  const staging = (0, import_chunk_SWDUBROD.createStaging)((0, import_chunk_WCRWBYFM.agentsDir)(name));
  try {
    const approved = await (0, import_chunk_DEME54P7.stageApproved)(name, hash, staging, options.buildPlugin);
    const hosts = hostsWith(name, added);
    options.onProgress(
      `Bringing ${name} ${approved.manifest.version} to ${hosts.map(({ title }) => title).join(", ")}\u2026`
    );
    let ended = 0;
    return await Promise.all(
      hosts.map(async (host) => {
        const was = (0, import_chunk_WCRWBYFM.agentsFile)(name).read().hosts[host.id];
        const scopes = [...(0, import_chunk_MLJKAES3.liveScopes)(was), ...added?.hosts.includes(host) ? [added.scope] : []];
        const row = await bring(name, host, approved, was, scopes).catch(
          (error) => ({
            ...(0, import_chunk_MLJKAES3.agentRowOf)(host, was ?? { scopes }, "failed"),
            error: (0, import_chunk_HGA3LSQY.toFailure)(error)
          })
        );
        options.onProgress(`[${++ended}/${hosts.length}] ${host.title}: ${row.state}`);
        return row;
      })
    );
  } finally {
    (0, import_chunk_SWDUBROD.discard)(staging);
  }
}
async function bring(name, host, { hash, dir, manifest, carried }, was, scopes) {
  const { name: plugin, version } = manifest;
  if (!(0, import_chunk_RL6QTBVG.hostsOf)(manifest).includes(host)) {
    throw new import_chunk_HGA3LSQY.TenonError("not_for_agent", `${name} ${version} was not built for ${host.title}.`, {
      fix: `Build it with ${host.id} among its targets.`
    });
  }
  const installer = (0, import_chunk_RSKYCB5D.installerFor)(host, name, plugin);
  const owners = scopes.map((scope) => installer.owner(scope, was !== void 0));
  for (const owner of owners) {
    if (typeof owner === "string") continue;
    throw new import_chunk_HGA3LSQY.TenonError("agent_has_namesake", `It has a "${plugin}" that tenon did not install, in ${owner.other}.`, {
      fix: `That one was left alone. To replace it, uninstall it in ${host.title}, and run the command again.`
    });
  }
  const source = (0, import_node_path3.join)(dir, installer.root);
  const files = (0, import_chunk_NALNS7SD.hashOfCopy)(source);
  const hasFiles = (0, import_chunk_NALNS7SD.hashOfCopy)(installer.dir) === files;
  const isSettled = was !== void 0 && !was.unfinished && !owners.includes("nobody");
  const notes = was && !hasFiles ? (0, import_chunk_NALNS7SD.rescue)(installer.dir, host.id, was) : [];
  let hasChanged = !isSettled || !hasFiles;
  let isOn = true;
  (0, import_chunk_WCRWBYFM.saveHolding)(name, host.id, { ...was, plugin, scopes, unfinished: files });
  const copy = new import_chunk_NALNS7SD.CopyChange(installer.dir);
  try {
    await installer.register(scopes, copy, () => {
      if ((0, import_chunk_NALNS7SD.hashOfCopy)(installer.dir) !== files) copy.replace((to) => (0, import_node_fs2.cpSync)(source, to, { recursive: true }));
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
        throw new import_chunk_HGA3LSQY.TenonError("agent_disagrees", `${host.title} lists ${shown}, where ${version} was installed.`, {
          fix: `Check the plugin with \`tenon doctor --real\`, and ${host.title}'s own settings for one that blocks it.`
        });
      }
      isOn &&= listed.enabled;
    }
  } catch (error) {
    await undo(installer, copy, was, scopes).then(
      () => (0, import_chunk_WCRWBYFM.saveHolding)(name, host.id, was),
      () => {
      }
    );
    throw error;
  } finally {
    copy.close();
  }
  const holding = { plugin, scopes, hash, version, files };
  (0, import_chunk_WCRWBYFM.saveHolding)(name, host.id, holding);
  const lost = carried?.[host.id]?.loses.map(({ kind, name: name2 }) => `${kind} ${name2}`) ?? [];
  if (hasChanged && lost.length > 0) notes.push(`It has no place for: ${lost.join(", ")}.`);
  const hasHooks = host.hooks ? (0, import_chunk_RL6QTBVG.registeredHooks)({ ...host, hooks: host.hooks }, manifest).length > 0 : false;
  if (scopes.some((scope) => (0, import_chunk_2VARXTRY.hasNamelessGateway)(host, scope === import_chunk_WCRWBYFM.USER ? void 0 : scope)))
    notes.push(`An older connection gives it the tools a second time, until you run \`tenon connect ${host.id}\`.`);
  if (!isOn) notes.push(`It is turned off in ${host.title}.`);
  else if (hasChanged) notes.push(installer.next({ hasHooks }));
  return { ...(0, import_chunk_MLJKAES3.agentRowOf)(host, holding, isOn ? "current" : "disabled"), notes };
}
async function undo(installer, copy, was, scopes) {
  const added = scopes.filter((scope) => !was?.scopes.includes(scope));
  if (was) copy.undo();
  if (added.length > 0) await installer.withdraw(added, { isLast: !was, keepsData: true });
  if (!was) return copy.undo();
  for (const scope of (0, import_node_fs2.existsSync)(installer.dir) ? (0, import_chunk_MLJKAES3.liveScopes)(was) : []) {
    const listed = await installer.listed?.(scope).catch(() => void 0);
    if (listed && listed.version !== was.version) await installer.upgrade?.(scope);
  }
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var OWN_PROGRAM = /^(?:\w+=\$\{[\w.:]+\} )*(?:sh -c ')?node "?\.\/(?:server|lib\/script)\.cjs"?[\w .-]*(?:; exit \$\(\([\d *!(+$?-]+true \+ 0\){3})?'?$/;
async function reviewFor(hosts, review, build) {
  if (hosts.length === 0) return review;
  const staging = (0, import_chunk_SWDUBROD.createStaging)((0, import_chunk_UUUALLCC.installsDir)((0, import_chunk_HGA3LSQY.homeDir)()));
  try {
    const { dir } = await (0, import_chunk_DEME54P7.stageApproved)(review.name, review.generation_hash, staging, build);
    const formats = [void 0, ...new Set(hosts.map(({ format }) => format.id))];
    const given = formats.flatMap((format) => (0, import_chunk_47Q5HWCG.readPackage)(dir, { format }).package ?? []);
    const runs = given.map((pkg) => (0, import_chunk_W4YQ4FO5.runsOf)(pkg));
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
    (0, import_chunk_SWDUBROD.discard)(staging);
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
async function install(source, options) {
  const { daemon, extension } = await deliver(source, options);
  return seekConsent(daemon, extension, options, options.into);
}
async function update(record, { version, source: given }, options) {
  const known = (0, import_chunk_UUUALLCC.newestIn)(record);
  const source = given ?? (0, import_chunk_DGX2JEE5.newestOf)(known, version);
  let isBehind = false;
  const named = { ...options, name: record.name, updates: given && record.name };
  const { daemon, extension } = await deliver(source, named, ({ pkg }) => {
    if (pkg.name !== record.name) {
      const holds = `${given ? "holds" : "now holds"} ${pkg.name}`;
      throw new import_chunk_HGA3LSQY.TenonError("name_mismatch", `${(0, import_chunk_DGX2JEE5.sourceText)(source)} ${holds}, not ${record.name}.`, {
        fix: "Install it under its new name with `tenon install`, and remove the old one."
      });
    }
    if (given && (0, import_chunk_DGX2JEE5.isOlder)(pkg.version ?? "", known.version)) {
      options.onWarning(`${(0, import_chunk_DGX2JEE5.sourceText)(given)} holds ${pkg.version}, which is older than ${known.version}.`);
    }
    if (given && (0, import_chunk_DGX2JEE5.sourceIdentity)(given) !== record.identity && !options.check) {
      options.onProgress?.(
        `${record.name} came from ${(0, import_chunk_DGX2JEE5.sourceText)(known.source)}. Once approved, the files from ${(0, import_chunk_DGX2JEE5.sourceText)(given)} get its data and secrets.`
      );
    }
    isBehind = source.kind === "github" && !version && (0, import_chunk_DGX2JEE5.isOlder)(pkg.version ?? "", known.version);
    return !isBehind;
  });
  const row = { ...rowOf(record), approval: extension.approval };
  if (isBehind) return row;
  const after = options.check ? extension : await seekConsent(daemon, extension, options);
  const hash = extension.review?.generation_hash;
  const isNew = hash !== known.hash || after.generation_hash !== (record.approved ?? known).hash;
  return {
    ...row,
    slug: given ? (0, import_chunk_DGX2JEE5.sourceText)(given) : row.slug,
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
  const { source, version, hash } = (0, import_chunk_UUUALLCC.newestIn)(record);
  return {
    name: record.name,
    slug: (0, import_chunk_DGX2JEE5.sourceText)(source),
    registry: source.kind,
    current_version: record.approved?.version ?? version,
    latest_version: version,
    path: (0, import_node_path2.join)((0, import_chunk_UUUALLCC.installsDir)((0, import_chunk_HGA3LSQY.homeDir)()), (0, import_chunk_UUUALLCC.folderName)(record.name)),
    status: "current",
    generation_hash: hash
  };
}
async function seekConsent(daemon, extension, options, into) {
  const { name, review, changes, approval } = extension;
  if (!review) {
    throw new import_chunk_HGA3LSQY.TenonError(
      "install_altered",
      `The files of ${name} were altered or cannot be read, so they cannot be approved.`,
      {
        fix: `Run \`tenon update ${(0, import_chunk_FJEJGZF7.shellWord)(name)}\` to fetch them again.`
      }
    );
  }
  const added = into && (0, import_chunk_DEME54P7.wishFor)(review, into);
  const isApproved = approval === "trusted_enabled";
  if (added || !isApproved) {
    const hosts = (0, import_chunk_MLJKAES3.isInstall)(extension) ? hostsWith(name, added) : [];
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
  const daemon = await (0, import_chunk_NBNH5XBX.openDaemon)(options);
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
  const parent = (0, import_chunk_3B2JPJ5A.makePrivateDir)((0, import_chunk_UUUALLCC.installsDir)((0, import_chunk_HGA3LSQY.homeDir)()));
  return (0, import_chunk_4EIHV2PZ.withFetched)(pinned, { parent, env: process.env, sha256, builtFrom, onProgress, name }, async (fetched) => {
    const { dir, pkg } = fetched;
    const { plugin } = fetched.provenance.source;
    const provenance = { ...fetched.provenance, source: { ...source, plugin }, updates };
    if (pin && ((0, import_chunk_SWDUBROD.hashInName)(dir) !== pin.hash || pkg.name !== pin.name)) {
      const found = `${(0, import_chunk_DGX2JEE5.sourceText)(pinned)} holds ${pkg.name} ${pkg.version ?? ""} with the hash ${(0, import_chunk_SWDUBROD.hashInName)(dir)}`;
      throw new import_chunk_HGA3LSQY.TenonError("lock_mismatch", `${found}, and tenon.lock has ${pin.name} with ${pin.hash}.`, {
        fix: "Nothing of it was installed. If the change is meant, install it from its source with --save."
      });
    }
    if (source.kind === "github" && !provenance.digest_verified) {
      options.onWarning(`The release states no digest for ${provenance.asset}, so none was checked.`);
    }
    const check = accepts?.(fetched) === false || options.check;
    const daemon = await (0, import_chunk_NBNH5XBX.openDaemon)(options);
    return { daemon, ...await daemon.request("POST /api/installs", { body: { staged: dir, provenance, check } }) };
  });
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var LOCK_FORMAT = 1;
var MAX_ENTRIES = 1e3;
var KEY_ORDER = ["agents", "scope", "source", "subdir", "plugin", "asset", "revision", "version", "hash"];
function lockPath(workspace) {
  return (0, import_node_path4.join)(workspace, "tenon.lock");
}
function readLock(workspace) {
  const file = lockPath(workspace);
  if (!(0, import_node_fs3.existsSync)(file)) return /* @__PURE__ */ new Map();
  const top = parsed(file);
  const format = top.get("format").required("format = 1").integer() ?? LOCK_FORMAT;
  if (format > LOCK_FORMAT) {
    const message = `${file} has format ${format}, and this tenon reads up to ${LOCK_FORMAT}.`;
    throw new import_chunk_HGA3LSQY.TenonError("state_too_new", message, { fix: "Upgrade tenon." });
  }
  const entries = top.get("extensions").entries();
  if (entries.length > MAX_ENTRIES) {
    throw new import_chunk_HGA3LSQY.TenonError("lock_invalid", `${file} has more than ${MAX_ENTRIES} entries.`, { fix: "Remove some." });
  }
  const lock = new Map(entries.map(([name, field]) => [name, entryIn(field)]));
  (0, import_chunk_A3IY7BLL.refuseErrors)(top);
  return lock;
}
function parsed(file) {
  try {
    return (0, import_chunk_A3IY7BLL.load)(file, import_chunk_RJU7OL2G.parseToml);
  } catch (cause) {
    const line = (0, import_chunk_HGA3LSQY.isTenonError)(cause) && cause.issues?.[0]?.line;
    if (!line || !(0, import_node_fs3.readFileSync)(file, "utf8").split("\n")[line - 1]?.startsWith("<<<<<<<")) throw cause;
    throw new import_chunk_HGA3LSQY.TenonError("lock_invalid", `${file} has a merge conflict at line ${line}.`, {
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
  const tables = [...lock].sort(([a], [b]) => (0, import_chunk_2EQI27PZ.byUtf8)(a, b)).map(([name, entry]) => {
    const filled = KEY_ORDER.flatMap((key) => entry[key]?.length ? [[key, entry[key]]] : []);
    return (0, import_chunk_RJU7OL2G.encodeToml)({ extensions: { [name]: Object.fromEntries(filled) } });
  });
  const head = `# Written by tenon. \`tenon install\` installs exactly these.
format = ${LOCK_FORMAT}
`;
  (0, import_chunk_3I6WJIL2.writeFileAtomic)(lockPath(workspace), [head, ...tables].join("\n"));
}
function portable(source, workspace) {
  const { subdir, plugin } = source;
  const within = (path) => {
    if ((0, import_chunk_E7FZES5X.isInside)(workspace, path)) return `./${(0, import_node_path4.relative)(workspace, path).replaceAll(import_node_path4.sep, "/")}`;
    throw new import_chunk_HGA3LSQY.TenonError("lock_invalid", `${path} is outside the workspace, so another clone would not have it.`, {
      fix: `Move it into ${workspace}, or publish it and install it from there.`
    });
  };
  if ("path" in source) return { source: within(source.path), subdir, plugin };
  const url = source.kind === "git" ? source.url.replace(/^file:\/\//i, "") : void 0;
  const address = url && (0, import_chunk_W5UOZDQ5.isLocalPath)(url) ? { ...source, url: within(url) } : source;
  const asset = source.kind === "github" ? source.asset : void 0;
  return { source: (0, import_chunk_DGX2JEE5.sourceText)({ ...address, subdir: void 0, plugin: void 0 }), subdir, plugin, asset };
}
function sourceOf(entry, workspace) {
  const { subdir, plugin, asset, revision } = entry;
  if (revision !== void 0 && !(0, import_chunk_W5UOZDQ5.isRefName)(revision)) {
    throw new import_chunk_HGA3LSQY.TenonError("lock_invalid", `"${revision}" in ${lockPath(workspace)} is not a tag or a commit.`, {
      fix: "Install the extension again with --save."
    });
  }
  const source = {
    ...(0, import_chunk_DGX2JEE5.parseSource)(entry.source, { cwd: workspace, api: () => (0, import_chunk_W5UOZDQ5.endpointOf)(process.env).api, subdir, asset }),
    plugin
  };
  portable(source, workspace);
  return source;
}
async function installAndSave(source, options) {
  const workspace = (0, import_chunk_DEME54P7.projectOf)(options);
  portable(source, workspace);
  readLock(workspace);
  const installed = await install(source, options);
  const approved = (0, import_chunk_UUUALLCC.approvedVersion)(installed.name);
  if (!approved || installed.approval !== "trusted_enabled") return installed;
  const lock = readLock(workspace);
  const before = lock.get(installed.name);
  const { into } = options;
  const scope = !into ? before?.scope : into.scope === import_chunk_WCRWBYFM.USER ? void 0 : "project";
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
    const [locked, approved] = [readLock((0, import_chunk_DEME54P7.projectOf)(options)).get(name), (0, import_chunk_UUUALLCC.approvedVersion)(name)];
    const ways = "Add --save to record these, or run `tenon install` to get those.";
    if (locked && approved && locked.hash !== approved.hash)
      options.onWarning(`tenon.lock records other files of ${name}. ${ways}`);
  } catch (error) {
    options.onWarning((0, import_chunk_HGA3LSQY.messageOf)(error));
  }
  return installed;
}
function lockedInstalls(options) {
  const workspace = (0, import_chunk_DEME54P7.projectOf)(options);
  const lock = readLock(workspace);
  if (lock.size === 0) {
    throw new import_chunk_HGA3LSQY.TenonError("usage", `No source was given, and there is none in ${lockPath(workspace)}.`, {
      fix: "Run `tenon install <source>`. With --save, that records it there."
    });
  }
  async function installEntry(name, entry) {
    const { agents = [], scope, hash, revision } = entry;
    const source = sourceOf(entry, workspace);
    const wish = agents.length > 0 ? await (0, import_chunk_DEME54P7.chooseAgents)(agents.join(), { scope, workspace }) : void 0;
    const hosts = [];
    for (const host of wish?.hosts ?? []) {
      if (await (0, import_chunk_DEME54P7.isOnMachine)(host)) hosts.push(host);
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
  const workspace = flags.workspace === void 0 || (0, import_node_fs.existsSync)(flags.workspace) ? (0, import_chunk_DEME54P7.projectOf)(flags) : void 0;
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
      const approved = (0, import_chunk_UUUALLCC.approvedVersion)(name);
      if (!approved || approved.hash === entry.hash) return;
      try {
        const next = { ...entryFor(approved, workspace), agents: entry.agents, scope: entry.scope };
        save(next, `now records ${name} ${approved.version}`.trimEnd());
      } catch (error) {
        if (!(0, import_chunk_HGA3LSQY.isTenonError)(error) || error.code !== "lock_invalid") throw error;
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
  const { approved, pending } = (0, import_chunk_UUUALLCC.installRecordOf)(name);
  return Boolean(approved ?? pending);
}
function entryFor({ source, commit, tag, version, hash }, workspace) {
  return { ...portable(source, workspace), revision: commit ?? tag, version, hash };
}
function isOfInstall(entry, name, workspace) {
  const { identity, approved, previous } = (0, import_chunk_UUUALLCC.installRecordOf)(name);
  const sources = [...previous, approved ?? []].flat().map(({ source }) => source);
  try {
    return [identity, ...sources.map(import_chunk_DGX2JEE5.sourceIdentity)].includes((0, import_chunk_DGX2JEE5.sourceIdentity)(sourceOf(entry, workspace)));
  } catch {
    return sources.some((source) => "path" in source && (0, import_node_path.resolve)(workspace, entry.source) === source.path);
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  installAndSave,
  installUnsaved,
  lockedEntry,
  lockedInstalls,
  rollBack,
  rowOf,
  seekConsent,
  update
});
