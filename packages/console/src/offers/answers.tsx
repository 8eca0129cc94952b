import type { HostAnswer } from "@tenon/contract/status";
import type { JSX } from "preact";
import { JsonView } from "../calls/content.tsx";

/** Hosts that get the same answer share a row. */
export function HostAnswers({ answers, subject }: { answers: HostAnswer[]; subject: string }): JSX.Element {
  const rows = new Map<string, HostAnswer & { hosts: string[] }>();
  for (const each of answers) {
    const alike = JSON.stringify([each.answer, each.notes]);
    const row = rows.get(alike) ?? { ...each, hosts: [] };
    row.hosts.push(each.event ? `${each.title} (${each.event})` : each.title);
    rows.set(alike, row);
  }
  return (
    <section class="part" aria-label={`What each host would get from ${subject}`}>
      <h3 class="label">What each host would get</h3>
      <ul class="host-answers">
        {[...rows].map(([alike, { hosts, answer, notes }]) => (
          <li key={alike} class="part">
            <p>{hosts.join(", ")}</p>
            {notes.map((note) => (
              <p key={note} class="muted small">
                {note}
              </p>
            ))}
            {answer && <JsonView value={answer} />}
          </li>
        ))}
      </ul>
    </section>
  );
}
