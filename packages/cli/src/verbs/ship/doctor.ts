import { doctor } from "@tenon/build/try/doctor/doctor";
import { CHECKS, type Check, type DoctorReport, type HostReport } from "@tenon/build/try/doctor/report";
import { count, lines, paragraphs, renderIssues, table } from "../../output/human.ts";
import { bold, cyan, dim, green, red, yellow } from "../../output/style.ts";
import { durationFlag, type Run } from "../../verb.ts";

export const doctorVerb: Run<{ target?: string; timeout?: string }> = async ([dir = "."], { target, timeout }) => {
  const timeoutMs = durationFlag("--timeout", timeout);
  const report = await doctor({ dir, targets: target?.split(",").map((id) => id.trim()), timeoutMs });
  return { data: report, human: render(report), failed: !report.ok };
};

const cells: Record<Check["status"], string> = {
  ok: green("ok"),
  warning: yellow("warning"),
  failed: red("failed"),
  none: dim("-"),
};

function render({ hosts, issues, ok }: DoctorReport): string {
  const checks = hosts.map((host) => [
    host.title,
    ...CHECKS.map((name) => cells[host.checks[name].status]),
    host.notes.length > 0 ? dim(host.notes.join("; ")) : "",
  ]);
  const names = hosts.flatMap(({ title, tools, name_addition: added }) =>
    tools.map((tool, index) => (index > 0 ? ["", tool] : [title, added ? `${tool} ${dim(`(plus ${added})`)}` : tool])),
  );
  const failing = hosts.filter((host) => !host.ok).length;
  return paragraphs(
    renderIssues(issues),
    table([["host", ...CHECKS].map(bold), ...checks]),
    names.length > 0 && `${bold("Tool names")}\n${table(names, "  ")}`,
    ...causes(hosts),
    ok
      ? green(`${count(hosts.length, "host")} would load it.`)
      : red(`${count(failing, "host")} of ${hosts.length} would fail.`),
  );
}

/** Hosts that fail for the same reason share a paragraph, which shows the first one's details. */
function causes(hosts: HostReport[]): string[] {
  const groups = new Map<string, { name: string; check: Check; titles: string[] }>();
  for (const { title, checks } of hosts) {
    for (const name of CHECKS.filter((candidate) => checks[candidate].message)) {
      const check = checks[name];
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
