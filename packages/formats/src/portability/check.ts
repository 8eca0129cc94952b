import { GENERATION_FILE, type GenerationManifest } from "@tenon/contract/generation";
import type { Issue } from "@tenon/contract/issue";
import type { AgentHost } from "../hosts/agent-host.ts";
import { hostsOf } from "../hosts/all.ts";
import { nameIssues } from "./names.ts";

/** What the targeted hosts would refuse, change or lose. `field` is the place in the definition. */
export function portabilityIssues(manifest: GenerationManifest): Issue[] {
  const hosts = hostsOf(manifest.targets);
  return [...nameIssues(manifest, hosts), ...hookIssues(manifest, hosts)];
}

function hookIssues({ hooks }: GenerationManifest, hosts: AgentHost[]): Issue[] {
  return hooks.flatMap(({ name, timeoutMs }) =>
    hosts.flatMap(({ title, hooks: dialect }): Issue[] => {
      if (!dialect?.patienceMs || timeoutMs < dialect.patienceMs) return [];
      const message = `The ${name} hook may take ${timeoutMs} ms, but ${title} waits only ${dialect.patienceMs} ms, so it times out sooner there.`;
      const fix = `Set timeoutMs below ${dialect.patienceMs}, or leave that host's target out with --target.`;
      const field = `hooks.${name}`;
      return [{ path: GENERATION_FILE, field, code: "hook-timeout-too-long", severity: "warning", message, fix }];
    }),
  );
}
