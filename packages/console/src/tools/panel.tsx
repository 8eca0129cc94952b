import { type Fields, isFields } from "@tenon/contract/json";
import { fieldsIn } from "@tenon/contract/loose";
import type { HostedTool } from "@tenon/contract/status";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Members } from "../form/fields.tsx";
import { ParsedInput, parseTyped } from "../form/inputs.tsx";
import { initialValue, shapeOf } from "../form/shape.ts";
import { Switch } from "../parts/controls.tsx";
import { useStored } from "../state.ts";
import { commandFor } from "../wording.ts";
import { Outcome } from "./outcome.tsx";
import type { Runs } from "./runs.ts";

interface Props {
  tool: HostedTool;
  runs: Runs;
  workspace: string | undefined;
}

export function ToolPanel({ tool, runs, workspace }: Props): JSX.Element {
  const shape = shapeOf({ properties: {}, ...tool.inputSchema });
  const members = shape.kind === "object" ? shape.members() : [];
  // Until it is edited, the input follows the schema's defaults.
  const [draft, setDraft] = useStored<unknown>(`input ${tool.id}`, null);
  const input = fieldsIn(draft) ?? fieldsIn(initialValue(shape)) ?? {};
  const [editor, setEditor] = useStored<"Form" | "JSON">("editor", "Form");
  const run = runs.byTool[tool.id];
  const running = run?.state === "running";

  function submit(event: Event): void {
    event.preventDefault();
    if (!running) runs.start(tool, input);
  }

  return (
    <>
      <header>
        <h2>{tool.title ?? tool.name}</h2>
        {tool.readOnly && <span class="badge">read-only</span>}
        {tool.destructive && <span class="badge bad">destructive</span>}
        <code class="muted">{tool.id}</code>
        {tool.description && <p class="muted lines">{tool.description}</p>}
      </header>
      <div class="halves">
        <form class="card" aria-label="Input" onSubmit={submit} onKeyDown={submitOnControlEnter}>
          <header>
            <h3 class="label">Input</h3>
            <Switch label="Edit as" choices={["Form", "JSON"]} chosen={editor} onChoose={setEditor} />
          </header>
          {editor === "JSON" ? (
            <ParsedInput
              id="raw"
              label="Input as JSON"
              required
              value={input}
              parse={parseObject}
              onChange={setDraft}
            />
          ) : (
            <Members members={members} value={input} onChange={setDraft} />
          )}
          {editor === "Form" && members.length === 0 && <p class="muted">It has no fields to fill in.</p>}
          <footer>
            <button type="submit" class="primary" title="Ctrl+Enter" aria-disabled={running}>
              Run
            </button>
            <label class="check">
              <input type="checkbox" checked={runs.repeats} onChange={() => runs.setRepeats(!runs.repeats)} />
              Run again on save
            </label>
            <CopyButton text={commandFor(tool.id, input, workspace)} />
          </footer>
        </form>
        <Outcome run={run} onCancel={() => runs.cancel(tool)} />
      </div>
    </>
  );
}

function CopyButton({ text }: { text: string }): JSX.Element {
  const [copied, setCopied] = useState("");
  const copy = (): Promise<void> => navigator.clipboard.writeText(text).then(() => setCopied(text));
  return (
    <button type="button" class="quiet" title={text} onClick={copy} onBlur={() => setCopied("")}>
      {copied === text ? "Copied" : "Copy as command"}
    </button>
  );
}

function submitOnControlEnter(event: JSX.TargetedKeyboardEvent<HTMLFormElement>): void {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  event.currentTarget.requestSubmit();
}

function parseObject(text: string): Fields {
  const value = parseTyped(text || "{}");
  if (isFields(value)) return value;
  throw new Error("The input must be a JSON object.");
}
