import type { ExtensionStatus, HostFate, HostTable } from "@tenon/contract/status";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Live } from "../daemon/activity.ts";
import { useAbout } from "../daemon/request.ts";
import { FailureText, Fix } from "../parts/failure.tsx";
import { count, kindName } from "../wording.ts";

const marks: Record<HostFate["fate"], { sign: string; words: string; tone: string }> = {
  gets: { sign: "●", words: "gets it", tone: "good" },
  converts: { sign: "◐", words: "gets it in another form", tone: "warn" },
  loses: { sign: "✕", words: "loses it", tone: "bad" },
  other: { sign: "·", words: "is not the one that it is for", tone: "" },
};

export function HostsView({ live }: { live: Live }): JSX.Element {
  return (
    <div class="cards">
      <p class="legend muted">
        Installed as a plugin, a host
        {Object.values(marks).map(({ sign, words, tone }) => (
          <span key={sign}>
            <span class={`sign ${tone}`} aria-hidden="true">
              {sign}
            </span>{" "}
            {words}
          </span>
        ))}
      </p>
      {live.extensions.map((extension) => (
        <HostsCard key={extension.name} extension={extension} isLive={live.connection !== "lost"} />
      ))}
    </div>
  );
}

function HostsCard({ extension, isLive }: { extension: ExtensionStatus; isLive: boolean }): JSX.Element {
  const { answer: table, problem } = useAbout<HostTable>(extension, "hosts", isLive);
  return (
    <article class="card" aria-label={extension.name}>
      <header>
        <h2>{extension.name}</h2>
      </header>
      {problem && <FailureText failure={problem} />}
      {table?.hosts.length === 0 && (
        <Fix text="There is no build of it for other hosts. `tenon build` on its source says what each would get." />
      )}
      {table && table.hosts.length > 0 && <Picture {...table} />}
    </article>
  );
}

function Picture({ hosts, rows }: HostTable): JSX.Element {
  return (
    <>
      <div class="picture">
        <table>
          <thead>
            <tr>
              <th scope="col" class="muted small">
                Open a row for the reasons
              </th>
              {hosts.map(({ id, title }) => (
                <th key={id} scope="col">
                  <span>{title}</span>
                </th>
              ))}
            </tr>
          </thead>
          {rows.map((row) => (
            <Row key={`${row.kind} ${row.names[0]}`} hosts={hosts} row={row} />
          ))}
        </table>
      </div>
      <details class="small">
        <summary>What this rests on</summary>
        {hosts.map(({ id, title, evidence }) => (
          <p key={id} class="muted">
            {title}: {evidence}
          </p>
        ))}
      </details>
    </>
  );
}

function Row({ hosts, row }: { hosts: HostTable["hosts"]; row: HostTable["rows"][number] }): JSX.Element {
  const { kind, names, cells } = row;
  const [isOpen, open] = useState(false);
  const hostsWith = (reason: string): string[] =>
    hosts.filter((_, at) => cells[at]?.reason === reason).map(({ title }) => title);
  return (
    <tbody>
      <tr onClick={() => open(!isOpen)}>
        <th scope="row">
          <button type="button" class="quiet" aria-expanded={isOpen}>
            {names.length === 1
              ? `${kindName(kind)} ${names[0]}`
              : count(names.length, kindName(kind).replace(/s$/, ""))}
          </button>
        </th>
        {cells.map(({ fate, reason }, at) => (
          <td key={at} title={`${hosts[at]?.title}: ${reason}`}>
            <span class={`sign ${marks[fate].tone}`} role="img" aria-label={marks[fate].words}>
              {marks[fate].sign}
            </span>
          </td>
        ))}
      </tr>
      {isOpen && (
        <tr>
          <td colSpan={hosts.length + 1} class="reasons small">
            {names.length > 1 && <p class="mono muted">{names.join(", ")}</p>}
            {[...new Set(cells.map(({ reason }) => reason))].map((reason) => (
              <p key={reason}>
                <b>{hostsWith(reason).join(", ")}:</b> {reason}
              </p>
            ))}
          </td>
        </tr>
      )}
    </tbody>
  );
}
