import type { CommandGroup, Description, ToolCommand, ToolDescription } from "../description.js";
import { type Fields, type JsonSchema } from "../json.js";
/** The SHA-256 of a text's UTF-8 bytes, in lower-case hex. */
export type Digest = (text: string) => string;
export type Risk = "read" | "mutating" | "open_world" | "destructive";
/** A tool as `provide_tools` lists it. Compozy withholds a tool whose descriptor differs from the manifest's. */
export interface ToolDescriptor {
    id: string;
    handler: string;
    description?: string;
    friendly_verb?: string;
    preview?: string;
    input_schema: JsonSchema;
    input_schema_digest: string;
    output_schema?: JsonSchema;
    output_schema_digest?: string;
    read_only: boolean;
    risk: Risk;
    requires_interaction: boolean;
    capabilities?: string[];
    command?: ToolCommand;
}
/** What `__describe` prints. Compozy refuses any other field. */
export interface DescribePayload {
    name: string;
    version: string;
    description?: string;
    provides: string[];
    permissions: string[];
    requires_env?: string[];
    subprocess: {
        command: string;
        args?: string[];
        env?: Record<string, string>;
    };
    tools?: ToolDescriptor[];
    hook_events?: string[];
    watch_source_kinds?: string[];
    command_groups?: CommandGroup[];
    sdk: {
        name: string;
        version: string;
        protocol_version: string;
        min_compozy_version: string;
    };
}
export declare function describePayload(description: Description, digest: Digest): DescribePayload;
export declare function hookEventsOf({ eventHooks }: Description): string[];
export declare function toolDescriptor(extension: string, tool: ToolDescription, digest: Digest): ToolDescriptor;
/** Compozy's classes exclude one another, so a read-only tool that reaches the outside world counts as `read`. */
export declare function riskOf({ readOnly, destructive, openWorld }: ToolDescription): Risk;
/** Reads a descriptor from `provide_tools` or `__describe`. The inverse of `toolDescriptor`. */
export declare function toolOfDescriptor(descriptor: Fields, extension: string): ToolDescription;
