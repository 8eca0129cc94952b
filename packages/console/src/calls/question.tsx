import { Validator } from "@cfworker/json-schema";
import { messageOf } from "@tenon/contract/error";
import type { Fields, JsonSchema } from "@tenon/contract/json";
import { fieldsIn } from "@tenon/contract/loose";
import type { OpenQuestion } from "@tenon/contract/status";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Call } from "../daemon/activity.ts";
import { answer } from "../daemon/calls.ts";
import { sentFor } from "../form/draft.ts";
import { Members } from "../form/fields.tsx";
import { initialValue, shapeOf } from "../form/shape.ts";
import { forget, useStored } from "../state.ts";
import { withoutColours } from "../wording.ts";

/** What `ctx.ask` or `ctx.elicit` wants to know. A single choice is a row of buttons, and anything else a form. */
export function QuestionForm({ call, question: { id, params } }: { call: Call; question: OpenQuestion }): JSX.Element {
  const shape = shapeOf(params.requestedSchema);
  const members = shape.kind === "object" ? shape.members() : [];
  const storedAs = `answer ${call.key} ${id}`;
  const [draft, setDraft] = useStored<Fields>(storedAs, fieldsIn(initialValue(shape)) ?? {});
  const [problem, setProblem] = useState("");
  const form = useRef<HTMLFormElement>(null);
  // The form takes the focus, not a button: a second press of Enter must not answer by accident.
  useLayoutEffect(() => form.current?.focus(), []);

  const send = (action: "accept" | "decline", given?: Fields): Promise<void> =>
    answer(call, id, action, given).then(
      () => forget(storedAs),
      (error: unknown) => setProblem(messageOf(error)),
    );

  function submit(event: Event): void {
    event.preventDefault();
    const content = sentFor(draft) as Fields;
    const misfits = misfitsOf(content, params.requestedSchema);
    setProblem(misfits);
    if (!misfits) void send("accept", content);
  }

  const only = members.length === 1 ? members[0] : undefined;
  const choiceButtons =
    only?.shape.kind === "choice" &&
    only.shape.choices.map(({ label, value }, index) => (
      <button key={index} type="button" onClick={() => send("accept", { [only.name]: value })}>
        {withoutColours(label)}
      </button>
    ));

  return (
    <form ref={form} class="notice question" aria-label="Question" tabIndex={-1} onSubmit={submit}>
      <h3 class="lines">{params.message}</h3>
      {params.url && <pre>{params.url}</pre>}
      {!choiceButtons && <Members members={members} value={draft} onChange={setDraft} />}
      {problem && (
        <p class="problem small lines" role="alert">
          {problem}
        </p>
      )}
      <footer>
        {choiceButtons || (
          <button type="submit" class="primary">
            Send
          </button>
        )}
        <button type="button" class="quiet" onClick={() => send("decline")}>
          Decline
        </button>
      </footer>
    </form>
  );
}

/** A line for each field that does not fit. A tool takes one answer only, and fails its whole call on a wrong one. */
function misfitsOf(content: Fields, schema: JsonSchema = {}): string {
  try {
    // The validator writes into the schema that it is given.
    const { errors } = new Validator(structuredClone(schema), "2020-12", false).validate(content);
    const causes = errors.filter(({ keyword }) => keyword !== "properties");
    // A format's name says more than the pattern that comes with it.
    causes.sort((a, b) => Number(a.keyword === "format") - Number(b.keyword === "format"));
    const byField = new Map(causes.map(({ instanceLocation, error }) => [decodeURI(instanceLocation.slice(2)), error]));
    return [...byField].map(([field, error]) => (field ? `${field}: ${error}` : error)).join("\n");
  } catch {
    // A schema that cannot be read here is left to the tool.
    return "";
  }
}
