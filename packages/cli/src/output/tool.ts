import type { ContentBlock, Progress } from "@tenon/contract/content";
import { dim } from "./style.ts";

/** A tool's result for people: its text, and a line for each block that is not text. */
export function renderResult(content: readonly ContentBlock[], structured: unknown): string {
  const [only] = content;
  const onlyRepeats = content.length === 1 && only?.type === "text" && only.text === JSON.stringify(structured);
  if (structured !== undefined && (content.length === 0 || onlyRepeats)) return JSON.stringify(structured, null, 2);
  return content.map(renderBlock).join("\n");
}

function renderBlock(block: ContentBlock): string {
  switch (block.type) {
    case "text":
      return block.text;
    case "resource":
      return "text" in block.resource ? block.resource.text : dim(`[resource ${block.resource.uri}]`);
    case "resource_link":
      return dim(`[link ${block.uri}]`);
    default:
      return dim(
        `[${block.type} ${block.mimeType}, ${Buffer.byteLength(block.data ?? "", "base64")} bytes; --json has the data]`,
      );
  }
}

export function renderProgress({ progress, total, message }: Progress): string {
  return dim(
    [total === undefined ? progress : `${progress}/${total}`, message].filter((part) => part !== undefined).join(" "),
  );
}
