import type { ContentBlock } from "./../contract/content.js";
import type { Fields } from "./../contract/json.js";
import type { Content } from "./../runtime/values/content.js";
export interface ContentOptions<Structured> {
    /** Data to send with the blocks. It is checked against `output`, and repeated as text for hosts that read only that. */
    structured?: Structured;
    /** Marks the result as a failure. It then carries no data. */
    isError?: boolean;
    /** Passed to MCP clients as it is. */
    _meta?: Fields;
}
type Part = string | ContentBlock;
/**
 * A result made of explicit blocks: text, images, audio, embedded resources and links. A string is a text block.
 *
 * @example
 * return content("Here is the chart.", image(png, "image/png"));
 * @example
 * return content([image(png, "image/png")], { structured: { points: 12 } });
 */
export declare function content(...blocks: Part[]): Content<never>;
export declare function content<Structured = never>(blocks: Part[], options?: ContentOptions<Structured>): Content<Structured>;
/**
 * An image block, from bytes, base64 text or a data URL. The bytes of a PNG, JPEG, GIF or WebP settle its type.
 *
 * @example
 * return content(image(await readFile(ctx.asset("logo.png")), "image/png"));
 */
export declare function image(data: Uint8Array | string, mimeType: string): ContentBlock;
/**
 * An audio block, from bytes, base64 text or a data URL.
 *
 * @example
 * return content(audio(wav, "audio/wav"));
 */
export declare function audio(data: Uint8Array | string, mimeType: string): ContentBlock;
export {};
