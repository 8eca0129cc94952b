import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type DraftSyntax, draftProblemOf, textFor, typed } from "./draft.ts";
import type { Choice } from "./shape.ts";

export interface InputProps {
  id: string;
  /** A draft. Undefined when it is left out of the input. */
  value: unknown;
  required: boolean;
  /** What the tool takes in place of a value that is left out. */
  fallback?: unknown;
  onChange(value: unknown): void;
}

export function leftOut(fallback: unknown): string {
  return fallback === undefined ? "left out" : `left out, so ${JSON.stringify(fallback)}`;
}

/** Enter submits, as in a one-line input, and Shift+Enter breaks the line. */
function submitOnEnter(event: JSX.TargetedKeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  event.stopPropagation();
  event.currentTarget.form?.requestSubmit();
}

/** Clearing it leaves it out only where that does not bring a default in. */
export function TextInput({ id, value, required, fallback, onChange }: InputProps): JSX.Element {
  const cleared = required || fallback !== undefined ? "" : undefined;
  return (
    <textarea
      id={id}
      rows={1}
      spellcheck={false}
      placeholder={value === undefined ? leftOut(fallback) : undefined}
      value={String(value ?? "")}
      onKeyDown={submitOnEnter}
      onInput={({ currentTarget }) => onChange(currentTarget.value || cleared)}
    />
  );
}

export function ChoiceInput(props: InputProps & { choices: Choice[] }): JSX.Element {
  const { id, value, required, fallback, onChange, choices } = props;
  const chosen = choices.findIndex((choice) => choice.value === value);
  return (
    <select
      id={id}
      required={required}
      value={chosen < 0 ? "" : chosen}
      onChange={({ currentTarget: { value: at } }) => onChange(at === "" ? undefined : choices[Number(at)]?.value)}
    >
      {(!required || chosen < 0) && <option value="">{required ? "Choose…" : leftOut(fallback)}</option>}
      {choices.map(({ label }, index) => (
        <option key={index} value={index}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface ParsedProps extends InputProps {
  syntax: DraftSyntax;
  label?: string;
  /** What is wrong with it, if it parses. */
  objection?: string;
}

/** A value that is typed as text. Text that does not parse stays as typed, and stops the form from being sent. */
export function ParsedInput(props: ParsedProps): JSX.Element {
  const { id, value, required, fallback, onChange, syntax, label, objection } = props;
  const element = useRef<HTMLTextAreaElement>(null);
  const [text, problem] = [textFor(value), draftProblemOf(value) ?? objection];
  const lack = required && text.trim() === "" ? "This needs a value." : "";
  useLayoutEffect(() => element.current?.setCustomValidity(problem ?? lack));
  const isOneLine = syntax === "number";
  return (
    <>
      <textarea
        ref={element}
        id={id}
        class={isOneLine ? "short" : "json mono"}
        rows={isOneLine ? 1 : 3}
        spellcheck={false}
        aria-label={label}
        aria-invalid={problem !== undefined}
        placeholder={required || label ? undefined : leftOut(fallback)}
        value={text}
        onKeyDown={isOneLine ? submitOnEnter : undefined}
        onInput={({ currentTarget }) => onChange(currentTarget.value ? typed(syntax, currentTarget.value) : undefined)}
      />
      {problem && <p class="problem small">{problem}</p>}
    </>
  );
}
