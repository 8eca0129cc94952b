import { type Failure, toFailure } from "@tenon/contract/error";
import { type Fields, isFields } from "@tenon/contract/json";
import type { ExtensionStatus, HostedTool } from "@tenon/contract/status";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { CallOutcome } from "../calls/outcome.tsx";
import type { Live } from "../daemon/activity.ts";
import { cancelCall, startCall, useDetail } from "../daemon/calls.ts";
import { draftProblemOf, pickedIn, sentFor, textFor, typed, typedIn } from "../form/draft.ts";
import { FormField, Members } from "../form/fields.tsx";
import { ParsedInput } from "../form/inputs.tsx";
import { initialValue, type Shape, shapeOf } from "../form/shape.ts";
import { Switch } from "../parts/controls.tsx";
import { FailureText } from "../parts/failure.tsx";
import { useLastSeen, useStored } from "../state.ts";
import { commandFor } from "../wording.ts";

interface Props {
  tool: HostedTool;
  live: Live;
  /** Undefined once the tool is no longer offered. */
  owner: ExtensionStatus | undefined;
}

export function ToolPanel({ tool, live, owner }: Props): JSX.Element {
  const shape = shapeOf({ properties: {}, ...tool.inputSchema });
  // Until it is edited, the input follows the schema's defaults.
  const [edited, setDraft] = useStored<unknown>(`input ${tool.id}`, null);
  const draft = edited ?? initialValue(shape);
  const input = inputOf(draft);
  const [repeats, setRepeats] = useStored(`repeats ${tool.id}`, false);
  const [key, setKey] = useStored(`call ${tool.id}`, "");
  const [refusal, setRefusal] = useState<Failure>();
  const seen = useLastSeen(live.calls.find((each) => each.key === key));
  const call = refusal ? undefined : seen;
  const opened = useDetail(call);
  const [form, result] = [useRef<HTMLFormElement>(null), useRef<HTMLElement>(null)];
  const [isStarting, wasRun] = [useRef(false), useRef(false)];
  const isRunning = call?.state === "running";

  async function run(): Promise<void> {
    if (!owner || isStarting.current || !form.current?.reportValidity() || !input) return;
    isStarting.current = wasRun.current = true;
    try {
      if (isRunning) await cancelCall(call);
      setKey(await startCall({ tool_id: tool.id, input }));
      setRefusal(undefined);
    } catch (error) {
      setRefusal(toFailure(error));
    } finally {
      isStarting.current = false;
    }
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (!owner) form.current?.closest(".tool")?.firstElementChild?.scrollIntoView({ block: "nearest" });
    else if (!isRunning) void run();
  }

  useOnSave(owner, () => repeats && run());
  useEffect(() => {
    if (wasRun.current) result.current?.scrollIntoView({ block: "nearest" });
  }, [opened.detail, refusal]);

  function editAs(editor: "Form" | "JSON"): void {
    if (editor === "JSON") setDraft(typed("json", textFor(draft ?? {})));
    else if (input) setDraft(input);
    else form.current?.reportValidity();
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
        <form
          ref={form}
          class="card"
          aria-label="Input"
          tabIndex={-1}
          noValidate
          onSubmit={submit}
          onKeyDown={submitOnControlEnter}
        >
          <header>
            <h3 class="label">Input</h3>
            <Switch
              label="Edit as"
              choices={["Form", "JSON"]}
              chosen={typedIn(draft) ? "JSON" : "Form"}
              onChoose={editAs}
            />
          </header>
          <Editor shape={shape} draft={draft} onChange={setDraft} />
          <footer>
            <button type="submit" class="primary" title="Ctrl+Enter" aria-disabled={isRunning || !owner}>
              Run
            </button>
            <label class="check">
              <input type="checkbox" checked={repeats} onChange={() => setRepeats(!repeats)} />
              Run again on save
            </label>
            {input && <CopyButton text={commandFor(tool.id, input, live.workspace)} />}
          </footer>
        </form>
        <section ref={result} class="card outcome" aria-label="Result" tabIndex={-1}>
          {call ? <CallOutcome live={live} call={call} {...opened} /> : <NoCall refusal={refusal} />}
        </section>
      </div>
    </>
  );
}

/** Undefined while the draft stands for no object. */
function inputOf(draft: unknown): Fields | undefined {
  const value = draftProblemOf(draft) ? null : sentFor(draft);
  if (value === undefined) return {};
  return isFields(value) ? value : undefined;
}

/** Acts when another generation begins to serve, and only while the component is on the page. */
function useOnSave(extension: ExtensionStatus | undefined, act: () => unknown): void {
  const serving = extension?.state === "active" ? extension.generation_hash : undefined;
  const known = useRef(extension?.generation_hash);
  useEffect(() => {
    if (!serving || serving === known.current) return;
    known.current = serving;
    act();
  }, [serving]);
}

function Editor({
  shape,
  draft,
  onChange,
}: {
  shape: Shape;
  draft: unknown;
  onChange(draft: unknown): void;
}): JSX.Element {
  if (typedIn(draft)) {
    return (
      <ParsedInput
        id="raw"
        label="Input as JSON"
        syntax="json"
        required={false}
        value={draft}
        objection={inputOf(draft) ? undefined : "The input must be a JSON object."}
        onChange={(next) => onChange(next ?? typed("json", ""))}
      />
    );
  }
  if (shape.kind === "union")
    return <FormField name="input" shape={shape} required value={draft} onChange={onChange} />;
  const members = shape.kind === "object" ? shape.members() : [];
  const value = pickedIn(draft)?.value ?? draft;
  return (
    <>
      <Members members={members} value={isFields(value) ? value : {}} onChange={onChange} />
      {members.length === 0 && <p class="muted">It has no fields to fill in.</p>}
    </>
  );
}

function NoCall({ refusal }: { refusal: Failure | undefined }): JSX.Element {
  return (
    <>
      <header>
        <h3 class="label">Result</h3>
      </header>
      {refusal ? (
        <div class="notice bad" role="alert">
          <FailureText failure={refusal} />
        </div>
      ) : (
        <p class="muted">Run the tool to see its result here.</p>
      )}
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
