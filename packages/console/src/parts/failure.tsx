import type { Failure } from "@tenon/contract/error";
import { hasPlace, type Issue, placeOf } from "@tenon/contract/issue";
import { shellWord } from "@tenon/contract/shell";
import type { ExtensionStatus } from "@tenon/contract/status";
import type { JSX } from "preact";
import { shortHash, withoutColours } from "../wording.ts";

/** Its errors at their source lines, or its own message where it names no place. */
export function FailureText({ failure }: { failure: Failure }): JSX.Element {
  const errors = failure.issues?.filter(({ severity }) => severity === "error") ?? [];
  if (errors.length > 0) return <Issues issues={errors} />;
  return (
    <div class="issue">
      <p class="lines">{withoutColours(failure.message)}</p>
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
            {hasPlace(issue) && <span class="place mono">{placeOf(issue)} </span>}
            {withoutColours(issue.message)}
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

/** Why an extension is down or was not replaced, and which generation answers meanwhile. */
export function Trouble({ extension }: { extension: ExtensionStatus }): JSX.Element | null {
  const { name, state, failure, failure_code: code, last_error: message, generation_hash: hash } = extension;
  if (state === "active" && failure) {
    return (
      <section class="notice warn" role="alert">
        <header>
          <h3>
            {[code, failure.code].includes("activation_failed")
              ? "The new generation failed to start"
              : "The build failed"}
          </h3>
          <p class="serving small">
            <span class="dot good" />
            Still serving {hash ? <code>{shortHash(hash)}</code> : "the last good generation"}
          </p>
        </header>
        <FailureText failure={failure} />
      </section>
    );
  }
  if (state !== "error") return null;
  return (
    <section class="notice bad" role="alert">
      <h3>{name} is not running</h3>
      {message !== failure?.message && <p class="lines">{withoutColours(message ?? "")}</p>}
      {failure && <FailureText failure={failure} />}
      {code === "gave_up" && (
        <Fix
          text={`It failed too often to be started again. Mend the cause, and run \`tenon enable ${shellWord(name)}\`.`}
        />
      )}
    </section>
  );
}

/** Why an extension cannot offer its tools, and what to type. Undefined if it can. */
export function whyNoTools({ name, state, approval, logins_needed: logins }: ExtensionStatus): string | undefined {
  if (approval === "review_needed") return `${name} has not been approved. Run \`tenon approve ${shellWord(name)}\`.`;
  if (state === "disabled") return `${name} is disabled. Run \`tenon enable ${shellWord(name)}\`.`;
  if (logins) return `${name} wants a login. ${logins.map(({ command }) => `Run \`${command}\`.`).join(" ")}`;
  if (state === "error") return `${name} has failed.`;
  return state === "active" ? undefined : `${name} is starting.`;
}
