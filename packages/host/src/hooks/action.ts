import { type ToolResult, textOf } from "@tenon/contract/content";
import { type Fields, isFields } from "@tenon/contract/json";
import { jsonIn } from "@tenon/contract/loose";
import type { McpActionHook } from "@tenon/contract/package";
import { PLACEHOLDERS } from "@tenon/formats/hosts/picoclaw/read-hooks";
import { cutToBytes } from "../logs/ring.ts";
import { type Codec, readableText } from "./chain.ts";
import { approvalIn, requestFor, stagedCodec } from "./picoclaw.ts";

const MESSAGE_BYTES = 6000;
const MESSAGES = ["user_message", "assistant_message"];
const PLACEHOLDER = new RegExp(`\\$\\{((?:${PLACEHOLDERS.join("|")})(?:\\.[^.{}]+)*)\\}`, "g");

/** A call to one of the plugin's own servers. */
export function actionCodec(hook: McpActionHook): Codec {
  const staged = stagedCodec(hook);
  return {
    ...staged,
    // An action that only records the call has no say in it, even when it fails.
    failsClosed: (happening) => hook.result !== "ignore" && staged.failsClosed(happening),
    async ask(happening, via) {
      const isEvent = happening.point === "runtimeEvent";
      const values = isEvent ? valuesAtEvent({ ...happening.params }) : valuesAtStage(requestFor(happening));
      const result = await via.tool(hook.server, hook.tool, () => fillArguments(hook.arguments, values, via.redact));
      if (isEvent || hook.result === "ignore") return {};
      return hook.result === "approval"
        ? approvalIn(verdictIn(result))
        : { recalled: via.redact(readableText(result)) };
    },
  };
}

/** Throws for anything but a boolean or `{approved}`, and a throw denies. */
function verdictIn(result: ToolResult): Fields {
  for (const candidate of [result.structuredContent, jsonIn(textOf(result))]) {
    const answer = isFields(candidate) ? candidate : { approved: candidate };
    if (typeof answer.approved === "boolean") return answer;
  }
  throw new Error('The tool answered with neither true, false nor an object with "approved".');
}

/** What the placeholders stand for at an intercept stage. */
function valuesAtStage(params: Fields): Fields {
  const { messages, response } = params;
  const lastFrom = (role: string): unknown =>
    Array.isArray(messages)
      ? messages.filter(isFields).findLast((message) => message.role === role)?.content
      : undefined;
  return {
    user_message: lastFrom("user"),
    assistant_message: isFields(response) ? response.content : lastFrom("assistant"),
    tool_name: params.tool,
    tool_arguments: params.arguments,
    tool_result: params.result,
    request: params,
    response,
  };
}

function valuesAtEvent(event: Fields): Fields {
  const payload = isFields(event.payload) ? event.payload : {};
  return {
    user_message: payload.UserMessage,
    assistant_message: payload.FinalContent,
    tool_name: payload.Tool,
    tool_arguments: payload.Arguments,
    event,
    event_payload: event.payload,
  };
}

/**
 * Fills an action's arguments in one pass. A placeholder that is a whole value keeps its JSON type, and is null when
 * the moment has nothing for it; any other `${…}` stays as it is.
 */
function fillArguments(template: Fields, values: Fields, redact: (text: string) => string): Fields {
  function lookUp(path: string): unknown {
    const found = path.split(".").reduce(memberOf, values);
    // A secret is removed before the cut, which could otherwise leave its first half behind.
    const clean = mapStrings(found, redact, redact);
    return MESSAGES.includes(path) ? cutToBytes(asText(clean), MESSAGE_BYTES) : clean;
  }

  return mapStrings(template, (text) => {
    const [first] = text.matchAll(PLACEHOLDER);
    if (first?.[0] === text) return lookUp(first[1] ?? "") ?? null;
    return redact(text).replace(PLACEHOLDER, (_, path: string) => asText(lookUp(path)));
  }) as Fields;
}

function memberOf(holder: unknown, key: string): unknown {
  return typeof holder === "object" && holder !== null
    ? Object.getOwnPropertyDescriptor(holder, key)?.value
    : undefined;
}

function asText(value: unknown): string {
  return typeof value === "string" ? value : value === undefined || value === null ? "" : JSON.stringify(value);
}

function mapStrings(
  value: unknown,
  change: (text: string) => unknown,
  changeKey = (key: string): string => key,
): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, changeKey));
  if (!isFields(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [changeKey(key), mapStrings(item, change, changeKey)]),
  );
}
