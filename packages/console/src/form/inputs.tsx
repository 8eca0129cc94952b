import { messageOf } from "@tenon/contract/error";
import { roundedInteger } from "@tenon/contract/json";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Choice } from "./shape.ts";

export interface InputProps {
  id: string;
  /** Undefined when it is left out of the input. */
  value: unknown;
  required: boolean;
  onChange(value: unknown): void;
}

/** Enter submits, as in a one-line input, and Shift+Enter breaks the line. */
function submitOnEnter(event: JSX.TargetedKeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  event.stopPropagation();
  event.currentTarget.form?.requestSubmit();
}

export function TextInput({ id, value, required, onChange }: InputProps): JSX.Element {
  return (
    <textarea
      id={id}
      rows={1}
      spellcheck={false}
      value={String(value ?? "")}
      onKeyDown={submitOnEnter}
      onInput={({ currentTarget }) => onChange(currentTarget.value || (required ? "" : undefined))}
    />
  );
}

export function ChoiceInput({
  id,
  value,
  required,
  onChange,
  choices,
}: InputProps & { choices: Choice[] }): JSX.Element {
  const chosen = choices.findIndex((choice) => choice.value === value);
  return (
    <select
      id={id}
      value={chosen}
      onChange={({ currentTarget }) => onChange(choices[Number(currentTarget.value)]?.value)}
    >
      {(!required || chosen < 0) && <option value={-1}>not set</option>}
      {choices.map(({ label }, index) => (
        <option key={index} value={index}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface ParsedProps extends InputProps {
  /** Throws what is wrong with a text. */
  parse(text: string): unknown;
  oneLine?: boolean;
  label?: string;
}

/** A value that is typed as text. Text that does not parse yet stays as typed, and stops the form from being sent. */
export function ParsedInput({ id, value, onChange, parse, oneLine, label }: ParsedProps): JSX.Element {
  const element = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState<{ text: string; value: unknown; problem?: string }>();
  const current = JSON.stringify(typed?.value) === JSON.stringify(value) ? typed : undefined;
  useLayoutEffect(() => element.current?.setCustomValidity(current?.problem ?? ""));

  function read(text: string): void {
    try {
      const parsed = parse(text.trim());
      setTyped({ text, value: parsed });
      onChange(parsed);
    } catch (error) {
      setTyped({ text, value, problem: messageOf(error) });
    }
  }

  return (
    <>
      <textarea
        ref={element}
        id={id}
        class={oneLine ? "short" : "json mono"}
        rows={oneLine ? 1 : 3}
        spellcheck={false}
        aria-label={label}
        aria-invalid={Boolean(current?.problem)}
        value={current?.text ?? JSON.stringify(value, null, 2) ?? ""}
        onKeyDown={oneLine ? submitOnEnter : undefined}
        onInput={({ currentTarget }) => read(currentTarget.value)}
      />
      {current?.problem && <p class="problem small">{current.problem}</p>}
    </>
  );
}

export function parseTyped(text: string): unknown {
  const value: unknown = text === "" ? undefined : JSON.parse(text);
  const rounded = roundedInteger(`[${text}]`, { value });
  if (rounded) throw new Error(rounded);
  return value;
}

export function parseNumber(text: string): number | undefined {
  if (text === "") return undefined;
  if (/^-?[1-9]\d*$/.test(text)) return parseTyped(text) as number;
  if (Number.isFinite(Number(text))) return Number(text);
  throw new Error("Type a number.");
}
