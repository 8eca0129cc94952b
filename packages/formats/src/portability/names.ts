import { GENERATION_FILE, type GenerationManifest } from "@tenon/contract/generation";
import type { Issue } from "@tenon/contract/issue";
import type { SourceFinding } from "../documents/source.ts";
import { type AgentHost, shownName } from "../kit/agent-host.ts";

/** The longest tool name that every model API takes. */
const API_NAME_LENGTH = 64;
const RENAMING =
  ' Set tenon.name in package.json, as in "tenon": { "name": "short" }, or tool.tenon.name in pyproject.toml.';

/** Whose tools they are. `server` is absent for the extension's own. */
interface Owner {
  extension: string;
  server?: string;
  isAdopted: boolean;
}

/** Checks each tool's name in the form that each host gives it. A tool gets one issue of each kind at most. */
export function nameIssues(
  { name: extension, tools, program }: Pick<GenerationManifest, "name" | "tools" | "program">,
  hosts: AgentHost[],
  server?: string,
): Issue[] {
  const from = { extension, server, isAdopted: program?.protocol === "mcp" };
  const owners = new Map<string, string>();
  return tools.flatMap(({ name: tool }) => {
    const findings = [tooLong(from, tool, hosts), illegal(from, tool, hosts), taken(from, tool, hosts, owners)];
    return findings.flatMap((finding) =>
      finding ? [{ path: GENERATION_FILE, field: `tools.${tool}`, ...finding }] : [],
    );
  });
}

function tooLong(from: Owner, tool: string, hosts: AgentHost[]): SourceFinding | undefined {
  const problems = hosts.flatMap((host) => {
    const { full, dropsAbove = Number.POSITIVE_INFINITY } = host.naming;
    const name = full(from.extension, tool, from.server);
    const shown = shownName(host, from.extension, tool, from.server);
    const isDropped = name.length > dropsAbove;
    const limit = shown === name ? API_NAME_LENGTH : shown.length;
    if (name.length <= limit) return [];
    const fate = isDropped
      ? `and drops a tool above ${dropsAbove}`
      : shown === name
        ? `and some model APIs refuse more than ${limit}`
        : `and cuts it to ${limit} as "${shown}"`;
    return [
      {
        isDropped,
        excess: name.length - limit,
        text: `${host.title} names it "${name}" (${name.length} characters), ${fate}.`,
      },
    ];
  });
  if (problems.length === 0) return undefined;
  const excess = Math.max(...problems.map((problem) => problem.excess));
  return {
    code: "tool-name-too-long",
    severity: problems.some((problem) => problem.isDropped) ? "error" : "warning",
    message: `The tool "${tool}" gets a long name. ${problems.map((problem) => problem.text).join(" ")}`,
    fix: `Shorten the tool's name or the extension's, by ${excess} ${excess === 1 ? "character" : "characters"}.${from.isAdopted ? RENAMING : ""}`,
  };
}

function illegal(from: Owner, tool: string, hosts: AgentHost[]): SourceFinding | undefined {
  const affected = hosts.filter(
    ({ naming }) => /[^\w-]/.test(naming.full(from.extension, tool, from.server)) && /[^\w-]/.test(tool),
  );
  if (affected.length === 0) return undefined;
  return {
    code: "tool-name-characters",
    severity: "warning",
    message: `The tool "${tool}" keeps characters that some model APIs refuse: ${namesOn(affected, from, tool)}.`,
    fix: `Use only letters, digits, "_" and "-", as in "${tool.replace(/[^\w-]+/g, "_")}".`,
  };
}

/** `owners` holds the tool that first took each name on each host. */
function taken(from: Owner, tool: string, hosts: AgentHost[], owners: Map<string, string>): SourceFinding | undefined {
  const clashes = hosts.flatMap((host) => {
    const key = `${host.id} ${shownName(host, from.extension, tool, from.server)}`;
    const owner = owners.get(key);
    if (owner === undefined) owners.set(key, tool);
    return owner === undefined ? [] : [{ host, owner }];
  });
  const rival = clashes[0]?.owner;
  if (rival === undefined) return undefined;
  const affected = clashes.filter(({ owner }) => owner === rival).map(({ host }) => host);
  return {
    code: "tool-name-collision",
    severity: "error",
    message: `The tools "${rival}" and "${tool}" get the same name: ${namesOn(affected, from, tool)}.`,
    fix: "Rename one of them.",
  };
}

function namesOn(hosts: AgentHost[], from: Owner, tool: string): string {
  return hosts.map((host) => `"${shownName(host, from.extension, tool, from.server)}" on ${host.title}`).join(", ");
}
