import type { Fields } from "./json.js";
interface Annotated {
    annotations?: {
        audience?: ("user" | "assistant")[];
        priority?: number;
        lastModified?: string;
    };
    _meta?: Fields;
}
export type ResourceContents = {
    uri: string;
    mimeType?: string;
} & ({
    text: string;
} | {
    blob: string;
});
/** One block of a result, in MCP's shape. `data` and `blob` are base64. */
export type ContentBlock = Annotated & ({
    type: "text";
    text: string;
} | {
    type: "image" | "audio";
    data: string;
    mimeType: string;
} | {
    type: "resource";
    resource: ResourceContents;
} | {
    type: "resource_link";
    uri: string;
    name: string;
    title?: string;
    description?: string;
    mimeType?: string;
});
/** What a tool call gave, in MCP's shape whichever protocol carried it. */
export interface ToolResult {
    content: ContentBlock[];
    structuredContent?: unknown;
    isError?: boolean;
    _meta?: Fields;
}
export interface Progress {
    progress: number;
    total?: number;
    message?: string;
}
export interface Question {
    question: string;
    choices?: string[];
}
/** `choice` indexes the question's choices. `fallback` is true when nobody answered. */
export interface Answer {
    choice: number | null;
    text: string;
    fallback: boolean;
}
export declare function textOf(result: ToolResult): string;
export {};
