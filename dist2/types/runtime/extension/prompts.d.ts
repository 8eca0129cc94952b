import { type Fields } from "./../../contract/json.js";
import { type CompleterDefinition, type Definition, type PromptDefinition } from "../definition.js";
import type { PromptResult } from "../mcp/service.js";
export declare function findPrompt({ prompts }: Definition, name: string): PromptDefinition;
/** The declared arguments that have a value. Hosts send an empty string for one that the user skipped. */
export declare function promptArguments(prompt: PromptDefinition, given: Fields): Record<string, string>;
/** A string or a block stands for a message from the user. */
export declare function promptResult({ description }: PromptDefinition, returned: unknown): PromptResult;
interface Completion {
    completer: CompleterDefinition | undefined;
    typed: string;
    others: Fields;
}
/** Reads a `completion/complete` request, for a prompt's argument or a template's variable. */
export declare function findCompletion(definition: Definition, { ref, argument, context }: Fields): Completion;
export declare function completionValues({ completer, typed, others }: Completion, ctx: unknown): Promise<string[]>;
export {};
