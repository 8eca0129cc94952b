import type { CallRecord } from "@tenon/contract/status";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Live } from "../daemon/live.ts";
import { linkTo } from "../state.ts";
import { clock, duration, matcher } from "../wording.ts";
import { Lines } from "./lines.tsx";

export function LogsView({ live, only }: { live: Live; only: string | undefined }): JSX.Element {
  const [filter, setFilter] = useState("");
  const matches = matcher(filter);
  const chosen = live.extensions.find(({ name }) => name === only);
  const isChosen = ({ extension }: { extension: string }): boolean => !chosen || extension === chosen.name;
  return (
    <div class="logs">
      <search>
        <input
          type="search"
          aria-label="Filter lines and calls"
          placeholder="Filter lines and calls"
          value={filter}
          onInput={({ currentTarget }) => setFilter(currentTarget.value)}
        />
        <select
          aria-label="Extension"
          value={chosen?.name ?? ""}
          onChange={({ currentTarget }) => location.replace(linkTo("logs", currentTarget.value))}
        >
          <option value="">All extensions</option>
          {live.extensions.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </search>
      <Lines
        key={`${chosen?.name} ${filter}`}
        lines={live.logs.filter((line) => isChosen(line) && matches(line.message))}
        extensions={chosen ? [chosen] : live.extensions}
        filtered={filter !== ""}
      />
      <Calls calls={live.calls.filter((call) => isChosen(call) && matches(call.tool_id, call.client, call.error))} />
    </div>
  );
}

function Calls({ calls }: { calls: CallRecord[] }): JSX.Element {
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
