import type { Failure } from "@tenon/contract/error";
import { type Issue, placeOf } from "@tenon/contract/issue";
import type { JSX } from "preact";

/** Its errors at their source lines, or its own message where it names no place. */
export function FailureText({ failure }: { failure: Failure }): JSX.Element {
  const errors = failure.issues?.filter(({ severity }) => severity === "error") ?? [];
  if (errors.length > 0) return <Issues issues={errors} />;
  return (
    <div class="issue">
      <p class="lines">{failure.message}</p>
      {failure.fix && <Fix text={failure.fix} />}
    </div>
  );
}

export function Issues({ issues }: { issues: Issue[] }): JSX.Element {
  return (
    <>
      {issues.map((issue, index) => (
        <div class="issue" key={index}>
          <p class="lines">
            {issue.path !== "." && <span class="place mono">{placeOf(issue)} </span>}
            {issue.message}
          </p>
          <Excerpt issue={issue} />
          <Fix text={issue.fix} />
        </div>
      ))}
    </>
  );
}

function Excerpt({ issue: { source_line: text, line, column } }: { issue: Issue }): JSX.Element | null {
  if (text === undefined) return null;
  const at = column === undefined ? text.length : column - 1;
  return (
    <pre class="excerpt">
      <span class="gutter">{line}</span>
      {text.slice(0, at)}
      {column !== undefined && <mark>{text[at] ?? " "}</mark>}
      {text.slice(at + 1)}
    </pre>
  );
}

/** What stands between backticks is set as code. */
export function Fix({ text }: { text: string }): JSX.Element {
  return (
    <p class="muted">{text.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</p>
  );
}
