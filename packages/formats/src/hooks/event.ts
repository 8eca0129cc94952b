import type { HookName } from "@tenon/contract/description";
import type { BeforeToolEvent, HookEvent, HookEvents } from "@tenon/contract/hooks";
import { type Fields, isFields } from "@tenon/contract/json";
import { toolId } from "@tenon/contract/tool-id";
import { type HostDialect, shownName } from "../kit/agent-host.ts";
import type { HookDialect, Reading } from "./dialect.ts";

export type HookHost = HostDialect & { hooks: HookDialect };

interface Extension {
  name: string;
  tools: { name: string }[];
}

/** The portable form of a host's payload. */
export function hookEvent(host: HookHost, name: HookName, raw: Fields, extension: Extension): HookEvents[HookName] {
  const reading = host.hooks.read(raw);
  const event: HookEvent = { host: host.id, sessionId: textIn(reading.sessionId), cwd: textIn(reading.cwd), raw };
  switch (name) {
    case "beforeTool":
      return { ...event, ...toolCall(host, reading, extension) };
    case "afterTool":
      return { ...event, ...toolCall(host, reading, extension), result: resultText(reading.result) };
    case "promptSubmit":
      return { ...event, prompt: textIn(reading.prompt) ?? "" };
    case "sessionStart":
      return { ...event, source: textIn(reading.source) ?? "startup" };
    case "stop":
      return { ...event, lastMessage: textIn(reading.lastMessage), continued: Boolean(reading.continued) };
  }
}

function toolCall(host: HookHost, reading: Reading, extension: Extension): Omit<BeforeToolEvent, keyof HookEvent> {
  const tool = textIn(reading.tool) ?? "";
  const input = inputOf(reading.input);
  const isShown = host.naming.matches ?? ((shown, expected) => shown === expected);
  // tenon's own host speaks two hosts' dialects, but names tools by their ids in both.
  const ownTool = extension.tools.find(
    ({ name }) => isShown(tool, shownName(host, extension.name, name)) || tool === toolId(extension.name, name),
  )?.name;
  return {
    tool,
    ownTool,
    input,
    shell: host.hooks.shellTools.includes(tool) ? { command: commandIn(input) } : undefined,
  };
}

/** Some hosts send the input as JSON text, and a free-form tool's input is no object at all. */
function inputOf(value: unknown): Fields {
  if (typeof value !== "string") return isFields(value) ? value : {};
  try {
    const parsed: unknown = JSON.parse(value);
    return isFields(parsed) ? parsed : { input: value };
  } catch {
    return { input: value };
  }
}

/** A command comes as one line, as a list of words, or as a program with `args`. */
function commandIn({ command, cmd, args }: Fields): string {
  return [command ?? cmd ?? [], args ?? []].flat().join(" ");
}

const TEXT_MEMBERS = ["text", "content", "llmContent", "text_result_for_llm", "for_llm", "output"];

/** The text in a value that may be a string, a list of blocks, or an object around either. */
export function resultText(value: unknown): string {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(resultText).filter(Boolean).join("\n");
  if (!isFields(value)) return value === undefined || value === null ? "" : String(value);
  if (typeof value.stdout === "string") return resultText([value.stdout, value.stderr]);
  if (value.type === "image" || value.type === "audio") return "";
  const member = TEXT_MEMBERS.find((key) => value[key] !== undefined);
  return member ? resultText(value[member]) : JSON.stringify(value);
}

function textIn(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}
