import type { CallRecord } from "@tenon/contract/status";
import type { JSX } from "preact";
import { linkTo } from "../route.ts";
import { clock, duration } from "../wording.ts";

export function Calls({ calls }: { calls: CallRecord[] }): JSX.Element {
  return (
    <section class="card" aria-label="Recent calls">
      <header>
        <h2 class="label">Recent calls</h2>
      </header>
      <ol class="scroller">
        {calls.toReversed().map(({ id, tool_id, client, started_ms, duration_ms, error }) => (
          <li key={id} class="call">
            <span class={`dot ${error === undefined ? "good" : "bad"}`} />
            <a class="mono" href={linkTo("tools", tool_id)}>
              {tool_id}
            </a>
            <span class="small">{duration(duration_ms)}</span>
            <p class="muted small">
              {clock(started_ms)}
              {client && ` · from ${client}`}
            </p>
            {error !== undefined && <p class="problem small lines">{error || "Failed."}</p>}
          </li>
        ))}
        {calls.length === 0 && <li class="nothing">Calls from this page, the command line and agents appear here.</li>}
      </ol>
    </section>
  );
}
