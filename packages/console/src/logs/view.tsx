import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CallList, callerOf } from "../calls/list.tsx";
import { OpenedCall } from "../calls/opened.tsx";
import type { Call, Live } from "../daemon/activity.ts";
import { linkTo } from "../state.ts";
import { matcher, squashed } from "../wording.ts";
import { Lines } from "./lines.tsx";

interface Props {
  live: Live;
  /** An extension's name. */
  only: string | undefined;
  /** The key of the call that is open. */
  call: string | undefined;
}

export function LogsView({ live, only, call }: Props): JSX.Element {
  const [filter, setFilter] = useState("");
  const matches = matcher(filter);
  const isChosen = (name: string): boolean => !only || name === only;
  const isFound = (each: Call): boolean =>
    squashed(each.tool_id).includes(squashed(filter)) || matches(each.client, callerOf(each), each.error);
  // One that has gone stays chosen, or the view would widen unasked.
  const names = new Set([...live.extensions.map(({ name }) => name), ...(only ? [only] : [])]);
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
          value={only ?? ""}
          onChange={({ currentTarget }) => location.replace(linkTo("logs", currentTarget.value))}
        >
          <option value="">All extensions</option>
          {[...names].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </search>
      {call ? (
        <OpenedCall key={call} live={live} callKey={call} only={only} />
      ) : (
        <Lines
          key={`${only} ${filter}`}
          lines={live.logs.filter((line) => isChosen(line.extension) && matches(line.message))}
          extensions={live.extensions.filter(({ name }) => isChosen(name))}
          filtered={filter !== ""}
        />
      )}
      <CallList
        calls={live.calls.filter((each) => isChosen(each.extension) && isFound(each))}
        chosen={call}
        only={only}
      />
    </div>
  );
}
