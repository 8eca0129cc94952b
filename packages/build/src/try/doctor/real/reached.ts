// Whether a part of an extension is in what a host sent to the model.
import type { ModelRequest } from "../../rig/model.ts";
import { NONE, OK, type RealCheck } from "../report.ts";

export interface Finding {
  name: string;
  /** Whether it arrived, or why that cannot be told. */
  outcome: boolean | string;
}

/** Every string in the requests, each on its own lines. */
export function requestText(requests: Pick<ModelRequest, "text">[]): string {
  const strings: string[] = [];
  for (const { text } of requests)
    JSON.parse(text, (_, value) => (typeof value === "string" ? strings.push(value) : value));
  return strings.join("\n");
}

/** `text` as a regular expression. */
export function literal(text: string): string {
  return text.replace(/\W/g, "\\$&");
}

/** Hosts list skills and subagents in Markdown or in XML, with or without the plugin's name. */
export function listsName(text: string, plugin: string, name: string): boolean {
  const [owner, own] = [plugin, name].map(literal);
  return new RegExp(`(^\\s*- |\\*\\*|<name>|<id>)(${owner}:)?${own}(: |:?$|\\*\\*|<| [-(])`, "m").test(text);
}

/** Looks for the longest stretch of `body` that no host rewrites: one with no placeholder, and nothing to escape. */
export function holdsProse(text: string, body: string): boolean | string {
  const stretches = body.split(/\$\{[^}]*\}|\$\w+(?:\[\d+\])?|\{\{args\}\}|@\S+|<!--.*?-->|[\r\n<>&"']/s);
  const [longest] = stretches.map((stretch) => stretch.trim()).sort((a, b) => b.length - a.length);
  return longest ? text.includes(longest) : "it has no text of its own";
}

/** `said` is what the host reported, which may be the cause. */
export function summed(noun: string, findings: Finding[], said: string, fault = "did not reach the model"): RealCheck {
  if (findings.length === 0) return NONE;
  const having = (outcome: boolean) =>
    findings.filter((finding) => finding.outcome === outcome).map(({ name }) => name);
  const [reached, missing] = [having(true), having(false)];
  const untried = findings.flatMap(({ name, outcome }) => (typeof outcome === "string" ? [[name, outcome]] : []));
  const lists = { reached, missing, untried: Object.fromEntries(untried) };
  if (missing.length === 0) return { ...(reached.length > 0 ? OK : NONE), ...lists };
  const summary = `The ${noun}${missing.length > 1 ? "s" : ""} ${missing.join(", ")} ${fault}.`;
  const message = said ? `${summary}\nReported:\n${said.replace(/^/gm, "  ")}` : summary;
  const fix = "Build it again. If a fresh build fails too, this version of the host may differ from the one tested.";
  return { status: "failed", message, fix, ...lists };
}
