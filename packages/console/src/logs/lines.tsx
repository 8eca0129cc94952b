import type { ExtensionStatus } from "@tenon/contract/status";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Line } from "../daemon/activity.ts";
import { clock, count, shortHash } from "../wording.ts";

/** Only the newest lines are drawn, this many more on each request. The filter searches them all. */
const PAGE = 200;
const SLACK_PX = 24;

interface Props {
  lines: Line[];
  extensions: ExtensionStatus[];
  filtered: boolean;
}

/** Follows the end of the log, and holds still while the reader has scrolled away from it. */
export function Lines({ lines, extensions, filtered }: Props): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const [held, hold] = useState<Line[]>();
  const [limit, setLimit] = useState(PAGE);
  const all = held ?? lines;
  const fromEnd = useRef(0);

  // The distance from the end is what stays the same when lines are added, above or below.
  useLayoutEffect(() => {
    const element = scroller.current;
    if (element) element.scrollTop = element.scrollHeight - element.clientHeight - (held ? fromEnd.current : 0);
  }, [all.at(-1), limit, held ? undefined : extensions]);

  function follow(): void {
    hold(undefined);
    setLimit(PAGE);
  }

  function onScroll({ currentTarget }: JSX.TargetedEvent<HTMLDivElement>): void {
    fromEnd.current = currentTarget.scrollHeight - currentTarget.clientHeight - currentTarget.scrollTop;
    if (fromEnd.current > SLACK_PX) hold(all);
    else follow();
  }

  return (
    <section class="card" aria-label="Log">
      <header>
        <h2 class="label">Log</h2>
        <span class="muted small">{count(lines.length, "line")}</span>
        {held && (
          <button type="button" class="quiet" onClick={follow}>
            Paused. Follow again
          </button>
        )}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={scroller} class="scroller mono" tabIndex={0} onScroll={onScroll}>
        {all.length > limit && (
          <button type="button" class="quiet" onClick={() => setLimit(limit + PAGE)}>
            Show earlier lines
          </button>
        )}
        {withMarks(all.slice(-limit), held ? [] : extensions).map((row) =>
          "generation" in row ? (
            <p key={row.id} class="mark">
              {row.extension} · generation {shortHash(row.generation)}
            </p>
          ) : (
            <LogRow key={row.id} line={row} named={extensions.length > 1} />
          ),
        )}
        {all.length === 0 && (
          <p class="nothing">{filtered ? "No line matches." : "What an extension writes with ctx.log appears here."}</p>
        )}
      </div>
    </section>
  );
}

export function LogRow({ line, named }: { line: Line; named?: boolean }): JSX.Element {
  return (
    <p class="line">
      <time>{clock(line.timestamp)}</time>
      {named && <span class="from">{line.extension}</span>}
      <span class={`lines ${toneOf(line.message)}`}>{line.message}</span>
    </p>
  );
}

/** `ctx.log` begins a line with its level. */
function toneOf(message: string): string {
  if (message.startsWith("error: ")) return "bad";
  return message.startsWith("warning: ") ? "warn" : "";
}

interface Mark {
  id: string;
  extension: string;
  generation: string;
}

/** The lines, with a mark wherever an extension's generation differs from that of its line before. */
function withMarks(lines: Line[], extensions: ExtensionStatus[]): (Line | Mark)[] {
  const current = new Map<string, string>();
  const rows: (Line | Mark)[] = [];
  function mark(id: string, extension: string, generation: string | undefined): void {
    if (!generation || current.get(extension) === generation) return;
    current.set(extension, generation);
    rows.push({ id, extension, generation });
  }
  for (const line of lines) {
    mark(`before ${line.id}`, line.extension, line.generation_hash);
    rows.push(line);
  }
  // A generation that has logged nothing yet is still a change.
  for (const { name, generation_hash } of extensions) if (current.has(name)) mark(`now ${name}`, name, generation_hash);
  return rows;
}
