import type { CommandGroup, ToolCommand, ToolDescription } from "./../../../contract/description.js";
import { type JsonSchema } from "./../../../contract/json.js";
import type { Field } from "../../documents/field.js";
declare const SCALARS: readonly ["string", "boolean", "integer", "number"];
/** A flag of an extension command, in the shape that Compozy lists. */
export interface CommandFlag {
    name: string;
    field: string;
    type: (typeof SCALARS)[number];
    repeatable: boolean;
    required: boolean;
    nullable: boolean;
    enum?: unknown[];
    default?: unknown;
    minimum?: number;
    maximum?: number;
}
/** The flags of a tool's command, drawn from its input schema and sorted by name. */
export declare function commandFlags({ command, inputSchema }: ToolDescription): CommandFlag[];
/** The first `pattern` that Go's regular expressions cannot compile: they lack look-around and back-references. */
export declare function patternBeyondRe2(schema: unknown): string | undefined;
export declare function readToolCommand(field: Field, inputSchema: JsonSchema): ToolCommand | undefined;
/** Checks the tools' verbs against one another and against the groups, which it returns. */
export declare function readCommandGroups(groups: Field, tools: Field[]): CommandGroup[];
export {};
