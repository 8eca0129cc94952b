import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  changeLines,
  oneLine
} from "./chunk-AT7ZJYHK.js";
import {
  lockedEntry,
  rollBack,
  seekConsent
} from "./chunk-Z7GRQZP2.js";
import {
  anyFailed,
  renderAgents,
  renderOffer,
  settingHints
} from "./chunk-WJMV3YKN.js";
import {
  openDaemon
} from "./chunk-NBNH5XBX.js";
import {
  reportOn
} from "./chunk-AHRKO4BN.js";
import {
  consentText,
  factTable,
  grouped,
  lines,
  paragraphs,
  renderIssues,
  shortHash,
  warning
} from "./chunk-GEWAQ7MX.js";
import {
  bold,
  cyan,
  dim,
  green,
  neutralise,
  red,
  yellow
} from "./chunk-Y22JZESV.js";
import {
  shellWord
} from "./chunk-FJEJGZF7.js";
import {
  textIn
} from "./chunk-PJIKPPCT.js";
import {
  TenonError,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/use/approve.ts
init_always_loaded();
init_error();

// packages/cli/src/output/review.ts
init_always_loaded();
var DESCRIPTION_WIDTH = 80;
function renderReview(review, changes, agents = []) {
  const isInAgents = agents.length > 0;
  const hooks = isInAgents ? review.hooks.map((hook) => ({ ...hook, inert: void 0 })) : review.hooks;
  const { servers, settings, variables, permissions, consent_areas } = review;
  const { components = review.skills.map((name) => ({ kind: "skill", name, path: "", served: true })) } = review;
  const inertHooks = hooks.flatMap(({ name, inert }) => inert ? `hook ${name}  ${dim(inert)}` : []);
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
    consent: consentText(consent_areas),
    permissions: permissions.join(", "),
    withheld: withheldLines(review.withheld_permissions),
    changes: changes && changeLines(changes, review)
  };
  const title = oneLine(`${bold(review.name)} ${review.version}  ${dim(review.description ?? "")}`);
  return paragraphs(`${title}
${factTable(facts, oneLine)}`, renderIssues(review.issues));
}
function renderStanding(verb, extension) {
  const { name, version, review, approval, state } = extension;
  const next = cyan(`tenon approve ${shellWord(name)}`);
  if (approval === "review_needed")
    return `${verb} ${bold(name)} ${version}. ${yellow("It does not run until you approve it:")} ${next}`;
  if (approval === "modified" && extension.update_available) {
    return `Fetched ${bold(name)} ${review?.version}. ${yellow(`The approved ${version} stays in use until you run`)} ${next}`;
  }
  const logins = (extension.logins_needed ?? []).map(
    ({ server, command }) => `${yellow(`The server "${server}" wants a login:`)} ${cyan(command)}`
  );
  const isDown = state === "error" && extension.failure_code !== "login_required";
  const offer = state === "active" ? renderOffer(extension) : state === "error" && !isDown ? "needs a login" : state;
  const summary = `${offer}, generation ${shortHash(extension.generation_hash ?? "")}`;
  const trouble = isDown && warning(`It is not running. ${extension.last_error ?? ""}`);
  return lines(
    `${green(verb)} ${bold(name)} ${version}  ${dim(summary)}`,
    ...settingHints(extension),
    ...logins,
    trouble,
    renderAgents(extension)
  );
}
function namesByKind(components) {
  return grouped(components.map(({ kind, name }) => [`${kind}s`, name]));
}
function unusedLines(unread = []) {
  const others = grouped(unread.map(({ what, path, key }) => [what, key ? `${key} in ${path}` : path]));
  return others.map(([what, names]) => `${yellow(`${what}:`)} ${names}`);
}
function hookLines(hooks, isInAgents) {
  if (hooks.length === 0) return [];
  const listed = hooks.map(({ name, event, matcher, runs }) => {
    return `${name}${name === event ? "" : ` on ${event}`}${matcher ? ` for ${matcher}` : ""}  ${dim(runs)}`;
  });
  const reach = isInAgents ? "In those agents they see your prompts and the agent's own tools." : "They see what goes through tenon's host, and in a connected agent your prompts and its own tools.";
  return [...listed, dim(reach)];
}
function toolLines({ tools, servers, undeclared_servers = [] }) {
  if (!tools) return servers.length > 0 ? [dim("known only once it runs")] : [];
  return [
    ...tools.map(toolLine),
    ...undeclared_servers.map((name) => dim(`those of ${name} are known only once it runs`))
  ];
}
function toolLine({ name, description = "", read_only, destructive }) {
  const short = description.length > DESCRIPTION_WIDTH ? `${description.slice(0, DESCRIPTION_WIDTH - 1)}\u2026` : description;
  return `${name}${destructive ? red(" (destructive)") : read_only ? " (read-only)" : ""}  ${dim(short)}`;
}
function settingLine({ name, description = "", secret, required }) {
  const traits = [required && "required", secret && "secret"].filter(Boolean).join(", ");
  return `${name}${traits && ` (${traits})`}  ${dim(description)}`;
}
function withheldLines(methods) {
  if (methods.length === 0) return [];
  return [
    yellow(methods.join(", ")),
    dim("A published source may only read. A copy installed from this machine gets all that it asks for.")
  ];
}

