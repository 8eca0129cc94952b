import type { GenerationManifest } from "@tenon/contract/generation";
import type { AgentHost } from "../kit/agent-host.ts";

/** The parts of an extension that a host has no place for, by their names in the definition. */
export function leftOut(manifest: GenerationManifest, hasSkills: boolean, host: AgentHost): string[] {
  const { carries } = host;
  const isCompozyOnly = manifest.program?.protocol === "compozy";
  const lost = {
    tools: manifest.tools.length > 0 && isCompozyOnly && !carries.includes("compozy"),
    skills: hasSkills && !carries.includes("skills"),
    hooks: manifest.hooks.length > 0 && !host.hooks,
    servers: manifest.servers.length > 0 && !carries.includes("servers"),
    eventHooks: manifest.eventHooks.length > 0 && !carries.includes("compozy"),
    memoryBackend: manifest.provides.includes("memory.backend") && !carries.includes("compozy"),
    modelSource: manifest.provides.includes("model.source") && !carries.includes("compozy"),
    watchSources: manifest.provides.includes("loop.watch_source") && !carries.includes("compozy"),
  };
  return Object.entries(lost).flatMap(([part, isLost]) => (isLost ? [part] : []));
}
