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

/** A client refuses a whole result for one bad block, and seldom says why. */
export function checkedBlock(block: unknown, place: string): ContentBlock {
  const fault = faultIn(isFields(block) ? block : {});
  if (fault) throw new TenonError("invalid_content", `${place} needs ${fault}.`);
  return block as ContentBlock;
}

function faultIn(block: Fields): string | undefined {
  if (block.type === "resource") {
    const { uri, text, blob } = isFields(block.resource) ? block.resource : ({} as Fields);
    const isWhole = typeof uri === "string" && typeof (text ?? blob) === "string";
    return isWhole ? undefined : 'a "resource" with a "uri" and a "text" or a "blob"';
  }
  const members = STRING_MEMBERS.get(block.type);
  if (!members) return 'a "type" of text, image, audio, resource or resource_link';
  const missing = members.find((name) => typeof block[name] !== "string");
  return missing && `a string "${missing}"`;
}
