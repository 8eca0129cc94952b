import jsTokens from "js-tokens";

export interface Token {
  type: string;
  value: string;
  start: number;
}

const TRIVIA = new Set([
  "WhiteSpace",
  "LineTerminatorSequence",
  "MultiLineComment",
  "SingleLineComment",
  "HashbangComment",
]);

/** The tokens of JavaScript or TypeScript without its comments, so that text in a string is never taken for code. */
export function tokenize(text: string, path: string): Token[] {
  const tokens: Token[] = [];
  let start = 0;
  for (const { type, value } of /\.[jt]sx$/.test(path) ? jsTokens(text, { jsx: true }) : jsTokens(text)) {
    if (!TRIVIA.has(type)) tokens.push({ type, value, start });
    start += value.length;
  }
  return tokens;
}

export function endOf(token: Token): number {
  return token.start + token.value.length;
}

/** What a quoted string holds. Escapes are left as written, since names and paths have none. */
export function stringIn(token: Token | undefined): string | undefined {
  const isString = token?.type === "StringLiteral" || token?.type === "NoSubstitutionTemplate";
  return isString ? token.value.slice(1, -1) : undefined;
}

/** Whether the tokens from `index` on are spelled `values`. */
export function spells(tokens: Token[], index: number, ...values: string[]): boolean {
  return values.every((value, offset) => tokens[index + offset]?.value === value);
}

/** The tokens from `start` up to `end`, with nothing between them. */
export function textBetween(tokens: Token[], start: number, end: number): string {
  return tokens
    .slice(Math.max(0, start), end)
    .map(({ value }) => value)
    .join("");
}

/** Whether the token is a name of its own, and not the member in `a.b`. */
export function isVariable(tokens: Token[], index: number): boolean {
  const before = tokens[index - 1]?.value;
  return tokens[index]?.type === "IdentifierName" && before !== "." && before !== "?.";
}

/** The index of the bracket that closes the one at `index`. */
export function closerOf(tokens: Token[], index: number): number {
  let depth = 0;
  for (let at = index; at < tokens.length; at++) {
    const { type, value } = tokens[at] as Token;
    if (type !== "Punctuator") continue;
    if ("([{".includes(value)) depth++;
    else if (")]}".includes(value) && --depth === 0) return at;
  }
  return tokens.length - 1;
}
