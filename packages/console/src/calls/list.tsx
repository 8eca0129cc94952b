import type { JSX } from "preact";
import { awaitsAnswer, type Call } from "../daemon/activity.ts";
import { linkTo } from "../state.ts";
import { clock, duration } from "../wording.ts";
import { TONES } from "./outcome.tsx";

interface Props {
  calls: Call[];
  /** The key of the one that is open. */
  chosen: string | undefined;
  /** The extension that the view is narrowed to. */
  only: string | undefined;
}

export function CallList({ calls, chosen, only }: Props): JSX.Element {
  return (
    <section class="card" aria-label="Recent calls">
      <header>
        <h2 class="label">Recent calls</h2>
      </header>
      <ol class="scroller">
        {calls.toReversed().map((call) => (
          <li key={call.key} class="call">
            <span class={`dot ${TONES[call.state]}`} role="img" aria-label={call.state} />
            <a class="mono" href={linkTo("logs", only, call.key)} aria-current={call.key === chosen || undefined}>
              {call.tool_id}
            </a>
            <span class="small">{standingOf(call)}</span>
            <p class="muted small">
              {clock(call.started_ms)} · from {callerOf(call)}
            </p>
            {call.error !== undefined && <p class="problem small lines">{call.error || "Failed."}</p>}
          </li>
        ))}
        {calls.length === 0 && <li class="nothing">Calls from this page, the command line and agents appear here.</li>}
      </ol>
    </section>
  );
}

function standingOf(call: Call): string {
  if (awaitsAnswer(call)) return "asks you";
  return call.duration_ms === undefined ? call.state : duration(call.duration_ms);
}

const clients = new Map([
  ["ui", "this page"],
  ["view", "a tool's view on this page"],
  ["cli", "the command line"],
  ["mcp", "an agent, through tenon mcp"],
]);

export function callerOf({ client = "", host, agent, task }: Call): string {
  const who = host ? `${host}, through tenon mcp` : (clients.get(client) ?? client);
  return [who, agent && `as the agent ${agent}`, task && "as a task"].filter(Boolean).join(", ");
}
