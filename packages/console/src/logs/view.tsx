import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Live } from "../daemon/live.ts";
import { linkTo } from "../route.ts";
import { matcher } from "../wording.ts";
import { Calls } from "./calls.tsx";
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
