import { createHash } from "node:crypto";
import { canonicalJson, canonicalJsonText } from "@tenon/contract/canonical-json";
import { DEFAULT_HOOK_PRIORITY, isHookEvent, isSyncEligible } from "@tenon/contract/compozy/events";
import { MIN_COMPOZY_VERSION } from "@tenon/contract/compozy/wire";
import {
  type Description,
  type EventHookDescription,
  emptyDescription,
  type ToolDescription,
} from "@tenon/contract/description";
import { hasErrors, type Issue } from "@tenon/contract/issue";
import type { Command } from "@tenon/contract/package";
import type { Field } from "../../documents/field.ts";
import { parseJson } from "../../documents/json.ts";
import { SourceText } from "../../documents/source.ts";
import { readCommandGroups } from "./command-flags.ts";
import { eventFix } from "./hooks.ts";
import { readPermissions, readProcess, readProvides, readRequiredEnv } from "./process.ts";
import { readHandler, readTool, readToolId } from "./tools.ts";

const PAYLOAD_KEYS = `name version description provides permissions requires_env resources subprocess tools hook_events
  watch_source_kinds command_groups network_participation cmd_palette_views sdk`.split(/\s+/);
const TOOL_KEYS = `id handler description friendly_verb preview input_schema input_schema_digest output_schema
  output_schema_digest read_only risk requires_interaction capabilities command`.split(/\s+/);
const RESOURCE_KINDS = ["skills", "loops", "agents", "automation", "layouts"] as const;

export interface Described {
  description: Description;
  /** Relative to the folder that the program was built into. */
  subprocess: Command;
  /** Paths in the project. */
  resources: Partial<Record<(typeof RESOURCE_KINDS)[number], string[]>>;
}

/** Reads what a program made with one of Compozy's SDKs prints for `__describe`, as strictly as Compozy does. */
export function readDescribePayload(text: string): { described?: Described; issues: Issue[] } {
  const source = new SourceText("__describe", text);
  const payload = parseJson(source)?.object();
  if (payload) dropNulls(payload.value);
  const described = payload && readPayload(payload.allowOnly(PAYLOAD_KEYS));
  return { described: hasErrors(source.issues) ? undefined : described, issues: source.issues };
}

/** Go prints null for an empty list. */
function dropNulls(value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  for (const [key, member] of Object.entries(value)) {
    if (member === null) Reflect.deleteProperty(value, key);
    else if (!key.endsWith("_schema")) dropNulls(member);
  }
}

function readPayload(payload: Field): Described | undefined {
  const name = payload.get("name").filled()?.trim() ?? "";
  const version = payload.get("version").version("0.1.0") ?? "";
  const tools = payload.get("tools").items();
  const owners = new Map<string, string>();
  const description: Description = {
    ...emptyDescription({ name, version, description: payload.get("description").string()?.trim() }),
    provides: readProvides(payload.get("provides")),
    permissions: readPermissions(payload.get("permissions")),
    settings: readRequiredEnv(payload.get("requires_env")),
    tools: tools.map((tool) => readDescriptor(tool, name, owners)),
    eventHooks: payload.get("hook_events").readItems(readEvent),
    commandGroups: readCommandGroups(payload.get("command_groups"), tools),
    watchSourceKinds: payload.get("watch_source_kinds").strings(),
  };
  checkProvided(payload, description);
  checkSdk(payload.get("sdk"));
  const launch = payload.get("subprocess").required().object()?.allowOnly(["command", "args", "env"]);
  const subprocess = launch && readProcess(launch);
  const listed = payload
    .get("resources")
    .object()
    ?.allowOnly([...RESOURCE_KINDS, "cmd_palette"]);
  const resources = Object.fromEntries(RESOURCE_KINDS.map((kind) => [kind, listed?.get(kind).strings() ?? []]));
  for (const dropped of [payload.get("network_participation"), listed?.get("cmd_palette")]) {
    if (!dropped?.present || JSON.stringify(dropped.value) === "{}") continue;
    dropped.warn("not-carried", `tenon does not carry "${dropped.name}".`, "Build with Compozy's own tool to keep it.");
  }
  return subprocess && { description, subprocess, resources };
}

function readDescriptor(descriptor: Field, extension: string, owners: Map<string, string>): ToolDescription {
  descriptor.object()?.allowOnly(TOOL_KEYS);
  descriptor.get("command").allowOnly(["verb", "summary", "example", "flags"]);
  descriptor.get("input_schema").required();
  for (const key of ["input_schema", "output_schema"])
    checkDigest(descriptor.get(key), descriptor.get(`${key}_digest`));
  const name = readHandler(descriptor.get("handler")) ?? "";
  const risk = descriptor.get("risk").value;
  const flags = { destructive: risk === "destructive" || undefined, openWorld: risk === "open_world" || undefined };
  return readTool(descriptor, extension, { name, id: readToolId(descriptor, extension, name, owners), ...flags });
}

function checkDigest(schema: Field, digest: Field): void {
  if (!schema.object()) return;
  const canonical = canonicalOf(schema);
  if (canonical === undefined || digest.value !== createHash("sha256").update(canonical).digest("hex")) {
    const fix = "Update the SDK, or simplify the schema's numbers and non-ASCII keys.";
    digest.error("schema-digest-mismatch", `"${digest.name}" is not the digest of its schema.`, fix);
  } else if (canonical !== canonicalJson(schema.value)) {
    const message =
      "A number in this schema is spelled in a way that tenon does not keep, so Compozy will withhold the tool.";
    schema.warn("schema-digest-mismatch", message, "Write whole numbers in plain digits, below 2^53.");
  }
}

function canonicalOf(schema: Field): string | undefined {
  try {
    return canonicalJsonText(schema.text);
  } catch {
    return undefined;
  }
}

function readEvent(field: Field): EventHookDescription | undefined {
  const event = field.string();
  if (event === undefined) return undefined;
  if (!isHookEvent(event)) return field.error("hook-event-unknown", `"${event}" is not an event.`, eventFix(event));
  const mode = isSyncEligible(event) ? "sync" : "async";
  return { name: event.replaceAll(".", "-"), event, mode, priority: DEFAULT_HOOK_PRIORITY };
}

function checkProvided(payload: Field, { provides, tools, watchSourceKinds }: Description): void {
  const needs = [
    ["tools", tools, "tool.provider"],
    ["watch_source_kinds", watchSourceKinds, "loop.watch_source"],
  ] as const;
  for (const [key, listed, provide] of needs) {
    if (listed.length === 0 || provides.includes(provide)) continue;
    payload.get(key).error("provide-missing", `"${key}" needs ${provide}.`, `Add "${provide}" to provides.`);
  }
}

function checkSdk(sdk: Field): void {
  if (!sdk.required().object()?.allowOnly(["name", "version", "protocol_version", "min_compozy_version"])) return;
  for (const key of ["name", "version", "protocol_version"]) sdk.get(key).filled();
  sdk.get("min_compozy_version").version(MIN_COMPOZY_VERSION);
}
