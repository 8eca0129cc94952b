import { join } from "node:path";
import { placeAtOffset, readSource } from "../place.ts";
import { closerOf, isVariable, stringIn, type Token, tokenize } from "../tokens.ts";
import type { Place } from "../toolchains/toolchain.ts";

interface Module {
  path: string;
  text: string;
  tokens: Token[];
}

/** The tokens of a module from `start` up to `end`. */
interface Span {
  module: Module;
  start: number;
  end: number;
}

/** How many names, each defined by the next, are followed to reach a key. */
const HOPS = 3;

/**
 * Finds where a member of the definition, such as `tools.search.input.since`, was written. A definition is a value with
 * no positions, so this follows keys and variable names through the text, and stops at the last one that it can find.
 */
export function definitionLocator(dir: string, sources: string[]): (field: string) => Place {
  let modules: Module[] | undefined;
  return (field) => {
    modules ??= sources.map((path) => {
      const text = readSource(join(dir, path));
      return { path, text, tokens: tokenize(text, path) };
    });
    let span = definitionIn(modules);
    for (let rest = field; rest !== ""; ) {
      const step = stepInto(span, rest, modules, HOPS);
      if (!step) break;
      ({ span, rest } = step);
    }
    const { path, text, tokens } = span.module;
    return placeAtOffset(path, text, tokens[span.start]?.start ?? 0);
  };
}

function definitionIn(modules: Module[]): Span {
  for (const module of modules) {
    const { tokens } = module;
    const start = tokens.findIndex(({ value }, at) => value === "defineExtension" && tokens[at + 1]?.value === "(");
    if (start >= 0) return { module, start, end: closerOf(tokens, start + 1) };
  }
  const module = modules[0] as Module;
  return {
    module,
    start: Math.max(
      0,
      module.tokens.findIndex(({ value }) => value === "default"),
    ),
    end: module.tokens.length,
  };
}

/** The member of `span` that `rest` starts with: the least nested key, or the numbered item of a list. */
function stepInto(span: Span, rest: string, modules: Module[], hops: number): { span: Span; rest: string } | undefined {
  const { module, start, end } = span;
  const { tokens } = module;
  const [numbered, position] = /^\[(\d+)\]\.?/.exec(rest) ?? [];
  let best: { at: number; depth: number; length: number } | undefined;
  let depth = 0;
  let items = 0;
  for (let at = start + 1; at < end; at++) {
    const token = tokens[at] as Token;
    const before = tokens[at - 1]?.value ?? "";
    const key = stringIn(token) ?? token.value;
    if (numbered) {
      const isItem = depth === 1 && (before === "[" || before === ",");
      if (isItem && items++ === Number(position)) best = { at, depth, length: numbered.length };
    } else if (
      ["{", ",", "async"].includes(before) &&
      rest.startsWith(key) &&
      /^(?:$|[.[])/.test(rest.slice(key.length))
    ) {
      if (!best || depth < best.depth) best = { at, depth, length: key.length };
    }
    depth += nestingOf(token);
  }
  if (best) return { span: spanFrom(module, best.at), rest: rest.slice(best.length).replace(/^\./, "") };
  if (hops === 0) return undefined;

  const names = new Set(
    tokens
      .slice(start, end)
      .filter((_, offset) => isVariable(tokens, start + offset) || tokens[start + offset - 1]?.value === "...")
      .map(({ value }) => value),
  );
  for (const declaration of declarationsOf(names, modules)) {
    const step = stepInto(declaration, rest, modules, hops - 1);
    if (step) return step;
  }
  return undefined;
}

function* declarationsOf(names: Set<string>, modules: Module[]): Generator<Span> {
  for (const module of modules) {
    const baseName = /([^/]+)\.\w+$/.exec(module.path)?.[1] ?? "";
    for (const [at, { value }] of module.tokens.entries()) {
      const before = module.tokens[at - 1]?.value ?? "";
      const isDefault = before === "export" && value === "default" && names.has(baseName);
      if (isDefault || (["const", "let", "var"].includes(before) && names.has(value))) yield spanFrom(module, at);
    }
  }
}

/** From a key or a declared name to the end of its value. */
function spanFrom(module: Module, start: number): Span {
  let depth = 0;
  let end = start;
  for (; end < module.tokens.length; end++) {
    const token = module.tokens[end] as Token;
    depth += nestingOf(token);
    if (depth < 0 || (depth === 0 && end > start && [",", ";", "export", "const"].includes(token.value))) break;
  }
  return { module, start, end };
}

function nestingOf({ type, value }: Token): number {
  if (type !== "Punctuator") return 0;
  return Number("([{".includes(value)) - Number(")]}".includes(value));
}
