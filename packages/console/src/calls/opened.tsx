import { type Failure, toFailure } from "@tenon/contract/error";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Live } from "../daemon/activity.ts";
import { startCall, useDetail } from "../daemon/calls.ts";
import { FailureText } from "../parts/failure.tsx";
import { linkTo, useLastSeen } from "../state.ts";
import { JsonView } from "./content.tsx";
import { callerOf } from "./list.tsx";
import { CallOutcome } from "./outcome.tsx";

interface Props {
  live: Live;
  callKey: string;
  only: string | undefined;
}

/** One call from the list, in the log's place. */
export function OpenedCall({ live, callKey, only }: Props): JSX.Element {
  const call = useLastSeen(live.calls.find(({ key }) => key === callKey));
  const { detail, problem } = useDetail(call);
  const [refusal, setRefusal] = useState<Failure>();
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.focus(), []);
  const tool = live.tools.find(({ id }) => id === call?.tool_id);

  const runAgain = (): Promise<void> =>
    startCall({ repeat: callKey }).then(
      (key) => location.assign(linkTo("logs", only, key)),
      (error: unknown) => setRefusal(toFailure(error)),
    );

  return (
    <section ref={card} class="card" aria-label="Call" tabIndex={-1}>
      <header>
        <h2 class="label">Call</h2>
        <a class="links small" href={linkTo("logs", only)}>
          Back to the log
        </a>
      </header>
      <div class="scroller opened">
        {!call && <p class="muted">That call is no longer kept.</p>}
        {call && (
          <>
            <header>
              <div>
                <h3 class="mono">{tool ? <a href={linkTo("tools", tool.id)}>{tool.id}</a> : call.tool_id}</h3>
                <p class="muted small">From {callerOf(call)}</p>
              </div>
              {tool?.destructive && <span class="badge bad">destructive</span>}
              <button type="button" onClick={runAgain}>
                Run again
              </button>
            </header>
            {refusal && (
              <div class="notice bad" role="alert">
                <FailureText failure={refusal} />
              </div>
            )}
            <section class="part" aria-label="Arguments">
              <h3 class="label">Arguments</h3>
              {detail?.input ? (
                <JsonView value={detail.input} />
              ) : (
                <p class="muted">{detail ? "There was no room to keep them." : problem?.message}</p>
              )}
            </section>
            <section class="part outcome" aria-label="Result" tabIndex={-1}>
              <CallOutcome live={live} call={call} detail={detail} problem={problem} />
            </section>
          </>
        )}
      </div>
    </section>
  );
}
