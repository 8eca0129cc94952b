// A form's state is its value, but for two kinds of note that may stand anywhere in it. They are plain data, so what
// was typed is stored with the rest, and moves with its row.

import { messageOf } from "@tenon/contract/error";
import { isFields } from "@tenon/contract/json";

const TYPED = "\0typed";
const PICKED = "\0picked";

export type DraftSyntax = "number" | "json";

/** Text as it was typed, whether or not it parses. */
type Typed = { [TYPED]: DraftSyntax; text: string };
/** One of a union's options, and what it holds. */
type Picked = { [PICKED]: number; value: unknown };

export const typed = (syntax: DraftSyntax, text: string): Typed => ({ [TYPED]: syntax, text });
export const picked = (option: number, value: unknown): Picked => ({ [PICKED]: option, value });

export function typedIn(draft: unknown): { syntax: DraftSyntax; text: string } | undefined {
  return isFields(draft) && TYPED in draft
    ? { syntax: draft[TYPED] as DraftSyntax, text: String(draft.text) }
    : undefined;
}

export function pickedIn(draft: unknown): { option: number; value: unknown } | undefined {
  return isFields(draft) && PICKED in draft ? { option: Number(draft[PICKED]), value: draft.value } : undefined;
}

/** The value that a draft stands for. Throws what is wrong with a text in it. */
export function sentFor(draft: unknown, read: typeof parse = parse): unknown {
  const [text, option] = [typedIn(draft), pickedIn(draft)];
  if (text) return read(text.syntax, text.text);
  if (option) return sentFor(option.value, read);
  if (Array.isArray(draft)) return draft.map((item) => sentFor(item, read));
  if (!isFields(draft)) return draft;
  const members = Object.entries(draft).map(([name, member]) => [name, sentFor(member, read)]);
  return Object.fromEntries(members.filter(([, member]) => member !== undefined));
}

export function draftProblemOf(draft: unknown): string | undefined {
  try {
    sentFor(draft);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** A draft as the text of one box. What does not parse is in it as it was typed. */
export function textFor(draft: unknown): string {
  const own = typedIn(draft);
  if (own) return own.text;
  const unread: string[] = [];
  const value = sentFor(draft, (syntax, text) =>
    draftProblemOf(typed(syntax, text)) ? `${TYPED}${unread.push(text) - 1}` : parse(syntax, text),
  );
  return (JSON.stringify(value, null, 2) ?? "").replace(/"\\u0000typed(\d+)"/g, (whole, at) => unread[at] ?? whole);
}

const NUMBER = /^[+-]?(?=\.?\d)(\d*)\.?(\d*)(?:e[+-]?\d+)?$/i;

function parse(syntax: DraftSyntax, given: string): unknown {
  const text = given.trim();
  if (text === "") return undefined;
  if (syntax === "number") return exactNumber(text);
  const value: unknown = JSON.parse(text);
  for (const [token] of text.matchAll(/"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*/g)) if (token[0] !== '"') exactNumber(token);
  return value;
}

/** Refuses a number that would be sent with other digits than it was typed with. */
function exactNumber(text: string): number {
  const digitsOf = (written: string): string | undefined =>
    NUMBER.exec(written)
      ?.slice(1)
      .join("")
      .replace(/^0+|0+$/g, "");
  const [digits, value] = [digitsOf(text), Number(text)];
  if (digits === undefined) throw new Error("Type a number.");
  if (digits === digitsOf(String(value))) return value;
  throw new Error(`${text} is too large or too fine to pass on exactly: it would become ${value}.`);
}
