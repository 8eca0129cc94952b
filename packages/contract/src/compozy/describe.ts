import { canonicalJson } from "../canonical-json.ts";
import type { CommandGroup, Description, ToolCommand, ToolDescription } from "../description.ts";
import { PROGRAM_ENTRY, TENON_VERSION } from "../generation.ts";
import { type Fields, isFields, type JsonSchema } from "../json.ts";
import { fieldsIn, textIn } from "../loose.ts";
import { toolId } from "../tool-id.ts";
import { COMPOZY_PROTOCOL, MIN_COMPOZY_VERSION } from "./wire.ts";

/** The SHA-256 of a text's UTF-8 bytes, in lower-case hex. */
export type Digest = (text: string) => string;

export type Risk = "read" | "mutating" | "open_world" | "destructive";

/** A tool as `provide_tools` lists it. Compozy withholds a tool whose descriptor differs from the manifest's. */
export interface ToolDescriptor {
  id: string;
  handler: string;
  description?: string;
  friendly_verb?: string;
  preview?: string;
  input_schema: JsonSchema;
  input_schema_digest: string;
  output_schema?: JsonSchema;
  output_schema_digest?: string;
  read_only: boolean;
  risk: Risk;
  requires_interaction: boolean;
  capabilities?: string[];
  command?: ToolCommand;
}

/** What `__describe` prints. Compozy refuses any other field. */
export interface DescribePayload {
  name: string;
  version: string;
  description?: string;
  provides: string[];
  permissions: string[];
  requires_env?: string[];
  subprocess: { command: string; args?: string[]; env?: Record<string, string> };
  tools?: ToolDescriptor[];
  hook_events?: string[];
  watch_source_kinds?: string[];
  command_groups?: CommandGroup[];
  sdk: { name: string; version: string; protocol_version: string; min_compozy_version: string };
}

export function describePayload(description: Description, digest: Digest): DescribePayload {
  return {
    name: description.name,
    version: description.version,
    description: description.description,
    provides: description.provides.toSorted(),
    permissions: description.permissions.toSorted(),
    requires_env: Object.keys(description.settings).sort(),
    subprocess: { command: "node", args: [PROGRAM_ENTRY] },
    tools: description.tools.map((tool) => toolDescriptor(description.name, tool, digest)),
    hook_events: hookEventsOf(description),
    watch_source_kinds: description.watchSourceKinds,
    command_groups: description.commandGroups,
    sdk: {
      name: "tenon",
      version: TENON_VERSION,
      protocol_version: COMPOZY_PROTOCOL,
      min_compozy_version: MIN_COMPOZY_VERSION,
    },
  };
}

export function hookEventsOf({ eventHooks }: Description): string[] {
  return [...new Set(eventHooks.map((hook) => hook.event))].sort();
}

export function toolDescriptor(extension: string, tool: ToolDescription, digest: Digest): ToolDescriptor {
  return {
    id: tool.id ?? toolId(extension, tool.name),
    handler: tool.name,
    description: tool.description,
    friendly_verb: tool.friendlyVerb,
    preview: tool.preview,
    input_schema: tool.inputSchema,
    input_schema_digest: digest(canonicalJson(tool.inputSchema)),
    output_schema: tool.outputSchema,
    output_schema_digest: tool.outputSchema && digest(canonicalJson(tool.outputSchema)),
    read_only: riskOf(tool) === "read",
    risk: riskOf(tool),
    requires_interaction: tool.requiresInteraction ?? false,
    capabilities: [],
    command: tool.command,
  };
}

/** Compozy's classes exclude one another, so a read-only tool that reaches the outside world counts as `read`. */
export function riskOf({ readOnly, destructive, openWorld }: ToolDescription): Risk {
  if (readOnly) return "read";
  if (destructive) return "destructive";
  return openWorld ? "open_world" : "mutating";
}

/** Reads a descriptor from `provide_tools` or `__describe`. The inverse of `toolDescriptor`. */
export function toolOfDescriptor(descriptor: Fields, extension: string): ToolDescription {
  const name = textIn(descriptor.handler) ?? "";
  return {
    name,
    id: descriptor.id === toolId(extension, name) ? undefined : textIn(descriptor.id),
    description: textIn(descriptor.description),
    inputSchema: fieldsIn(descriptor.input_schema) ?? { type: "object" },
    outputSchema: fieldsIn(descriptor.output_schema),
    readOnly: descriptor.read_only === true,
    destructive: descriptor.risk === "destructive",
    // Any other risk may reach the outside world too, so it says nothing of that.
    openWorld: descriptor.risk === "open_world" || undefined,
    requiresInteraction: descriptor.requires_interaction === true || undefined,
    friendlyVerb: textIn(descriptor.friendly_verb),
    preview: textIn(descriptor.preview),
    command: isFields(descriptor.command) ? commandOf(descriptor.command) : undefined,
  };
}

function commandOf({ verb, summary, example, flags }: Fields): ToolCommand {
  return {
    verb: textIn(verb) ?? "",
    summary: textIn(summary) ?? "",
    example: textIn(example),
    flags: isFields(flags)
      ? Object.fromEntries(Object.entries(flags).map(([flag, field]) => [flag, String(field)]))
      : undefined,
  };
}
