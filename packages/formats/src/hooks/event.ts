import {
  type BeforeToolEvent,
  HOOK_FACTS,
  type HookEvent,
  type HookEvents,
  type HookName,
} from "@tenon/contract/hooks";
import { type Fields, isFields } from "@tenon/contract/json";
import { fieldsIn, jsonIn, textIn } from "@tenon/contract/loose";
import { type HostDialect, shownName } from "../kit/agent-host.ts";
import type { HookDialect, Reading } from "./dialect.ts";
import { changesOf, shellOf, urlsOf } from "./tools.ts";

export type HookHost = HostDialect & { hooks: HookDialect };

interface Extension {
  name: string;
  title?: string;
  tools: { name: string }[];
}

/** The portable form of a host's payload. */
export function hookEvent(host: HookHost, name: HookName, raw: Fields, extension: Extension): HookEvents[HookName] {
  const reading = host.hooks.read(raw);
  const facts = Object.entries(HOOK_FACTS[name]).map(([fact, silent]) => {
    const told = reading[fact as keyof Reading];
    if (typeof silent === "boolean") return [fact, Boolean(told)];
    return [fact, fact === "result" ? textWithin(told) : (textIn(told) ?? silent)];
  });
  const event: HookEvent = { host: host.id, sessionId: textIn(reading.sessionId), cwd: textIn(reading.cwd), raw };
  const call = "tool" in HOOK_FACTS[name] && toolCall(host, reading, extension);
  return { ...event, ...Object.fromEntries(facts), ...call };
}

/** What a hook is told of a payload: one event, or one for each address of a call that fetches several. */
export function hookEvents(...[host, name, raw, extension]: Parameters<typeof hookEvent>): HookEvents[HookName][] {
  const given = host.hooks.eventsIn?.(raw);
  if (given) return given;
  const event = hookEvent(host, name, raw, extension);
  const urls = "tool" in event ? urlsOf(host.hooks, event.tool, event.input) : [];
  return urls.length > 1 ? urls.map((url) => ({ ...event, url })) : [event];
}

function toolCall(host: HookHost, reading: Reading, extension: Extension): Omit<BeforeToolEvent, keyof HookEvent> {
  const tool = textIn(reading.tool) ?? "";
  const input = inputOf(reading.input);
  const isShown = host.naming.matches ?? ((shown, expected) => shown === expected);
  const isOwn = ({ name }: { name: string }): boolean =>
    isShown(tool, shownName(host, extension.name, name), extension);
  const ownTool = textIn(reading.ownTool) ?? extension.tools.find(isOwn)?.name;
  return {
    tool,
    ownTool,
    input,
    shell: shellOf(host.hooks, tool, input),
    files: changesOf(host.hooks, tool, input, textIn(reading.cwd)).map(({ path, action }) => ({ path, action })),
    url: urlsOf(host.hooks, tool, input)[0],
  };
}

/** Some hosts send the input as JSON text, and a free-form tool's input is no object at all. */
function inputOf(value: unknown): Fields {
  if (typeof value !== "string") return isFields(value) ? value : {};
  return fieldsIn(jsonIn(value)) ?? { input: value };
}

const TEXT_MEMBERS = ["text", "content", "llmContent", "text_result_for_llm", "for_llm", "output"];

/** The text in a value that may be a string, a list of blocks, or an object around either. */
export function textWithin(value: unknown): string {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(textWithin).filter(Boolean).join("\n");
  if (!isFields(value)) return value === undefined || value === null ? "" : String(value);
  if (typeof value.stdout === "string") return textWithin([value.stdout, value.stderr]);
  if (value.type === "image" || value.type === "audio") return "";
  const member = TEXT_MEMBERS.find((key) => value[key] !== undefined);
  return member ? textWithin(value[member]) : JSON.stringify(value);
}
