import type { GenerationManifest } from "./../../contract/generation.js";
import type { Component } from "./../../contract/package.js";
/** Each of a host's names, with those of Claude Code's tools whose work it does. */
export type ToolTable = Record<string, string[]>;
/** A tool of an MCP server, or without `tool` all of that server's. */
export interface ServerTool {
    server: string;
    tool?: string;
}
type Servers = Pick<GenerationManifest, "name" | "tools" | "servers">;
/** The entries of a list, or of a text with commas or spaces between them. Undefined when it sets no limit. */
export declare function toolsIn(value: unknown): string[] | undefined;
/** The server's tool that an entry names: one of the extension's own by its bare name, or any in Claude Code's way. */
export declare function serverToolOf(entry: string, { name, tools }: Servers): ServerTool | undefined;
export interface HostTools {
    table: ToolTable;
    nameOf(tool: ServerTool): string;
    /** It takes a list of tools to withhold. On any other host such a list becomes one of what is left. */
    canDeny?: boolean;
}
export interface Translated {
    allow?: string[];
    deny?: string[];
    /** Entries that the host has no name for. */
    without: string[];
    /** Tools that come with the host's names, and were not asked for. */
    wider: string[];
}
/** An entry with no counterpart, such as `Bash(git:*)`, is left out of an allow-list and denies its whole tool. */
export declare function translateTools({ frontMatter }: Component, manifest: Servers, host: HostTools): Translated;
/** The reverse: a host's list in Claude Code's names, and the entries that have none. */
export declare function claudeTools(entries: string[], namesOf: (entry: string) => string[] | undefined): [string[], string[]];
export {};
