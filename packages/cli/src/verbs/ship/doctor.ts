import { existsSync } from "node:fs";
import { doctor } from "@tenon/build/try/doctor/doctor";
import {
  type AgentReport,
  CHECKS,
  type Check,
  type DoctorReport,
  REAL_CHECKS,
  type RealReport,
} from "@tenon/build/try/doctor/report";
import { count, grouped, lines, paragraphs, renderIssues, table } from "../../output/human.ts";
import { bold, cyan, dim, green, red, yellow } from "../../output/style.ts";
import { durationFlag, type RunVerb } from "../../verb.ts";

type Flags = { target?: string; timeout?: string; real?: boolean };

export const doctorVerb: RunVerb<Flags> = async ([given = "."], { target, timeout, real }, terminal) => {
  const installed = existsSync(given) ? undefined : (await import("@tenon/host/remote/direct")).installedDir(given);
  const report = await doctor({
    dir: installed ?? given,
    isPackage: installed !== undefined,
    targets: target?.split(",").map((id) => id.trim()),
    timeoutMs: durationFlag("--timeout", timeout),
    real,
    signal: real ? terminal.signal : undefined,
    onProgress: (text) => terminal.progress(dim(text)),
  });
  return { data: report, human: render(report), failed: !report.ok };
};

const cells: Record<Check["status"], string> = {
  ok: green("ok"),
  warning: yellow("warning"),
  failed: red("failed"),
  none: dim("-"),
};

const NOT_RUN = "tenon started it by each host's rules. `tenon doctor --real` asks the agents that are installed.";

const isolations: Record<AgentReport["isolation"], string> = {
  namespace: "a network namespace that has only loopback",
  proxy:
    "a proxy that refuses everything (no network namespace can be had here, so a program that ignores HTTPS_PROXY is not held)",
};

function render({ hosts, issues, real }: DoctorReport): string {
  const checks = hosts.map((host) => [
    host.title,
    ...CHECKS.map((name) => cells[host.checks[name].status]),
    host.evidence,
    host.notes.length > 0 ? dim(host.notes.join("; ")) : "",
  ]);
  const names = hosts.flatMap(({ title, tools, name_addition: added }) =>
    tools.map((tool, index) => (index > 0 ? ["", tool] : [title, added ? `${tool} ${dim(`(plus ${added})`)}` : tool])),
  );
  const failing = hosts.filter((host) => !host.ok).length;
  return paragraphs(
    renderIssues(issues),
    table([["host", ...CHECKS, "rests on"].map(bold), ...checks]),
    !real && names.length > 0 && `${bold("Tool names")}\n${table(names, "  ")}`,
    ...causes(hosts),
    failing > 0 && red(`${count(failing, "host")} of ${hosts.length} would fail.`),
    real
      ? renderReal(real)
      : failing === 0 && lines(green(`${count(hosts.length, "host")} would load it.`), dim(NOT_RUN)),
  );
}

function renderReal({ agents, not_installed: absent }: RealReport): string {
  const rows = agents.map(({ title, version = "", checks }) => [
    title,
    dim(version),
    ...REAL_CHECKS.map((name) => cells[checks[name].status]),
  ]);
  const arrivals = REAL_CHECKS.flatMap((kind) => {
    const pairs = agents.flatMap(({ title, checks }) =>
      checks[kind].reached?.length ? [[checks[kind].reached.join(", "), title] as [string, string]] : [],
    );
    return grouped(pairs).map(([names, titles], index) => [index > 0 ? "" : kind, `${names} ${dim(`(${titles})`)}`]);
  });
  const untried = agents.flatMap(({ checks }) =>
    REAL_CHECKS.flatMap((kind) => Object.entries(checks[kind].untried ?? {}).map(([name, why]) => `${why}\n${name}`)),
  );
  const reasons = grouped([...new Set(untried)].map((entry) => entry.split("\n") as [string, string]));
  const failing = agents.filter(({ ok }) => !ok).map(({ title }) => title);
  const held = [...new Set(agents.map(({ isolation }) => isolations[isolation]))].join(", or ");
  return paragraphs(
    table([["run for real", "", ...REAL_CHECKS].map(bold), ...rows]),
    arrivals.length > 0 && `${bold("What reached the model, and which hooks fired")}\n${table(arrivals, "  ")}`,
    reasons.length > 0 && lines(bold("Not tried"), ...reasons.map(([why, names]) => `  ${names}: ${why}`)),
    ...causes(agents),
    lines(
      dim(`Each ran in a scratch home, behind ${held}.`),
      absent.length > 0 && dim(`Not installed: ${absent.join(", ")}.`),
    ),
    failing.length > 0
      ? red(`It failed in ${failing.join(", ")}.`)
      : green(`It ran in ${count(agents.length, "agent")}.`),
  );
}

/** Hosts that fail for the same reason share a paragraph, which shows the first one's details. */
function causes(hosts: { title: string; checks: Record<string, Check> }[]): string[] {
  const groups = new Map<string, { name: string; check: Check; titles: string[] }>();
  for (const { title, checks } of hosts) {
    for (const [name, check] of Object.entries(checks).filter(([, { message }]) => message)) {
      const key = `${name} ${check.message?.replace(/^Command: .*$/m, "")}`;
      const group = groups.get(key) ?? { name, check, titles: [] };
      groups.set(key, { ...group, titles: [...group.titles, title] });
    }
  }
  return [...groups.values()].map(({ name, check: { status, message, fix }, titles }) => {
    const heading = `${bold(titles.join(", "))} ${name} ${cells[status]}`;
    return lines(heading, message, fix && `${cyan("fix:")} ${fix}`).replaceAll("\n", "\n  ");
  });
}
