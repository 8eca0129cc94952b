import type { Provide } from "../description.ts";

export const COMPOZY_PROTOCOL = "1";
export const MIN_COMPOZY_VERSION = "0.3.0-beta.1";

export const CAPABILITY_DENIED = -32001;
export const RATE_LIMITED = -32002;
export const NOT_INITIALIZED = -32003;
export const SHUTTING_DOWN = -32004;
export const UNAVAILABLE = -32005;
export const NOT_FOUND = -32006;
export const TOOL_FAILED = -32010;

/** The closed set of provide surfaces, and the methods that each must serve. */
export const PROVIDE_METHODS: Record<Provide, string[]> = {
  "tool.provider": ["provide_tools", "tools/call"],
  "memory.backend": ["memory/forget", "memory/recall", "memory/store"],
  "model.source": ["models/list"],
  "loop.watch_source": ["watch/poll"],
};

/** The families that `publishes` may name, and the kind of record that each grants. */
export const FAMILY_KINDS = {
  window_layouts: "window_layout",
  hooks: "hook.binding",
  tools: "tool",
  agents: "agent",
  mcp_servers: "mcp_server",
  skills: "skill",
  automation_jobs: "automation.job",
  automation_triggers: "automation.trigger",
} as const;

export type ResourceFamily = keyof typeof FAMILY_KINDS;

/** `extension:<slug>`, the source of an extension's model rows. */
export function modelSourceId(extension: string): string {
  const slug = extension.trim().toLowerCase();
  return `extension:${slug.replace(/(?<=[-_])\s+/g, "").replace(/\s+/g, "-")}`;
}
