import type { ContentBlock, ToolResult } from "@tenon/contract/content";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count, withoutColours } from "../wording.ts";

export function ResultContent({ result: { content, structuredContent } }: { result: ToolResult }): JSX.Element {
  // A structured result also comes as one line of JSON text, which reads better indented.
  const repeats = (block: ContentBlock): boolean =>
    block.type === "text" && block.text === JSON.stringify(structuredContent);
  if (structuredContent !== undefined && content.every(repeats)) return <JsonView value={structuredContent} />;
  if (content.length === 0) return <p class="muted">The tool returned nothing.</p>;
  return (
    <>
      {content.map((block, index) => (
        <Block key={index} block={block} />
      ))}
    </>
  );
}

export function JsonView({ value }: { value: unknown }): JSX.Element {
  return <LongText text={JSON.stringify(value, null, 2)} />;
}

/** An address that a tool gives is shown, never linked or fetched. */
function Block({ block }: { block: ContentBlock }): JSX.Element {
  switch (block.type) {
    case "text":
      return <LongText text={withoutColours(String(block.text))} />;
    case "image":
      return <img alt="Returned by the tool" src={`data:${block.mimeType};base64,${block.data}`} />;
    case "audio":
      // biome-ignore lint/a11y/useMediaCaption: a tool's audio comes with none
      return <audio controls src={`data:${block.mimeType};base64,${block.data}`} />;
    default:
      return <JsonView value={block} />;
  }
}

/** Laying out megabytes of text would freeze the page. */
const SHOWN_CHARACTERS = 50_000;

function LongText({ text }: { text: string }): JSX.Element {
  const [expanded, expand] = useState("");
  const isCut = text.length > SHOWN_CHARACTERS && expanded !== text;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre class="output" tabIndex={0}>
        {isCut ? text.slice(0, SHOWN_CHARACTERS) : text}
      </pre>
      {isCut && (
        <button type="button" class="quiet" onClick={() => expand(text)}>
          Show all {count(text.length, "character")}
        </button>
      )}
    </>
  );
}
