import { type Fields, isFields } from "@tenon/contract/json";
import type { InterceptStage, McpActionHook, ProcessHook } from "@tenon/contract/package";
import { closest } from "../../documents/closest.ts";
import type { Field } from "../../documents/field.ts";
import type { Folder } from "../../package/folder.ts";
import { COMMAND_KEYS, readCommand } from "../agent-plugins/servers.ts";

const INTERCEPT_STAGES: InterceptStage[] = ["before_llm", "after_llm", "before_tool", "after_tool", "approve_tool"];

/** What an action's arguments may name as `${…}`, alone or at the start of a dotted path. */
export const PLACEHOLDERS: string[] =
  "user_message assistant_message tool_name tool_arguments tool_result request response event event_payload".split(" ");

const NAMESPACE = "com.sipeed.picoclaw";
const HOOKS_FILE = `${NAMESPACE}/hooks.json`;
const COMMON_KEYS = ["name", "observe", "intercept"];
const STAGE_OF_RESULT = { ignore: undefined, append_to_user_message: "before_llm", approval: "approve_tool" } as const;

export type PluginHook = ProcessHook | McpActionHook;

/** PicoClaw's hooks, from the manifest or from their own file. A fault here costs only hooks. */
export function readStagedHooks(folder: Folder, manifest: Field): PluginHook[] {
  const inline = manifest.get("extensions").get(NAMESPACE).object();
  const hasFile = folder.has(HOOKS_FILE);
  if (hasFile && inline?.get("hooks").present) {
    const message = `Hooks are declared both here and in ${HOOKS_FILE}, so none is loaded.`;
    return inline.get("hooks").error("hooks-declared-twice", message, "Keep only one of the two.") ?? [];
  }
  const list = hasFile ? folder.manifest(HOOKS_FILE)?.get("hooks").required('"hooks": []') : inline?.get("hooks");
  const names = new Set<string>();
  return list?.readItems((entry) => entry.object()?.ifSound(() => readHook(entry, folder.root, names))) ?? [];
}

function readHook(entry: Field, root: string, names: Set<string>): PluginHook {
  const name = entry.get("name").filled() ?? "";
  if (name && names.has(name))
    entry.get("name").error("value-repeated", `Two hooks are named "${name}".`, "Rename one.");
  names.add(name);
  const [stages, events] = [entry.get("intercept").items(), entry.get("observe").items()];
  if (stages.length + events.length === 0) {
    entry.error("field-missing", "The hook has nothing to run on.", 'Add "intercept" stages or "observe" events.');
  }
  const intercept = stages.flatMap((stage) => stage.oneOf(INTERCEPT_STAGES) ?? []);
  const staged = { name, intercept, observe: events.flatMap((event) => readEvent(event) ?? []) };
  if (!entry.get("mcp").present) {
    return { kind: "process", ...staged, run: readCommand(entry.allowOnly([...COMMON_KEYS, ...COMMAND_KEYS]), root) };
  }
  return { kind: "mcp", ...staged, ...readAction(entry.allowOnly([...COMMON_KEYS, "mcp"]).get("mcp"), intercept) };
}

function readEvent(field: Field): string | undefined {
  const name = field.string();
  if (name === undefined) return undefined;
  const fix = (): string =>
    `Name a runtime event, such as "${closest(name, [...EVENT_KINDS, TURN_COMPLETED]) ?? "agent.turn.end"}".`;
  return observedName(name) ?? field.error("hook-event-unknown", `"${name}" is not an event.`, fix());
}

function readAction(
  action: Field,
  intercept: InterceptStage[],
): Pick<McpActionHook, "server" | "tool" | "arguments" | "result"> {
  action.object()?.allowOnly(["server", "tool", "arguments", "result"]);
  const result = action.get("result").oneOf(["ignore", "append_to_user_message", "approval"]) ?? "ignore";
  const stage = STAGE_OF_RESULT[result];
  if (stage && (intercept.length === 0 || intercept.some((other) => other !== stage))) {
    action
      .get("result")
      .error("hook-result-invalid", `"${result}" works only at ${stage}.`, `Write "intercept": ["${stage}"].`);
  }
  checkPlaceholders(action.get("arguments"));
  return {
    server: action.get("server").filled() ?? "",
    tool: action.get("tool").filled() ?? "",
    arguments: (action.get("arguments").object()?.value ?? {}) as Fields,
    result,
  };
}

/** Any other `${…}` is sent as it is, which is seldom what a near miss was meant to do. */
function checkPlaceholders(field: Field): void {
  const { value } = field;
  if (Array.isArray(value)) for (const item of field.items()) checkPlaceholders(item);
  if (isFields(value)) for (const [, member] of field.entries()) checkPlaceholders(member);
  if (typeof value !== "string") return;
  for (const [, name = ""] of value.matchAll(/\$\{(\w+)[.}]/g)) {
    const near = PLACEHOLDERS.includes(name) ? undefined : closest(name, PLACEHOLDERS);
    if (near)
      field.warn("placeholder-unknown", `"${name}" is no placeholder, so it is sent as it is.`, `Write ${near}.`);
  }
}

const NAMES: Record<string, string> = {
  agent: `turn.start turn.end llm.request llm.delta llm.response llm.retry context.compress session.summarize
    tool.exec_start tool.exec_end tool.exec_skipped steering.injected follow_up.queued interrupt.received
    subturn.spawn subturn.end subturn.result_delivered subturn.orphan error`,
  channel: `lifecycle.started lifecycle.initialized lifecycle.start_failed lifecycle.stopped webhook.registered
    webhook.unregistered message.outbound_queued message.outbound_sent message.outbound_failed rate_limited`,
  bus: "publish.failed close.started close.completed close.drained",
  gateway: "start ready shutdown reload.started reload.completed reload.failed",
  mcp: "server.connecting server.connected server.failed tool.discovered tool.call.start tool.call.end",
};

/** The kinds of runtime event that a hook can observe. */
export const EVENT_KINDS: string[] = Object.entries(NAMES).flatMap(([prefix, names]) =>
  names.split(/\s+/).map((name) => `${prefix}.${name}`),
);

export { TURN_END } from "./dialect.ts";

/** Stands for `agent.turn.end`, when the turn succeeded. */
export const TURN_COMPLETED = "turn_completed";
export const EVERY_EVENT = "*";

/** The usual spelling of a name in `observe`: `turn_end` is `agent.turn.end`, and `all` is `*`. */
export function observedName(name: string): string | undefined {
  if (name === "all" || name === EVERY_EVENT) return EVERY_EVENT;
  if (name === TURN_COMPLETED) return name;
  return EVENT_KINDS.find((kind) => kind === name || kind.replaceAll(".", "_") === `agent_${name}`);
}
