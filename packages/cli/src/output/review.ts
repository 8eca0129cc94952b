import type { Change, Inspection, Review } from "@tenon/contract/review";
import { shellWord } from "@tenon/contract/shell";
import { renderAgents } from "./agents.ts";
import { changeLines, oneLine } from "./changes.ts";
import { consentText, factTable, grouped, lines, paragraphs, renderIssues, shortHash, warning } from "./human.ts";
import { renderOffer, settingHints } from "./status.ts";
import { bold, cyan, dim, green, red, yellow } from "./style.ts";

const DESCRIPTION_WIDTH = 80;

/** The consent screen. The `agents` that get the package also use the parts that tenon's host has no place for. */
export function renderReview(review: Review, changes?: Change[], agents: string[] = []): string {
  const isInAgents = agents.length > 0;
  const hooks = isInAgents ? review.hooks.map((hook) => ({ ...hook, inert: undefined })) : review.hooks;
  const { servers, settings, variables, permissions, consent_areas } = review;
  // A daemon of an earlier release lists only skills.
  const { components = review.skills.map((name) => ({ kind: "skill" as const, name, path: "", served: true })) } =
    review;
  const inertHooks = hooks.flatMap(({ name, inert }) => (inert ? `hook ${name}  ${dim(inert)}` : []));
  const facts = {
    hash: review.generation_hash,
    into: agents.join(", "),
    runs: servers.filter(({ transport }) => transport === "stdio").map(({ runs }) => runs),
    "connects to": servers.filter(({ transport }) => transport !== "stdio").map(({ runs }) => runs),
    hooks: hookLines(
      hooks.filter(({ inert }) => !inert),
      isInAgents,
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
    changes: changes && changeLines(changes, review),
  };
  const title = oneLine(`${bold(review.name)} ${review.version}  ${dim(review.description ?? "")}`);
  return paragraphs(`${title}\n${factTable(facts, oneLine)}`, renderIssues(review.issues));
}

/** Where an install stands after a command, and what to do next. */
export function renderStanding(verb: string, extension: Inspection): string {
  const { name, version, review, approval, state } = extension;
  const next = cyan(`tenon approve ${shellWord(name)}`);
  if (approval === "review_needed")
    return `${verb} ${bold(name)} ${version}. ${yellow("It does not run until you approve it:")} ${next}`;
  if (approval === "modified" && extension.update_available) {
    return `Fetched ${bold(name)} ${review?.version}. ${yellow(`The approved ${version} stays in use until you run`)} ${next}`;
  }
  const logins = (extension.logins_needed ?? []).map(
    ({ server, command }) => `${yellow(`The server "${server}" wants a login:`)} ${cyan(command)}`,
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
    renderAgents(extension),
  );
}

function namesByKind(components: Review["components"]): [string, string][] {
  return grouped(components.map(({ kind, name }) => [`${kind}s`, name]));
}

/** What the host that the package was written for may use, and tenon's host does not. */
function unusedLines(unread: Review["unread"] = []): string[] {
  const others = grouped(unread.map(({ what, path, key }) => [what, key ? `${key} in ${path}` : path]));
  return others.map(([what, names]) => `${yellow(`${what}:`)} ${names}`);
}

function hookLines(hooks: Review["hooks"], isInAgents: boolean): string[] {
  if (hooks.length === 0) return [];
  const listed = hooks.map(({ name, event, matcher, runs }) => {
    return `${name}${name === event ? "" : ` on ${event}`}${matcher ? ` for ${matcher}` : ""}  ${dim(runs)}`;
  });
  const reach = isInAgents
    ? "In those agents they see your prompts and the agent's own tools."
    : "They see what goes through tenon's host, and in a connected agent your prompts and its own tools.";
  return [...listed, dim(reach)];
}

function toolLines({ tools, servers, undeclared_servers = [] }: Review): string[] {
  if (!tools) return servers.length > 0 ? [dim("known only once it runs")] : [];
  return [
    ...tools.map(toolLine),
    ...undeclared_servers.map((name) => dim(`those of ${name} are known only once it runs`)),
  ];
}

function toolLine({ name, description = "", read_only, destructive }: NonNullable<Review["tools"]>[number]): string {
  const short =
    description.length > DESCRIPTION_WIDTH ? `${description.slice(0, DESCRIPTION_WIDTH - 1)}…` : description;
  return `${name}${destructive ? red(" (destructive)") : read_only ? " (read-only)" : ""}  ${dim(short)}`;
}

function settingLine({ name, description = "", secret, required }: Review["settings"][number]): string {
  const traits = [required && "required", secret && "secret"].filter(Boolean).join(", ");
  return `${name}${traits && ` (${traits})`}  ${dim(description)}`;
}

function withheldLines(methods: string[]): string[] {
  if (methods.length === 0) return [];
  return [
    yellow(methods.join(", ")),
    dim("A published source may only read. A copy installed from this machine gets all that it asks for."),
  ];
}
