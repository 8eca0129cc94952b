import type { ContentBlock } from "./../../contract/content.js";
import { type Fields } from "./../../contract/json.js";
/** What `content()` returns. `Structured` is the type of the data that goes with the blocks. */
export interface Content<Structured = unknown> {
    /** A plain mark, since the author's bundle and the runtime share no class. */
    readonly "~content": true;
    readonly blocks: ContentBlock[];
    readonly structured?: Structured;
    readonly isError?: boolean;
    readonly _meta?: Fields;
}
export declare function isContent(value: unknown): value is Content;
export declare function textBlock(text: string): ContentBlock;
/**
 * A block that is what it says it is, mended where the meaning is plain. A client refuses a whole result for one bad
 * block, and a model's API every later request of the conversation.
 */
export declare function checkedBlock(given: unknown, place: string): ContentBlock;
