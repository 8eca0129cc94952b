"use strict";const ownUrl="file://"+__filename;
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  approve: () => approve,
  consentOn: () => consentOn,
  followOn: () => followOn,
  inspect: () => inspect,
  renderStanding: () => renderStanding,
  rollback: () => rollback
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_AT7ZJYHK = require("./chunk-AT7ZJYHK.cjs");
var import_chunk_Z7GRQZP2 = require("./chunk-Z7GRQZP2.cjs");
var import_chunk_WJMV3YKN = require("./chunk-WJMV3YKN.cjs");
var import_chunk_NBNH5XBX = require("./chunk-NBNH5XBX.cjs");
var import_chunk_AHRKO4BN = require("./chunk-AHRKO4BN.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_PJIKPPCT = require("./chunk-PJIKPPCT.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var DESCRIPTION_WIDTH = 80;
function renderReview(review, changes, agents = []) {
  const isInAgents = agents.length > 0;
  const hooks = isInAgents ? review.hooks.map((hook) => ({ ...hook, inert: void 0 })) : review.hooks;
  const { servers, settings, variables, permissions, consent_areas } = review;
  const { components = review.skills.map((name) => ({ kind: "skill", name, path: "", served: true })) } = review;
  const inertHooks = hooks.flatMap(({ name, inert }) => inert ? `hook ${name}  ${(0, import_chunk_Y22JZESV.dim)(inert)}` : []);
  const facts = {
    hash: review.generation_hash,
    into: agents.join(", "),
    runs: servers.filter(({ transport }) => transport === "stdio").map(({ runs }) => runs),
    "connects to": servers.filter(({ transport }) => transport !== "stdio").map(({ runs }) => runs),
    hooks: hookLines(
      hooks.filter(({ inert }) => !inert),
      isInAgents
    ),
    tools: toolLines(review),
    ...Object.fromEntries(namesByKind(components)),
    ships: review.resources.join(", "),
    [isInAgents ? "agents only" : "not used"]: [...unusedLines(review.unread), ...inertHooks],
    settings: settings.map(settingLine),
    environment: variables.length > 0 && `reads ${variables.join(", ")} from yours`,
    consent: (0, import_chunk_GEWAQ7MX.consentText)(consent_areas),
    permissions: permissions.join(", "),
    withheld: withheldLines(review.withheld_permissions),
    changes: changes && (0, import_chunk_AT7ZJYHK.changeLines)(changes, review)
  };
  const title = (0, import_chunk_AT7ZJYHK.oneLine)(`${(0, import_chunk_Y22JZESV.bold)(review.name)} ${review.version}  ${(0, import_chunk_Y22JZESV.dim)(review.description ?? "")}`);
  return (0, import_chunk_GEWAQ7MX.paragraphs)(`${title}
${(0, import_chunk_GEWAQ7MX.factTable)(facts, import_chunk_AT7ZJYHK.oneLine)}`, (0, import_chunk_GEWAQ7MX.renderIssues)(review.issues));
}
function renderStanding(verb, extension) {
  const { name, version, review, approval, state } = extension;
  const next = (0, import_chunk_Y22JZESV.cyan)(`tenon approve ${(0, import_chunk_FJEJGZF7.shellWord)(name)}`);
  if (approval === "review_needed")
    return `${verb} ${(0, import_chunk_Y22JZESV.bold)(name)} ${version}. ${(0, import_chunk_Y22JZESV.yellow)("It does not run until you approve it:")} ${next}`;
  if (approval === "modified" && extension.update_available) {
    return `Fetched ${(0, import_chunk_Y22JZESV.bold)(name)} ${review?.version}. ${(0, import_chunk_Y22JZESV.yellow)(`The approved ${version} stays in use until you run`)} ${next}`;
  }
  const logins = (extension.logins_needed ?? []).map(
    ({ server, command }) => `${(0, import_chunk_Y22JZESV.yellow)(`The server "${server}" wants a login:`)} ${(0, import_chunk_Y22JZESV.cyan)(command)}`
  );
  const isDown = state === "error" && extension.failure_code !== "login_required";
  const offer = state === "active" ? (0, import_chunk_WJMV3YKN.renderOffer)(extension) : state === "error" && !isDown ? "needs a login" : state;
  const summary = `${offer}, generation ${(0, import_chunk_GEWAQ7MX.shortHash)(extension.generation_hash ?? "")}`;
  const trouble = isDown && (0, import_chunk_GEWAQ7MX.warning)(`It is not running. ${extension.last_error ?? ""}`);
  return (0, import_chunk_GEWAQ7MX.lines)(
    `${(0, import_chunk_Y22JZESV.green)(verb)} ${(0, import_chunk_Y22JZESV.bold)(name)} ${version}  ${(0, import_chunk_Y22JZESV.dim)(summary)}`,
    ...(0, import_chunk_WJMV3YKN.settingHints)(extension),
    ...logins,
    trouble,
    (0, import_chunk_WJMV3YKN.renderAgents)(extension)
  );
}
function namesByKind(components) {
  return (0, import_chunk_GEWAQ7MX.grouped)(components.map(({ kind, name }) => [`${kind}s`, name]));
}
function unusedLines(unread = []) {
  const others = (0, import_chunk_GEWAQ7MX.grouped)(unread.map(({ what, path, key }) => [what, key ? `${key} in ${path}` : path]));
  return others.map(([what, names]) => `${(0, import_chunk_Y22JZESV.yellow)(`${what}:`)} ${names}`);
}
function hookLines(hooks, isInAgents) {
  if (hooks.length === 0) return [];
  const listed = hooks.map(({ name, event, matcher, runs }) => {
    return `${name}${name === event ? "" : ` on ${event}`}${matcher ? ` for ${matcher}` : ""}  ${(0, import_chunk_Y22JZESV.dim)(runs)}`;
  });
  const reach = isInAgents ? "In those agents they see your prompts and the agent's own tools." : "They see what goes through tenon's host, and in a connected agent your prompts and its own tools.";
  return [...listed, (0, import_chunk_Y22JZESV.dim)(reach)];
}
function toolLines({ tools, servers, undeclared_servers = [] }) {
  if (!tools) return servers.length > 0 ? [(0, import_chunk_Y22JZESV.dim)("known only once it runs")] : [];
  return [
    ...tools.map(toolLine),
    ...undeclared_servers.map((name) => (0, import_chunk_Y22JZESV.dim)(`those of ${name} are known only once it runs`))
  ];
}
function toolLine({ name, description = "", read_only, destructive }) {
  const short = description.length > DESCRIPTION_WIDTH ? `${description.slice(0, DESCRIPTION_WIDTH - 1)}\u2026` : description;
  return `${name}${destructive ? (0, import_chunk_Y22JZESV.red)(" (destructive)") : read_only ? " (read-only)" : ""}  ${(0, import_chunk_Y22JZESV.dim)(short)}`;
}
function settingLine({ name, description = "", secret, required }) {
  const traits = [required && "required", secret && "secret"].filter(Boolean).join(", ");
  return `${name}${traits && ` (${traits})`}  ${(0, import_chunk_Y22JZESV.dim)(description)}`;
}
function withheldLines(methods) {
  if (methods.length === 0) return [];
  return [
    (0, import_chunk_Y22JZESV.yellow)(methods.join(", ")),
    (0, import_chunk_Y22JZESV.dim)("A published source may only read. A copy installed from this machine gets all that it asks for.")
  ];
}
var inspect = async ([name], flags) => {
  const { extension } = await (await (0, import_chunk_NBNH5XBX.openDaemon)(flags)).request("GET /api/extensions/:name/inspect", { name });
  const { review, changes, provenance = {}, approval, failure } = extension;
  const waits = approval === "review_needed" || approval === "modified" && review;
  const digest = provenance.digest_verified ? "verified" : "not stated";
  const facts = (0, import_chunk_GEWAQ7MX.factTable)({
    approval: approval && `${approval}${waits ? `  ${(0, import_chunk_Y22JZESV.dim)(`# tenon approve ${(0, import_chunk_FJEJGZF7.shellWord)(extension.name)}`)}` : ""}`,
    "in use": extension.update_available && `${extension.version}, ${extension.generation_hash}`,
    state: extension.state,
    "last error": extension.last_error,
    fix: failure?.fix,
    source: (0, import_chunk_PJIKPPCT.textIn)(provenance.source) ?? extension.origin_path,
    revision: (0, import_chunk_PJIKPPCT.textIn)(provenance.tag ?? provenance.commit),
    archive: provenance.asset && `${provenance.asset}, digest ${digest}`,
    files: review?.path ?? (0, import_chunk_PJIKPPCT.textIn)(provenance.path),
    "rollback to": extension.previous_version
  });
  return { data: extension, human: `${review ? renderReview(review, changes) : name}

${facts}` };
};
var approve = async ([name], flags, terminal) => {
  const daemon = await (0, import_chunk_NBNH5XBX.openDaemon)(flags);
  const { extension } = await daemon.request("GET /api/extensions/:name/inspect", { name });
  const actual = extension.review?.generation_hash;
  if (actual && flags.hash !== void 0 && flags.hash !== actual) {
    throw new import_chunk_HGA3LSQY.TenonError("hash_mismatch", `The files of ${name} have the hash ${actual}, not ${flags.hash}.`, {
      fix: `Look at them with \`tenon inspect ${(0, import_chunk_FJEJGZF7.shellWord)(extension.name)}\`.`
    });
  }
  const agreed = Boolean(flags.yes || flags.hash) || !terminal.interactive;
  const locked = (0, import_chunk_Z7GRQZP2.lockedEntry)(extension.name, flags, (0, import_chunk_AHRKO4BN.reportOn)(terminal));
  const after = await (0, import_chunk_Z7GRQZP2.seekConsent)(daemon, extension, { ...followOn(terminal), consent: consentOn(terminal, agreed) });
  if (after.generation_hash !== extension.generation_hash) locked.follow();
  const approved = after.approval ? after.approval === "trusted_enabled" : after.enabled;
  return {
    data: after,
    human: approved ? renderStanding("Approved", after) : "Not approved.",
    failed: !approved || (0, import_chunk_WJMV3YKN.anyFailed)(after)
  };
};
var rollback = async ([name = ""], flags, terminal) => {
  const locked = (0, import_chunk_Z7GRQZP2.lockedEntry)(name, flags, (0, import_chunk_AHRKO4BN.reportOn)(terminal));
  const extension = await (0, import_chunk_Z7GRQZP2.rollBack)(name, { ...flags, ...followOn(terminal) });
  locked.follow();
  return { data: extension, human: renderStanding("Rolled back to", extension), failed: (0, import_chunk_WJMV3YKN.anyFailed)(extension) };
};
function followOn(terminal) {
  return {
    onProgress: (text) => terminal.progress(text),
    async buildPlugin(dir, outputDir) {
      const { build } = await Promise.resolve().then(() => __toESM(require("./builder-K5SH5JHN.cjs")));
      return build({ dir, outputDir, asItIs: true });
    }
  };
}
function consentOn(terminal, agreed) {
  return async (review, changes, agents) => {
    const runsCode = review.servers.length > 0 || review.hooks.some(({ inert }) => !inert || agents.length > 0);
    const caution = runsCode ? `
${(0, import_chunk_Y22JZESV.dim)("  There is no sandbox: it runs with your rights.")}` : "";
    terminal.progress(`${renderReview(review, changes, agents)}${caution}
`);
    if (agreed || !terminal.interactive) return agreed;
    const { confirm } = await Promise.resolve().then(() => __toESM(require("./dist-7O4S3HSE.cjs")));
    const message = (0, import_chunk_Y22JZESV.neutralise)(`Approve ${review.name} ${review.version}?`);
    return await confirm({ message, initialValue: false, output: process.stderr }) === true;
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  approve,
  consentOn,
  followOn,
  inspect,
  renderStanding,
  rollback
});
