import type { ContentBlock, Progress } from "@tenon/contract/content";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Switch } from "../parts/controls.tsx";
import { FailureText } from "../parts/failure.tsx";
import { clock, count, duration, shortHash } from "../wording.ts";
import { QuestionForm } from "./question.tsx";
import type { Run } from "./runs.ts";

const tones = { running: "", done: "good", failed: "bad", cancelled: "" };

export function Outcome({ run, onCancel }: { run: Run | undefined; onCancel(): void }): JSX.Element {
  const [view, setView] = useState<"Content" | "JSON">("Content");
  const { content = [], structured } = run?.result ?? {};
  // A structured result also comes as one line of JSON text, which reads better indented.
  const onlyRepeats = content.every((block) => block.type === "text" && block.text === JSON.stringify(structured));

  function result(): JSX.Element | JSX.Element[] {
    if (view === "JSON") return <LongText text={JSON.stringify({ content, structured }, null, 2)} />;
    if (structured !== undefined && onlyRepeats) return <LongText text={JSON.stringify(structured, null, 2)} />;
    if (content.length === 0) return <p class="muted">The tool returned nothing.</p>;
    return content.map((block, index) => <Block key={index} block={block} />);
  }

  return (
    <section class="card" aria-label="Result">
      <header>
        <h3 class="label">Result</h3>
        <span role="status">{run && <span class={`badge ${tones[run.state]}`}>{run.state}</span>}</span>
        {run?.result && <Switch label="Show as" choices={["Content", "JSON"]} chosen={view} onChoose={setView} />}
        {run?.state === "running" && (
          <button type="button" class="quiet" onClick={onCancel}>
            Cancel
          </button>
        )}
      </header>
      {!run && <p class="muted">Run the tool to see its result here.</p>}
      {run?.state === "running" && run.questions.length === 0 && <ProgressBar step={run.progress} />}
      {run?.questions.map((question) => (
        <QuestionForm key={question.id} question={question} />
      ))}
      {run?.failure && (
        <div class="notice bad">
          <FailureText failure={run.failure} />
        </div>
      )}
      {run?.result && result()}
      {run?.durationMs !== undefined && (
        <p class="muted small">
          {duration(run.durationMs)} · at {clock(run.startedAt)}
          {run.generation && ` · generation ${shortHash(run.generation)}`}
        </p>
      )}
    </section>
  );
}

function ProgressBar({ step }: { step: Progress | undefined }): JSX.Element {
  const amount = step?.total ? `${step.progress} of ${step.total}` : step?.progress.toString();
  return (
    <div>
      <progress aria-label="Progress" max={step?.total || 1} value={step?.total ? step.progress : 0} />
      <p class="muted small">{[step?.message, amount].filter(Boolean).join(" · ") || "Waiting for the tool…"}</p>
    </div>
  );
}

/** Laying out megabytes of text would freeze the page. */
const SHOWN_CHARACTERS = 50_000;

/** An address that a tool gives is shown, never linked or fetched. */
function Block({ block }: { block: ContentBlock }): JSX.Element {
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

function LongText({ text }: { text: string }): JSX.Element {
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
