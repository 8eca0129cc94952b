import type { ContentBlock, ToolResult } from "./../../contract/content.js";
import type { ToolDescription } from "./../../contract/description.js";
import { type JsonSchema } from "./../../contract/json.js";
import type { Era } from "./revisions.js";
/** A tool as `tools/list` shows it. */
export interface ListedTool extends Pick<ToolDescription, "name" | "title" | "description" | "icons" | "_meta"> {
    inputSchema: JsonSchema;
    outputSchema?: JsonSchema;
    annotations?: Record<string, string | boolean | undefined>;
}
export declare function listedTool(tool: ToolDescription, era: Era): ListedTool;
/** A result in the form that a client of an older revision can read. */
export declare function legacyResult(result: ToolResult, revision: string, listed: () => ListedTool | undefined): ToolResult;
/** A client refuses a block whose type is newer than its revision, so that one becomes text. */
export declare function legacyBlock(block: ContentBlock, revision: string): ContentBlock;
