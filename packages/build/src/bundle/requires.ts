import { closerOf, endOf, isVariable, spells, stringIn, type Token, textBetween } from "../tokens.ts";

export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** `require.resolve("x")`, or `import.meta.resolve("x")`, which gives a URL. */
export interface Resolution {
  specifier: string;
  start: number;
  end: number;
  asUrl: boolean;
}

/** The ways in which a module loads others that esbuild does not follow by itself. */
export interface Requires {
  /** These turn a `require` that the module made or was handed into the real one, which esbuild follows. */
  edits: Edit[];
  resolutions: Resolution[];
  /** Where it loads a module whose name it computes. */
  computed: { start: number; end: number }[];
  /** Whether it looks up packages on behalf of its caller, as a logger does for its transports. */
  resolvesForCaller: boolean;
}

/** The module's own file, in any of the conversions between a URL and a path. */
const OWN_FILE =
  /^(?:(?:\w+\.)?(?:fileURLToPath|pathToFileURL)\(|newURL\()*(?:import\.meta\.(?:url|filename)|__filename)(?:\)|\.href)*,?$/;
const OWN_LOCATION = /import\.meta|__filename|__dirname/;

export function findRequires(tokens: Token[]): Requires {
  const found: Requires = { edits: umdEdits(tokens), resolutions: [], computed: [], resolvesForCaller: false };
  const made = new Set<string>();
  const replace = (from: number, to: number, text: string): void => {
    found.edits.push({ start: (tokens[from] as Token).start, end: endOf(tokens[to] as Token), text });
  };

  const aliases = tokens
    .filter((_, index) => spells(tokens, index - 2, "createRequire", "as"))
    .map(({ value }) => value);
  for (const [index, { value, start: offset }] of tokens.entries()) {
    if ((value !== "createRequire" && !aliases.includes(value)) || !spells(tokens, index + 1, "(")) continue;
    const close = closerOf(tokens, index + 1);
    const start = calleeStart(tokens, index);
    const base = textBetween(tokens, index + 2, close);
    const name = variableSetAt(tokens, start);
    const span = { start: offset, end: endOf(tokens[close] as Token) };
    if (!OWN_LOCATION.test(base)) found.resolvesForCaller = true;
    // It resolves from some other place near the module, so esbuild would follow its names wrongly.
    else if (!OWN_FILE.test(base)) found.computed.push(span);
    else if (literalArgument(tokens, close + 1) !== undefined) replace(start, close, "require");
    else if (["(", "."].includes(tokens[close + 1]?.value ?? "")) noteUse(tokens, start, close + 1, found);
    else if (name !== undefined) made.add(name);
    // Handed to other code, which may load anything with it.
    else found.computed.push(span);
  }

  for (const [index, { value }] of tokens.entries()) {
    if (!isVariable(tokens, index)) continue;
    if (value === "import")
      noteUse(tokens, index, spells(tokens, index + 1, ".", "meta") ? index + 3 : index + 1, found);
    if (value !== "require" && !made.has(value)) continue;
    noteUse(tokens, index, index + 1, found);
    if (!made.has(value)) continue;
    if (literalArgument(tokens, index + 1) !== undefined || isPattern(tokens, index + 1))
      replace(index, index, "require");
    else if (value === "require" && tokens[index + 1]?.value !== ":") replace(index, index, "__tenonRequire");
  }
  return found;
}

/** Where `name`, `module.name` or `require("module").name` starts, given the index of `name`. */
function calleeStart(tokens: Token[], index: number): number {
  if (!spells(tokens, index - 1, ".")) return index;
  return spells(tokens, index - 5, "require", "(") ? index - 5 : index - 2;
}

/** The variable, private to the module, that the expression at `index` is assigned to. */
function variableSetAt(tokens: Token[], index: number): string | undefined {
  if (!spells(tokens, index - 1, "=")) return undefined;
  const colon = [3, 5].find((back) => spells(tokens, index - back, ":"));
  const name = index - (colon === undefined ? 2 : colon + 1);
  return isVariable(tokens, name) && !spells(tokens, name - 2, "export") ? tokens[name]?.value : undefined;
}

/** Looks at what follows a `require` or an `import` that spans the tokens from `start` up to `next`. */
function noteUse(tokens: Token[], start: number, next: number, found: Requires): void {
  const resolves = spells(tokens, next, ".", "resolve");
  const open = resolves ? next + 2 : next;
  if (tokens[open]?.value !== "(" || tokens[open + 1]?.value === ")") return;
  const close = closerOf(tokens, open);
  const isDeclaration = tokens[start - 1]?.value === "function" || tokens[close + 1]?.value === "{";
  const range = { start: (tokens[start] as Token).start, end: endOf(tokens[close] as Token) };
  const specifier = literalArgument(tokens, open);
  if (specifier !== undefined) {
    if (resolves) found.resolutions.push({ ...range, specifier, asUrl: tokens[start]?.value === "import" });
  } else if (!isDeclaration && (resolves || !isPattern(tokens, open))) found.computed.push(range);
}

function literalArgument(tokens: Token[], open: number): string | undefined {
  const isWhole = tokens[open]?.value === "(" && [")", ","].includes(tokens[open + 2]?.value ?? "");
  return isWhole ? stringIn(tokens[open + 1]) : undefined;
}

/** esbuild bundles every file that matches a computed name which starts with `./` or `../`. */
function isPattern(tokens: Token[], open: number): boolean {
  return tokens[open]?.value === "(" && /^["'`]\.\.?\//.test(tokens[open + 1]?.value ?? "");
}

/** A UMD wrapper hands the real `require` to its factory, whose parameter then hides it from esbuild. */
function umdEdits(tokens: Token[]): Edit[] {
  if (!tokens.some((_, index) => spells(tokens, index, "factory", "(", "require", ",", "exports"))) return [];
  const parameter = tokens.find((_, index) => spells(tokens, index - 2, "function", "(", "require", ",", "exports"));
  return parameter ? [{ start: parameter.start, end: endOf(parameter), text: "_unused" }] : [];
}
