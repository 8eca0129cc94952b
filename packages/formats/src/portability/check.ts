import { GENERATION_FILE, type GenerationManifest } from "@tenon/contract/generation";
import type { Issue } from "@tenon/contract/issue";
import { selectHosts } from "../hosts/index.ts";
import type { AgentHost } from "../kit/agent-host.ts";
import type { WriteInput } from "../package/format.ts";
import { leftOut } from "./left-out.ts";
import { nameIssues } from "./names.ts";

/** What the targeted hosts would refuse, change or lose. `field` is the place in the definition. */
export function portabilityIssues({ manifest, skills }: WriteInput): Issue[] {
  const hosts = selectHosts(manifest.targets);
  return [
    ...nameIssues(manifest, hosts),
    ...hookIssues(manifest, hosts),
    ...unusedParts(manifest, skills.length > 0, hosts),
  ];
}

/** What only some hosts lack is named beside their install lines. What none of them gets is a warning. */
function unusedParts(manifest: GenerationManifest, hasSkills: boolean, hosts: AgentHost[]): Issue[] {
  const [first = [], ...others] = hosts.map((host) => leftOut(manifest, hasSkills, host));
  return first
    .filter((part) => others.every((lost) => lost.includes(part)))
    .map((field) => ({
      path: GENERATION_FILE,
      field,
      code: "not-carried",
      severity: "warning",
      message: `No host of this build has a place for the extension's ${field}: ${hosts.map(({ title }) => title).join(", ")}.`,
      fix: "Add a target that has one to --target.",
    }));
}

function hookIssues({ hooks }: GenerationManifest, hosts: AgentHost[]): Issue[] {
  return hooks.flatMap(({ name, timeoutMs }) =>
    hosts.flatMap(({ title, hooks: dialect }): Issue[] => {
      const patienceMs = dialect?.patienceMs?.[name];
      if (!patienceMs || timeoutMs < patienceMs) return [];
      const message = `The ${name} hook may take ${timeoutMs} ms, but ${title} waits only ${patienceMs} ms, so it times out sooner there.`;
      const fix = `Set timeoutMs below ${patienceMs}, or leave that host's target out with --target.`;
      const field = `hooks.${name}`;
      return [{ path: GENERATION_FILE, field, code: "hook-timeout-too-long", severity: "warning", message, fix }];
    }),
  );
}
