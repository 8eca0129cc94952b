import type { HostedTool } from "@tenon/contract/status";
import { Fragment, type JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { linkTo } from "../state.ts";
import { count, matcher } from "../wording.ts";
import type { Run } from "./runs.ts";

interface Props {
  tools: HostedTool[];
  chosen: string;
  runs: Record<string, Run>;
}

const steps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, Enter: 0 };

/** One stop for the Tab key however many tools there are: the arrow keys choose among them from the filter. */
export function ToolList({ tools, chosen, runs }: Props): JSX.Element {
  const [filter, setFilter] = useState("");
  const list = useRef<HTMLElement>(null);
  const matches = matcher(filter);
  const shown = tools.filter(({ id, name, description }) => matches(id, name, description));
  useEffect(() => list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" }), [chosen]);

  function move(event: KeyboardEvent): void {
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const at = shown.findIndex(({ id }) => id === chosen);
    const next = shown[at < 0 ? 0 : at + step];
    if (next) location.replace(linkTo("tools", next.id));
  }

  return (
    <aside class="tool-list">
      <input
        type="search"
        aria-label="Filter tools"
        placeholder={`Filter ${count(tools.length, "tool")}, choose with ↑ ↓`}
        value={filter}
        onInput={({ currentTarget }) => setFilter(currentTarget.value)}
        onKeyDown={move}
      />
      <nav ref={list} aria-label="Tools" tabIndex={-1}>
        {shown.map(({ id, name, extension }, index) => (
          <Fragment key={id}>
            {extension !== shown[index - 1]?.extension && <h3 class="label">{extension}</h3>}
            <a href={linkTo("tools", id)} tabIndex={-1} aria-current={id === chosen || undefined}>
              <span>{name}</span>
              {runs[id]?.state === "running" && <span class="dot busy" role="img" aria-label="running" />}
            </a>
          </Fragment>
        ))}
        {shown.length === 0 && <p class="muted small">No tool matches.</p>}
      </nav>
    </aside>
  );
}
