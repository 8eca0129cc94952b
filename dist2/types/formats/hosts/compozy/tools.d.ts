import type { ToolDescription } from "./../../../contract/description.js";
import type { Field } from "../../documents/field.js";
/** The tools of `[resources.tools]` that the extension's own program serves. */
export declare function readTools(tables: [string, Field][], extension: string): ToolDescription[];
/** `owners` holds the ids seen so far, each with its tool's name. */
export declare function readToolId(table: Field, extension: string, name: string, owners: Map<string, string>): string;
export declare function readHandler(field: Field): string | undefined;
type Known = Pick<ToolDescription, "id" | "name" | "destructive" | "openWorld">;
/** The fields that a manifest's tool and a described one share. */
export declare function readTool(table: Field, extension: string, known: Known): ToolDescription;
/** Why Compozy refuses a tool's schema, or undefined. It reads only the keywords below. */
export declare function schemaProblem(schema: unknown, at?: string): string | undefined;
export {};
