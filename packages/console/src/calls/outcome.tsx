import type { Progress } from "@tenon/contract/content";
import { viewAddressOf } from "@tenon/contract/description";
import type { Failure } from "@tenon/contract/error";
import type { CallDetail, HookStep } from "@tenon/contract/status";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { awaitsAnswer, type Call, type Live } from "../daemon/activity.ts";
import { cancelCall } from "../daemon/calls.ts";
import { ToolView } from "../frame/tool-view.tsx";
import { LogRow } from "../logs/lines.tsx";
import { Switch } from "../parts/controls.tsx";
import { FailureText } from "../parts/failure.tsx";
import { clock, count, duration, shortHash, withoutColours } from "../wording.ts";
import { JsonView, ResultContent } from "./content.tsx";
import { type CallLines, linesOf, placeOfError } from "./lines.ts";
import { QuestionForm } from "./question.tsx";

export const TONES: Record<Call["state"], string> = {
  running: "busy",
  done: "good",
  failed: "bad",
  cancelled: "",
  "cut off": "warn",
};

type Form = "View" | "Content" | "JSON";

interface Props {
  live: Live;
  call: Call;
  detail?: CallDetail;
  /** Why there is no detail, or only an earlier one. */
  problem?: Failure;
}

/** All that became of one call, whoever made it. */
export function CallOutcome({ live, call, detail, problem }: Props): JSX.Element {
  const [chosen, choose] = useState<Form>();
  const tool = live.tools.find(({ id }) => id === call.tool_id);
  const forms: Form[] = tool && viewAddressOf(tool) ? ["View", "Content", "JSON"] : ["Content", "JSON"];
  // A view may call tools, which a look at someone else's call must not do unasked.
  const wanted = chosen ?? (call.client === "ui" && call.state === "done" ? "View" : "Content");
  const form = forms.includes(wanted) ? wanted : "Content";
  const serving = live.extensions.find(({ name }) => name === call.extension)?.generation_hash;
  const logged = useMemo(() => linesOf(call, live), [call, live.logs, live.calls]);
  const { state, duration_ms, generation_hash: hash } = call;
  const { result, failure } = detail ?? {};
  const place = state === "failed" && placeOfError(call, logged.lines);
  const isMissing = problem ?? detail?.left_out.includes("result");
  return (
    <>
      <header>
        <h3 class="label">Result</h3>
        <span role="status" class={`badge ${TONES[state]}`}>
          {state}
        </span>
        {result && <Switch label="Show as" choices={forms} chosen={form} onChoose={choose} />}
        {state === "running" && call.controllable && (
          <button type="button" class="quiet" onClick={() => cancelCall(call)}>
            Cancel
          </button>
        )}
      </header>
      {state === "running" && <Waiting call={call} />}
      {state === "cut off" && (
        <p class="notice warn">The daemon stopped during this call. The tool may have done a part of its work.</p>
      )}
      {state === "failed" && !result && (
        <div class="notice bad">
          <FailureText failure={failure ?? { code: "", message: call.error ?? "" }} />
        </div>
      )}
      {result && form === "Content" && <ResultContent result={result} />}
      {result && form === "JSON" && <JsonView value={result} />}
      {result && form === "View" && tool && (
        <ToolView
          key={`${call.key} ${serving}`}
          live={live}
          call={call}
          tool={tool}
          input={detail?.input ?? {}}
          result={result}
        />
      )}
      {isMissing && !result && (state === "done" || state === "failed") && (
        <p class="muted">{problem?.message ?? "There was no room to keep the result."}</p>
      )}
      {place && (
        <p class="problem">
          Thrown at <span class="place mono">{place}</span>
        </p>
      )}
      <p class="muted small">
        {duration_ms !== undefined && `${duration(duration_ms)} · `}at {clock(call.started_ms)}
        {hash && ` · generation ${shortHash(hash)}`}
      </p>
      {detail && <Hooks detail={detail} />}
      <Logged {...logged} />
    </>
  );
}

function Waiting({ call }: { call: Call }): JSX.Element {
  const { questions = [], progress } = call;
  if (questions.length === 0) return <ProgressBar step={progress} />;
  return (
    <>
      {questions.map((question) =>
        awaitsAnswer(call) ? (
          <QuestionForm key={question.id} call={call} question={question} />
        ) : (
          <p key={question.id} class="notice lines">
            It waits for its caller to answer: {question.params.message}
          </p>
        ),
      )}
    </>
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

const deeds: Record<HookStep["did"], [words: string, tone: string]> = {
  nothing: ["changed nothing", ""],
  changed_input: ["changed the arguments", "warn"],
  changed_result: ["changed the result", "warn"],
  answered: ["answered for the tool", "warn"],
  refused: ["refused it", "bad"],
  failed: ["failed", "bad"],
};

function Hooks({ detail: { hooks = [], sent_input: sent } }: { detail: CallDetail }): JSX.Element | null {
  if (hooks.length === 0 && !sent) return null;
  return (
    <section class="part" aria-label="Hooks">
      <h3 class="label">Hooks</h3>
      <ol class="rows">
        {hooks.map(({ hook, point, did, reason }, index) => (
          <li key={index}>
            <div>
              <code>{hook}</code> <span class="muted small">{point}</span>
              {reason && <p class="muted small lines">{withoutColours(reason)}</p>}
            </div>
            <span class={`badge ${deeds[did][1]}`}>{deeds[did][0]}</span>
          </li>
        ))}
      </ol>
      {sent && <p class="muted small">After the hooks, the tool got these arguments:</p>}
      {sent && <JsonView value={sent} />}
    </section>
  );
}

const SHOWN_LINES = 200;

function Logged({ lines, isCut, isShared }: CallLines): JSX.Element | null {
  if (lines.length === 0 && !isCut) return null;
  return (
    <section class="part" aria-label="Its log lines">
      <h3 class="label">Its log lines</h3>
      {isCut && <p class="muted small">The log no longer reaches back to its start.</p>}
      {lines.length > SHOWN_LINES && (
        <p class="muted small">
          These are the last {SHOWN_LINES} of {count(lines.length, "line")}.
        </p>
      )}
      {isShared && <p class="muted small">Another call ran at the same time, so some of these may be its lines.</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="output mono" tabIndex={0}>
        {lines.slice(-SHOWN_LINES).map((line) => (
          <LogRow key={line.id} line={line} />
        ))}
      </div>
    </section>
  );
}
