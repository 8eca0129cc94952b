import type { ContentBlock } from "@tenon/contract/content";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count } from "../wording.ts";

/** Laying out megabytes of text would freeze the page. */
const SHOWN_CHARACTERS = 50_000;

/** An address that a tool gives is shown, never linked or fetched. */
export function Block({ block }: { block: ContentBlock }): JSX.Element {
  switch (block.type) {
    case "text":
      return <LongText text={block.text} />;
    case "image":
      return <img alt="Returned by the tool" src={`data:${block.mimeType};base64,${block.data}`} />;
    case "audio":
      // biome-ignore lint/a11y/useMediaCaption: a tool's audio comes with none
      return <audio controls src={`data:${block.mimeType};base64,${block.data}`} />;
    default:
      return <LongText text={JSON.stringify(block, null, 2)} />;
  }
}

export function LongText({ text }: { text: string }): JSX.Element {
  const [expanded, expand] = useState("");
  const isCut = text.length > SHOWN_CHARACTERS && expanded !== text;
  return (
    <>
      <pre class="output">{isCut ? text.slice(0, SHOWN_CHARACTERS) : text}</pre>
      {isCut && (
        <button type="button" class="quiet" onClick={() => expand(text)}>
          Show all {count(text.length, "character")}
        </button>
      )}
    </>
  );
}
