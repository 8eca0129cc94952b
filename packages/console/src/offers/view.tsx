import type { ToolResult } from "@tenon/contract/content";
import { type Failure, toFailure } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import { fieldsIn } from "@tenon/contract/loose";
import type { ExtensionStatus, HostAnswer, ListedPart } from "@tenon/contract/status";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ResultContent } from "../calls/content.tsx";
import type { Live } from "../daemon/activity.ts";
import { requestDaemon, routeFor, useAbout } from "../daemon/request.ts";
import { sentFor } from "../form/draft.ts";
import { Members } from "../form/fields.tsx";
import { initialValue, shapeOf } from "../form/shape.ts";
import { FailureText, Fix, whyNoTools } from "../parts/failure.tsx";
import { useStored } from "../state.ts";
import { kindName } from "../wording.ts";
import { HostAnswers } from "./answers.tsx";

/** What each extension offers besides its tools. */
export function PartsView({ live }: { live: Live }): JSX.Element {
  return (
    <div class="cards">
      {live.extensions.map((extension) => (
        <PartsCard key={extension.name} extension={extension} isLive={live.connection !== "lost"} />
      ))}
    </div>
  );
}

function PartsCard({ extension, isLive }: { extension: ExtensionStatus; isLive: boolean }): JSX.Element {
  const { answer, problem } = useAbout<{ parts: ListedPart[] }>(extension, "parts", isLive);
  return (
    <article class="card" aria-label={extension.name} tabIndex={-1}>
      <header>
        <h2>{extension.name}</h2>
      </header>
      {problem && <FailureText failure={problem} />}
      {answer?.parts.length === 0 && (
        <Fix
          text={whyNoTools(extension) ?? "It has no resources, prompts, skills, commands, subagents, rules or hooks."}
        />
      )}
      <div>
        {answer?.parts.map((part) => (
          <PartRow key={part.id} extension={extension} part={part} />
        ))}
      </div>
    </article>
  );
}

interface PartProps {
  extension: ExtensionStatus;
  part: ListedPart;
}

function PartRow({ extension, part }: PartProps): JSX.Element {
  const [isOpen, open] = useState(false);
  return (
    <details class="offer" onToggle={({ currentTarget }) => open(currentTarget.open)}>
      <summary>
        <span class="badge">{kindName(part.kind)}</span> <span class="mono">{part.name}</span>
      </summary>
      {isOpen && <Trial extension={extension} part={part} />}
    </details>
  );
}

interface Outcome {
  result?: ToolResult;
  answers?: HostAnswer[];
  failure?: Failure;
  isPending?: boolean;
}

/** A part with no form is only text, which is shown at once. Any other runs only when it is asked to. */
function Trial({ extension, part }: PartProps): JSX.Element {
  const shape = shapeOf(part.form);
  const [edited, setDraft] = useStored<Fields | null>(`input ${extension.name} ${part.id}`, null);
  const draft = edited ?? fieldsIn(initialValue(shape)) ?? {};
  const [outcome, setOutcome] = useState<Outcome>({});
  const [pending, shown] = [useRef<AbortController>(), useRef<HTMLElement>(null)];

  async function attempt(): Promise<void> {
    pending.current?.abort();
    pending.current = new AbortController();
    const { signal } = pending.current;
    setOutcome({ isPending: true });
    try {
      const response = await requestDaemon(
        routeFor(extension, "parts/try"),
        { id: part.id, input: sentFor(draft) },
        signal,
      );
      setOutcome(await response.json());
    } catch (error) {
      if (!signal.aborted) setOutcome({ failure: toFailure(error) });
    }
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (!outcome.isPending) void attempt();
  }

  useEffect(() => void (part.form || attempt()), [extension.generation_hash]);
  useEffect(() => () => pending.current?.abort(), []);
  useEffect(() => void (part.form && shown.current?.scrollIntoView({ block: "nearest" })), [outcome]);

  const { result, answers, failure, isPending } = outcome;
  // Several parts may be open at once, and each landmark needs a name of its own.
  const subject = `${kindName(part.kind)} ${part.name} in ${extension.name}`;
  return (
    <div class="part">
      {part.description && <p class="muted lines">{part.description}</p>}
      {shape.kind === "object" && (
        <form class="part" aria-label={`Input of ${subject}`} onSubmit={submit}>
          <Members members={shape.members()} value={draft} onChange={setDraft} />
          <footer>
            <button type="submit" class="primary" aria-disabled={isPending}>
              {part.kind === "resource" ? "Read" : "Try"}
            </button>
          </footer>
        </form>
      )}
      {(result || failure) && (
        <section
          ref={shown}
          class={failure || result?.isError ? "notice bad" : "part outcome"}
          aria-label={`Result of ${subject}`}
        >
          {failure && <FailureText failure={failure} />}
          {result && <ResultContent result={result} />}
        </section>
      )}
      {answers && <HostAnswers answers={answers} subject={subject} />}
    </div>
  );
}
