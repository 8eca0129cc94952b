import { endOf, isVariable, spells, stringIn, type Token, textBetween, tokenize } from "../tokens.ts";
import { findNamedPaths, type NamedPath } from "./named-paths.ts";
import { type Edit, findRequires, type Requires } from "./requires.ts";
import { findZodMembers } from "./zod-members.ts";

/** What a module's text says about the things that a bundle would leave behind. */
export interface Scan extends Requires {
  text: string;
  /** `__dirname` and `__filename`, where the module expects Node to supply them. */
  pathGlobals: string[];
  /** The spans of `import.meta`. */
  metas: Omit<Edit, "text">[];
  /** The spans of `require.main === module`. */
  mainChecks: Omit<Edit, "text">[];
  /** Where it first takes its own folder, which only makes sense in order to reach other files. */
  seeksFilesAt?: number;
  /** Whether it runs its own file as a worker or a child process. */
  startsItself: boolean;
  namedPaths: NamedPath[];
  zodMembers: Map<string, string[]>;
  /** The first place where a statement may be inserted, after any `"use strict"`. */
  bodyStart: number;
}

/** Most modules match none of these, and are never tokenized. */
const WORTH_SCANNING =
  /__dirname|__filename|import\.meta|createRequire|require\.(?:resolve|main)|["']zod["'/]|\b(?:require|import)\s*\((?!\s*(?:"[^"]*"|'[^']*')\s*\))|factory\(require|readFile/;

const MAIN_CHECKS = ["require . main === module", "module === require . main", "require . main == module"];

export function scanModule(text: string, path: string): Scan {
  const tokens = WORTH_SCANNING.test(text) ? tokenize(text, path) : [];
  const indexes = [...tokens.keys()];
  const namedPaths = findNamedPaths(tokens);
  const isUsed = (name: string) => indexes.some((index) => spells(tokens, index, name) && isVariable(tokens, index));
  return {
    text,
    ...findRequires(tokens),
    pathGlobals: ["__dirname", "__filename"].filter((name) => isUsed(name) && !isDeclared(tokens, name)),
    metas: spansOf(tokens, "import . meta"),
    mainChecks: MAIN_CHECKS.flatMap((check) => spansOf(tokens, check)),
    seeksFilesAt: (
      tokens.find((_, index) => takesOwnFolder(tokens, index)) ?? namedPaths.find(({ isAnchored }) => isAnchored)?.token
    )?.start,
    startsItself: tokens.some((_, index) => startsOwnFile(tokens, index)),
    namedPaths,
    zodMembers: findZodMembers(tokens),
    bodyStart: bodyStartOf(tokens),
  };
}

function spansOf(tokens: Token[], phrase: string): Omit<Edit, "text">[] {
  const words = phrase.split(" ");
  return tokens.flatMap(({ start, value }, index) =>
    value === words[0] && spells(tokens, index, ...words)
      ? [{ start, end: endOf(tokens[index + words.length - 1] as Token) }]
      : [],
  );
}

/** At the top level: a function's own variable of that name hides nothing from the rest. */
function isDeclared(tokens: Token[], name: string): boolean {
  let depth = 0;
  let inBindings = false;
  for (const [index, { type, value }] of tokens.entries()) {
    const before = tokens[index - 1]?.value ?? "";
    const binds = depth === 0 && ["const", "let", "var", "import"].includes(before);
    if (value === name && (binds || inBindings || (depth === 0 && before === "," && spells(tokens, index + 1, "=")))) {
      return true;
    }
    if (type !== "Punctuator") continue;
    if ("([{".includes(value)) depth++;
    else if (")]}".includes(value)) depth--;
    inBindings = value === "{" ? binds : inBindings && depth > 0;
  }
  return false;
}

function takesOwnFolder(tokens: Token[], index: number): boolean {
  const value = tokens[index]?.value;
  if (value === "__dirname") return isVariable(tokens, index) && !spells(tokens, index - 1, "typeof");
  if (value === "__filename") return spells(tokens, index - 2, "dirname", "(");
  if (!spells(tokens, index, "import", ".", "meta", ".")) return false;
  const nearby = tokens.slice(Math.max(0, index - 8), index).map((token) => token.value);
  return spells(tokens, index + 4, "dirname") || nearby.includes("dirname") || tokens[index - 1]?.value === ",";
}

function startsOwnFile(tokens: Token[], index: number): boolean {
  if (!spells(tokens, index, "Worker", "(") && !spells(tokens, index, "fork", "(")) return false;
  const argument = textBetween(tokens, index + 2, index + 11);
  return /^(?:newURL\(|fileURLToPath\()?(?:__filename|import\.meta\.(?:url|filename))/.test(argument);
}

function bodyStartOf(tokens: Token[]): number {
  let index = 0;
  while (stringIn(tokens[index])?.startsWith("use ")) index += spells(tokens, index + 1, ";") ? 2 : 1;
  return tokens[index]?.start ?? 0;
}
