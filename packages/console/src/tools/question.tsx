import { messageOf } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import { fieldsIn } from "@tenon/contract/loose";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { answer, type OpenQuestion } from "../daemon/invoke.ts";
import { Members } from "../form/fields.tsx";
import { initialValue, shapeOf } from "../form/shape.ts";

/** What `ctx.ask` or `ctx.elicit` wants to know. A single choice is a row of buttons, and anything else a form. */
export function QuestionForm({ question: { id, params } }: { question: OpenQuestion }): JSX.Element {
  const shape = shapeOf(params.requestedSchema);
  const members = shape.kind === "object" ? shape.members() : [];
  const [content, setContent] = useState<Fields>(() => fieldsIn(initialValue(shape)) ?? {});
  const [problem, setProblem] = useState("");
  const form = useRef<HTMLFormElement>(null);
  // The form takes the focus, not a button: a second press of Enter must not answer by accident.
  useEffect(() => form.current?.focus(), []);

  const send = (action: "accept" | "decline", given?: Fields): Promise<void> =>
    answer(id, action, given).catch((error: unknown) => setProblem(messageOf(error)));

  function submit(event: Event): void {
    event.preventDefault();
    void send("accept", content);
  }

  const only = members.length === 1 ? members[0] : undefined;
  const choiceButtons =
    only?.shape.kind === "choice" &&
    only.shape.choices.map(({ label, value }, index) => (
      <button key={index} type="button" onClick={() => send("accept", { [only.name]: value })}>
        {label}
      </button>
    ));

  return (
    <form ref={form} class="notice question" aria-label="Question" tabIndex={-1} onSubmit={submit}>
      <h3 class="lines">{params.message}</h3>
      {params.url && <pre>{params.url}</pre>}
      {!choiceButtons && <Members members={members} value={content} onChange={setContent} />}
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
      {problem && <p class="problem small">{problem}</p>}
    </form>
  );
}
