// What each host gets of an extension, for the build's report and its warnings.

import { GENERATION_FILE, type GenerationManifest } from "@tenon/contract/generation";
import type { Issue } from "@tenon/contract/issue";
import { serverToolOf, toolsIn } from "../components/tools.ts";
import { closest } from "../documents/closest.ts";
import { agentHosts, hostsOf, wing } from "../hosts/index.ts";
import type { AgentHost, Part } from "../kit/agent-host.ts";
import type { WriteInput } from "../package/format.ts";
import { nameIssues } from "./names.ts";
import { type Changed, type Lost, type Offered, partsOf } from "./parts.ts";

export interface Carried {
  gets: Part[];
  /** It gets these in another form. */
  converts: (Part & Changed)[];
  loses: (Part & Lost)[];
}

/** By the id of each host of the build. */
export function carriedBy(input: WriteInput): Record<string, Carried> {
  const offered = partsOf(input);
  const entries = hostsOf(input.manifest).map((host) => {
    const carried: Carried = { gets: [], converts: [], loses: [] };
    for (const { field: _, meantFor = host.target, on, ...part } of offered) {
      if (meantFor !== host.target) continue;
      const fate = on(host);
      if (fate === true) carried.gets.push(part);
      else if (fate && "as" in fate) carried.converts.push({ ...part, ...fate });
      else carried.loses.push({ ...part, ...fate });
    }
    return [host.id, carried];
  });
  return Object.fromEntries(entries);
}

/** What the targeted hosts would refuse, change or lose. `field` is the place in the definition. */
export function portabilityIssues(input: WriteInput): Issue[] {
  const { manifest } = input;
  const [hosts, offered] = [hostsOf(manifest), partsOf(input)];
  return [
    ...unmetNeeds(offered, hosts),
    ...nameIssues(manifest, hosts),
    ...hookIssues(manifest, hosts),
    ...unusedParts(offered, hosts),
    ...unknownTools(input),
  ];
}

function unmetNeeds(offered: Offered[], hosts: AgentHost[]): Issue[] {
  return hosts.flatMap((host) =>
    offered.flatMap(({ kind, name, field, path, on }) => {
      // The report says it for a plugin, whose author wrote the server for another host.
      const fate = kind === "server" && !path && on(host);
      if (typeof fate !== "object" || !("needs" in fate)) return [];
      const message = `The server "${name}" needs ${fate.needs}, which a ${host.title} plugin cannot give, so it is left out there.`;
      const fix = `Change the server, or build without "${host.target}" by listing the other targets in --target.`;
      return warning(`${field}.${name}`, host.id === wing.id ? "not-carried" : "server-not-carried", message, fix);
    }),
  );
}

/** What only some hosts lack is in the build's report. What none of them gets is a warning too, one for each field. */
function unusedParts(offered: Offered[], hosts: AgentHost[]): Issue[] {
  const unused = offered.filter(({ on, meantFor }) => !meantFor && !hosts.some(on));
  return [...new Map(unused.toReversed().map((part) => [part.field, part])).values()]
    .reverse()
    .map(({ field, path, on }) => {
      const isCarriedElsewhere = agentHosts.some(on);
      const where = isCarriedElsewhere
        ? `: ${hosts.map(({ title }) => title).join(", ")}`
        : ", so they are not shipped";
      const message = `No host of this build has a place for the extension's ${field}${where}.`;
      const fix = isCarriedElsewhere ? "Add a target that has one to --target." : "Put the text in a skill.";
      return { ...warning(field, "not-carried", message, fix), ...(path && { path }) };
    });
}

/** Claude Code's tools start with a capital, so any other word is meant for one of the extension's own. */
function unknownTools({ components, manifest }: WriteInput): Issue[] {
  const own = manifest.tools.map(({ name }) => name);
  return components.flatMap(({ kind, path, text, frontMatter, original }) => {
    const entries = kind === "agent" && !original ? (toolsIn(frontMatter.tools) ?? []) : [];
    if (entries.length === 0) return [];
    const lines = text.split("\n");
    const at = lines.findIndex((line) => /^tools\s*:/.test(line));
    return entries
      .filter((entry) => /^[^A-Z]/.test(entry) && !serverToolOf(entry, manifest))
      .map((entry): Issue => {
        const near = closest(entry, [...own, "Read", "Write", "Edit", "Glob", "Grep", "Bash", "WebFetch", "WebSearch"]);
        const message = `"${entry}" is neither one of Claude Code's tools nor one of the extension's, so the subagent does not get it.`;
        const fix = near ? `Write ${near}.` : "Write a name such as Read, or mcp__<server>__<tool>.";
        return {
          path,
          line: at + 1,
          column: 1,
          source_line: lines[at],
          code: "tool-unknown",
          severity: "warning",
          message,
          fix,
        };
      });
  });
}

function hookIssues({ hooks }: GenerationManifest, hosts: AgentHost[]): Issue[] {
  return hooks.flatMap(({ name, timeoutMs }) =>
    hosts.flatMap(({ title, hooks: dialect }) => {
      const patienceMs = dialect?.patienceMs?.[name];
      if (!patienceMs || timeoutMs < patienceMs) return [];
      const message = `The ${name} hook may take ${timeoutMs} ms, but ${title} waits only ${patienceMs} ms, so it times out sooner there.`;
      const fix = `Set timeoutMs below ${patienceMs}, or leave that host's target out with --target.`;
      return warning(`hooks.${name}`, "hook-timeout-too-long", message, fix);
    }),
  );
}

function warning(field: string, code: string, message: string, fix: string): Issue {
  return { path: GENERATION_FILE, field, code, severity: "warning", message, fix };
}

const NAMES_SHOWN = 4;

/** A line for what is lost, for each other form, and for what is dropped or widened: `does not get skills, hooks`. */
export function notesOn({ gets, converts, loses }: Carried): string[] {
  const kept = new Set([...gets, ...converts].map(({ kind }) => kind));
  const lost = loses.map(({ kind, name, needs }) => {
    if (kind === "other keys") return `the key ${name}`;
    return needs || kept.has(kind) ? `the ${kind} ${name}` : kind.replace(/^(?:\w+ )?\w*[^s]$/, "$&s");
  });
  const forms = converts.flatMap(({ kind, name, form }) =>
    form ? `gets ${kind === "hook" ? name : `${kind}s`} as ${form}` : [],
  );
  const without = converts.flatMap((part) => part.without ?? []);
  const widened = converts.filter(({ wider }) => wider);
  return [
    ...(lost.length > 0 ? [`does not get ${some(lost, 2 * NAMES_SHOWN)}`] : []),
    ...new Set(forms),
    ...(without.length > 0 ? [`has no place for ${some(without)}`] : []),
    ...(widened.length > 0
      ? [`lets ${some(widened.map(({ name }) => name))} also use ${some(widened.flatMap(({ wider = [] }) => wider))}`]
      : []),
  ];
}

function some(all: string[], shown: number = NAMES_SHOWN): string {
  const names = [...new Set(all)];
  return names.slice(0, shown).join(", ") + (names.length > shown ? ` and ${names.length - shown} more` : "");
}
