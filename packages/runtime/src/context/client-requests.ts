import type { Answer, ContentBlock, Question } from "@tenon/contract/content";
import { TenonError } from "@tenon/contract/error";
import { type Fields, isFields, type JsonSchema } from "@tenon/contract/json";
import { textBlock } from "../content.ts";
import { issuesText, ownJsonSchema, type Schema, type Validate } from "../schema.ts";
import type { Channel, ClientMethod, ClientRequestOptions } from "./channel.ts";
import { answerOf, questionForm } from "./question.ts";
import type { AskOptions, Elicited, Root, Sample, SampleRequest } from "./types.ts";

export type ElicitRequest = { message: string } & ({ requestedSchema: Schema } | { url: string });

const DEFAULT_MAX_TOKENS = 1024;

const DEEDS: Record<ClientMethod, string> = {
  "elicitation/create": "ask the user for input",
  "sampling/createMessage": "sample a model",
  "roots/list": "list its roots",
};

/** The sentence for a request that the host cannot take. */
export function inability(method: ClientMethod): string {
  return `This host cannot ${DEEDS[method]}: it does not offer MCP's ${method.split("/")[0]}.`;
}

export async function ask(channel: Channel, question: Question, options?: AskOptions): Promise<Answer> {
  if (channel.ask) return channel.ask(question);
  const reply = await request(channel, "elicitation/create", questionForm(question), options);
  return answerOf(question, reply as Elicited<Fields>);
}

export async function elicit(
  channel: Channel,
  validator: (schema: Schema) => Validate,
  asked: ElicitRequest,
  options?: AskOptions,
): Promise<Elicited<unknown>> {
  const { message } = asked;
  const params =
    "url" in asked
      ? { mode: "url", message, url: asked.url }
      : { message, requestedSchema: formOf(asked.requestedSchema) };
  const { action, content = {} } = await request(channel, "elicitation/create", params, options);
  if (action !== "accept") return { action: action === "decline" ? action : "cancel" };
  if ("url" in asked) return { action, content };
  const verdict = await validator(asked.requestedSchema)(content);
  if (!verdict.issues) return { action, content: verdict.value };
  throw new TenonError("invalid_answer", `The answer does not fit the form: ${issuesText(verdict.issues)}`);
}

export async function sample(channel: Channel, asked: SampleRequest, options?: AskOptions): Promise<Sample> {
  const given = "prompt" in asked ? [{ role: "user", content: asked.prompt }] : asked.messages;
  const messages = given.map((it) => (typeof it.content === "string" ? { ...it, content: textBlock(it.content) } : it));
  const params = { ...asked, prompt: undefined, messages, maxTokens: asked.maxTokens ?? DEFAULT_MAX_TOKENS };
  const reply = await request(channel, "sampling/createMessage", params, options);
  const blocks = [reply.content].flat() as (ContentBlock | undefined)[];
  return { ...reply, text: blocks.flatMap((block) => (block?.type === "text" ? block.text : [])).join("\n") } as Sample;
}

export async function listRoots(channel: Channel, options?: ClientRequestOptions): Promise<Root[]> {
  const { roots } = await request(channel, "roots/list", {}, options);
  return Array.isArray(roots) ? roots.filter((root) => isFields(root) && typeof root.uri === "string") : [];
}

function request(channel: Channel, method: ClientMethod, params: Fields, options?: AskOptions): Promise<Fields> {
  if (!channel.request) throw new TenonError("unsupported_by_host", inability(method));
  return channel.request(method, params, options);
}

/** MCP's forms are flat objects, with no other keywords at the top. */
function formOf(schema: Schema): JsonSchema {
  const json = ownJsonSchema(schema, "input");
  if (!json) throw new TenonError("no_json_form", "ctx.elicit takes a Zod 4 or ArkType schema, or plain JSON Schema.");
  return { type: "object", properties: json.properties ?? {}, required: json.required };
}
