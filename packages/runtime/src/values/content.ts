import type { ContentBlock } from "@tenon/contract/content";
import { TenonError } from "@tenon/contract/error";
import { type Fields, isFields } from "@tenon/contract/json";

/** What `content()` returns. `Structured` is the type of the data that goes with the blocks. */
export interface Content<Structured = unknown> {
  /** A plain mark, since the author's bundle and the runtime share no class. */
  readonly "~content": true;
  readonly blocks: ContentBlock[];
  readonly structured?: Structured;
  readonly isError?: boolean;
  readonly _meta?: Fields;
}

const STRING_MEMBERS = new Map<unknown, string[]>([
  ["text", ["text"]],
  ["image", ["data", "mimeType"]],
  ["audio", ["data", "mimeType"]],
  ["resource_link", ["uri", "name"]],
]);

export function isContent(value: unknown): value is Content {
  return isFields(value) && value["~content"] === true;
}

export function textBlock(text: string): ContentBlock {
  return { type: "text", text };
}

/**
 * A block that is what it says it is, mended where the meaning is plain. A client refuses a whole result for one bad
 * block, and a model's API every later request of the conversation.
 */
export function checkedBlock(given: unknown, place: string): ContentBlock {
  const needs: Needs = (what) => {
    throw new TenonError("invalid_content", `${place} needs ${what}.`);
  };
  const fields = isFields(given) ? given : {};
  const block = given as ContentBlock;
  if (fields.type === "resource") {
    const resource = isFields(fields.resource) ? fields.resource : {};
    const { uri, text, blob } = resource;
    if (typeof uri !== "string" || typeof (text ?? blob) !== "string") {
      needs('a "resource" with a "uri" and a "text" or a "blob"');
    }
    if (typeof blob !== "string") return block;
    return { ...block, resource: { ...resource, blob: bytesOf(blob, needs).toString("base64") } } as ContentBlock;
  }
  const members = STRING_MEMBERS.get(fields.type) ?? needs('a "type" of text, image, audio, resource or resource_link');
  for (const name of members) if (typeof fields[name] !== "string") needs(`a string "${name}"`);
  return block.type === "image" || block.type === "audio" ? { ...block, ...mediaOf(block, needs) } : block;
}

type Needs = (what: string) => never;
type Media = { data: string; mimeType: string };

const DATA_URL = /^\s*data:([^,;]*)[^,]*;base64,/i;
/** The kinds of image that models take, and how each starts, in hex. Their APIs compare this with the stated type. */
const IMAGES = { png: /^89504e47/, jpeg: /^ffd8ff/, gif: /^47494638/, webp: /^52494646.{8}57454250/ };
/** Fewer bytes say nothing of their kind. Tests use such placeholders. */
const TELLING_BYTES = 4;

function mediaOf({ type, data, mimeType }: Media & { type: string }, needs: Needs): Media {
  const bytes = bytesOf(data, needs);
  if (bytes.length === 0) needs(`the ${type} itself, but its data is empty`);
  const stated = DATA_URL.exec(data)?.[1] || mimeType;
  const start = bytes.toString("hex", 0, 12);
  const kind = type === "image" && Object.entries(IMAGES).find(([, signature]) => signature.test(start))?.[0];
  if (!kind && !stated.toLowerCase().startsWith(`${type}/`)) needs(`a "mimeType" of ${type}/…, not "${stated}"`);
  if (!kind && /^image\/(png|jpe?g|gif|webp)\b/i.test(stated) && bytes.length >= TELLING_BYTES) {
    needs(`the bytes of an ${stated}, but its data starts with ${JSON.stringify(bytes.toString("latin1", 0, 16))}`);
  }
  return { data: bytes.toString("base64"), mimeType: kind ? `image/${kind}` : stated };
}

/** Takes base64 of either alphabet, with or without padding and line breaks, and in a data URL too. */
function bytesOf(data: string, needs: Needs): Buffer {
  const base64 = data.replace(DATA_URL, "");
  if (!/[^\w+/=\r\n-]|=\s*[^=\s]/.test(base64.trim())) return Buffer.from(base64, "base64");
  return needs("bytes or base64 text as its data, not a path, an address or other text");
}
