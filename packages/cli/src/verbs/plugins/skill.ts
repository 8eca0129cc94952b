import { TenonError } from "@tenon/contract/error";
import type { HostedSkill } from "@tenon/contract/status";
import { daemonFor, type ScopeFlags, scopeOptions } from "../../daemon.ts";
import type { CallerFlags } from "../../invoke.ts";
import { table } from "../../output/human.ts";
import type { Verb } from "../../verb.ts";

type Flags = ScopeFlags & CallerFlags;

const options = { "--agent <name>": "See only what this agent is allowed", ...scopeOptions };

export const skillList: Verb<Flags> = {
  name: "skill list",
  summary: "List the skills of the active extensions and plugins",
  options,
  examples: ["tenon skill list"],
  async run(_, flags) {
    const skills = (await skillsFor(flags)).map(({ text: _, ...skill }) => skill);
    const rows = skills.map(({ name, description }) => [name, description.split("\n")[0] ?? ""]);
    return {
      data: skills,
      human: table(rows) || "No skills here. See `tenon list` for the extensions and their states.",
    };
  },
};

export const skillShow: Verb<Flags> = {
  name: "skill show",
  summary: "Print a skill as an agent gets it",
  arguments: { "<name>": "As `tenon skill list` shows it: <extension>:<skill>" },
  options,
  examples: ["tenon skill show notes:keep-notes"],
  async run([name], flags) {
    const skills = await skillsFor(flags);
    const skill = skills.find((candidate) => candidate.name === name);
    if (skill) return { data: skill, human: skill.text.trimEnd() };
    const near = skills.find((candidate) => candidate.name.endsWith(`:${name}`));
    throw new TenonError("skill_not_found", `There is no skill ${name}.`, {
      fix: near ? `Did you mean ${near.name}?` : "See the names with `tenon skill list`.",
    });
  },
};

async function skillsFor(flags: Flags): Promise<HostedSkill[]> {
  const query = { agent: flags.agent };
  return (await (await daemonFor(flags)).request<{ skills: HostedSkill[] }>("GET", "/api/skills", { query })).skills;
}