// packages/cli/src/verbs/use/approve.ts
var inspect = async ([name], flags) => {
  const { extension } = await (await openDaemon(flags)).request("GET /api/extensions/:name/inspect", { name });
  const { review, changes, provenance = {}, approval, failure } = extension;
  const waits = approval === "review_needed" || approval === "modified" && review;
  const digest = provenance.digest_verified ? "verified" : "not stated";
  const facts = factTable({
    approval: approval && `${approval}${waits ? `  ${dim(`# tenon approve ${shellWord(extension.name)}`)}` : ""}`,
    "in use": extension.update_available && `${extension.version}, ${extension.generation_hash}`,
    state: extension.state,
    "last error": extension.last_error,
    fix: failure?.fix,
    source: textIn(provenance.source) ?? extension.origin_path,
    revision: textIn(provenance.tag ?? provenance.commit),
    archive: provenance.asset && `${provenance.asset}, digest ${digest}`,
    files: review?.path ?? textIn(provenance.path),
    "rollback to": extension.previous_version
  });
  return { data: extension, human: `${review ? renderReview(review, changes) : name}

${facts}` };
};
var approve = async ([name], flags, terminal) => {
  const daemon = await openDaemon(flags);
  const { extension } = await daemon.request("GET /api/extensions/:name/inspect", { name });
  const actual = extension.review?.generation_hash;
  if (actual && flags.hash !== void 0 && flags.hash !== actual) {
    throw new TenonError("hash_mismatch", `The files of ${name} have the hash ${actual}, not ${flags.hash}.`, {
      fix: `Look at them with \`tenon inspect ${shellWord(extension.name)}\`.`
    });
  }
  const agreed = Boolean(flags.yes || flags.hash) || !terminal.interactive;
  const locked = lockedEntry(extension.name, flags, reportOn(terminal));
  const after = await seekConsent(daemon, extension, { ...followOn(terminal), consent: consentOn(terminal, agreed) });
  if (after.generation_hash !== extension.generation_hash) locked.follow();
  const approved = after.approval ? after.approval === "trusted_enabled" : after.enabled;
  return {
    data: after,
    human: approved ? renderStanding("Approved", after) : "Not approved.",
    failed: !approved || anyFailed(after)
  };
};
var rollback = async ([name = ""], flags, terminal) => {
  const locked = lockedEntry(name, flags, reportOn(terminal));
  const extension = await rollBack(name, { ...flags, ...followOn(terminal) });
  locked.follow();
  return { data: extension, human: renderStanding("Rolled back to", extension), failed: anyFailed(extension) };
};
function followOn(terminal) {
  return {
    onProgress: (text) => terminal.progress(text),
    async buildPlugin(dir, outputDir) {
      const { build } = await import("./builder-K5SH5JHN.js");
      return build({ dir, outputDir, asItIs: true });
    }
  };
}
function consentOn(terminal, agreed) {
  return async (review, changes, agents) => {
    const runsCode = review.servers.length > 0 || review.hooks.some(({ inert }) => !inert || agents.length > 0);
    const caution = runsCode ? `
${dim("  There is no sandbox: it runs with your rights.")}` : "";
    terminal.progress(`${renderReview(review, changes, agents)}${caution}
`);
    if (agreed || !terminal.interactive) return agreed;
    const { confirm } = await import("./dist-7O4S3HSE.js");
    const message = neutralise(`Approve ${review.name} ${review.version}?`);
    return await confirm({ message, initialValue: false, output: process.stderr }) === true;
  };
}

export {
  renderStanding,
  inspect,
  approve,
  rollback,
  followOn,
  consentOn
};
