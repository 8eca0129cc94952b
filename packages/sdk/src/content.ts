import type { ContentBlock } from "@tenon/contract/content";
import type { Fields } from "@tenon/contract/json";
import type { Content } from "@tenon/runtime/values/content";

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
export function content(...blocks: Part[]): Content<never>;
export function content<Structured = never>(blocks: Part[], options?: ContentOptions<Structured>): Content<Structured>;
export function content(...args: unknown[]): Content {
  const [parts, options] = (Array.isArray(args[0]) ? args : [args]) as [Part[], ContentOptions<unknown>?];
  const blocks = parts.map((part): ContentBlock => (typeof part === "string" ? { type: "text", text: part } : part));
  return { ...options, "~content": true, blocks };
}

/**
 * An image block, from bytes, base64 text or a data URL. The bytes of a PNG, JPEG, GIF or WebP settle its type.
 *
 * @example
 * return content(image(await readFile(ctx.asset("logo.png")), "image/png"));
 */
export function image(data: Uint8Array | string, mimeType: string): ContentBlock {
  return { type: "image", data: base64(data), mimeType };
}

/**
 * An audio block, from bytes, base64 text or a data URL.
 *
 * @example
 * return content(audio(wav, "audio/wav"));
 */
export function audio(data: Uint8Array | string, mimeType: string): ContentBlock {
  return { type: "audio", data: base64(data), mimeType };
}

/** The runtime checks the text, and names the block that has none. */
function base64(data: Uint8Array | string): string {
  return typeof data === "string" ? data : Buffer.from(data ?? []).toString("base64");
}
