import type { HostedTool } from "@tenon/contract/status";
import { Fragment, type JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Call } from "../daemon/activity.ts";
import { linkTo } from "../state.ts";
import { count } from "../wording.ts";
import { toolsMatching } from "./search.ts";

interface Props {
  tools: HostedTool[];
  chosen: string;
  calls: Call[];
}

const steps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, Enter: 0 };

/** One stop for the Tab key however many tools there are: the arrow keys choose among them from the filter. */
export function ToolList({ tools, chosen, calls }: Props): JSX.Element {
  const [filter, setFilter] = useState("");
  const list = useRef<HTMLElement>(null);
  const shown = useMemo(() => toolsMatching(tools, filter), [tools, filter]);
  const busy = new Set(calls.flatMap(({ state, tool_id }) => (state === "running" ? tool_id : [])));
  /** The first key after typing takes the best match, even if the open tool matches too. */
  const hasTyped = useRef(false);
  useEffect(() => list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" }), [chosen]);

  function move(event: KeyboardEvent): void {
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const at = shown.findIndex(({ id }) => id === chosen);
    const isFresh = at < 0 || (hasTyped.current && at > 0);
    const next = shown[isFresh ? 0 : at + step];
    hasTyped.current = false;
    if (next) location.replace(linkTo("tools", next.id));
  }

  function type({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void {
    hasTyped.current = currentTarget.value.trim() !== "";
    setFilter(currentTarget.value);
  }

  return (
    <aside class="tool-list">
      <input
        type="search"
        aria-label="Filter tools"
        placeholder={`Filter ${count(tools.length, "tool")}, choose with ↑ ↓`}
        value={filter}
        onInput={type}
        onKeyDown={move}
      />
      <nav ref={list} aria-label="Tools" tabIndex={-1}>
        {shown.map(({ id, name, extension }, index) => (
          <Fragment key={id}>
            {extension !== shown[index - 1]?.extension && <h3 class="label">{extension}</h3>}
            <a href={linkTo("tools", id)} tabIndex={-1} aria-current={id === chosen || undefined}>
              <span>{name}</span>
              {busy.has(id) && <span class="dot busy" role="img" aria-label="running" />}
            </a>
          </Fragment>
        ))}
        {shown.length === 0 && <p class="muted small">No tool matches.</p>}
      </nav>
    </aside>
  );
}
