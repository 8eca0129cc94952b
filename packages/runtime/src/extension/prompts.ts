import { type Fields, isFields } from "@tenon/contract/json";
import { type CompleterDefinition, type Definition, memberOf, type PromptDefinition } from "../definition.ts";
import type { PromptResult } from "../mcp/service.ts";
import { invalidParams } from "../rpc/error.ts";
import { checkedBlock, isContent, textBlock } from "../values/content.ts";

export function findPrompt({ prompts }: Definition, name: string): PromptDefinition {
  const prompt = memberOf(prompts, name);
  if (!prompt) throw invalidParams(`Unknown prompt "${name}".`);
  return prompt;
}

/** The declared arguments that have a value. Hosts send an empty string for one that the user skipped. */
export function promptArguments(prompt: PromptDefinition, given: Fields): Record<string, string> {
  const args: Record<string, string> = {};
  for (const [name, { required }] of Object.entries(prompt.arguments ?? {})) {
    const value = memberOf(given, name) ?? "";
    if (typeof value === "object") throw invalidParams(`The argument "${name}" must be a string.`);
    if (value !== "") args[name] = String(value);
    else if (required) throw invalidParams(`The required argument "${name}" is missing.`);
  }
  return args;
}

/** A string or a block stands for a message from the user. */
export function promptResult({ description }: PromptDefinition, returned: unknown): PromptResult {
  const messages = (isContent(returned) ? returned.blocks : [returned].flat()).map((item, index) => {
    const { role, content } = isFields(item) && "role" in item ? item : { role: "user", content: item };
    const block = typeof content === "string" ? textBlock(content) : content;
    return {
      role: role === "assistant" ? role : "user",
      content: checkedBlock(block, `Message ${index + 1} of the prompt`),
    };
  });
  return { description, messages };
}

interface Completion {
  completer: CompleterDefinition | undefined;
  typed: string;
  others: Fields;
}

/** Reads a `completion/complete` request, for a prompt's argument or a template's variable. */
export function findCompletion(definition: Definition, { ref, argument, context }: Fields): Completion {
  if (!isFields(ref) || !isFields(argument) || typeof argument.name !== "string") {
    throw invalidParams("completion/complete needs a ref, and an argument with a name.");
  }
  const typed = String(argument.value ?? "");
  const others = isFields(context) && isFields(context.arguments) ? context.arguments : {};
  if (ref.type === "ref/prompt") {
    const completer = memberOf(findPrompt(definition, String(ref.name)).arguments, argument.name)?.complete;
    return { completer, typed, others };
  }
  const resource = Object.values(definition.resources ?? {}).find(({ uri }) => uri === ref.uri);
  if (!resource) throw invalidParams(`Unknown resource template "${ref.uri}".`);
  return { completer: memberOf(resource.complete, argument.name), typed, others };
}

export async function completionValues({ completer = [], typed, others }: Completion, ctx: unknown): Promise<string[]> {
  if (typeof completer === "function") return (await completer(typed, ctx, others)).map(String);
  return completer.filter((value) => value.toLowerCase().startsWith(typed.toLowerCase()));
}
