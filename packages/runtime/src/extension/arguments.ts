// Hosts and models misspell arguments in two ways: a value arrives as its JSON text, and "not given" arrives as null.
// Only the places that the schema has refused are touched, so a valid value is never altered.
import { type Fields, isFields, roundedInteger } from "@tenon/contract/json";
import { after, type MaybePromise } from "../maybe-promise.ts";
import { pathOf, type SchemaIssue, type Validate, type Verdict } from "../values/schema.ts";

type Path = PropertyKey[];

/** The value to put at `path`; undefined removes the member. */
interface Repair {
  path: Path;
  value: unknown;
}

/** Each round can uncover faults one level deeper. */
const ROUNDS = 8;
const GUESSES = 6;

export function checkArguments(validate: Validate, input: unknown): MaybePromise<Verdict> {
  return after(validate(input), (verdict) => (verdict.issues ? repair(validate, input, verdict.issues) : verdict));
}

async function repair(validate: Validate, input: unknown, firstIssues: readonly SchemaIssue[]): Promise<Verdict> {
  const draft = { root: structuredClone(input) };
  /** For each repaired place, what was wrong with the value that the caller really sent. */
  const sent = new Map<string, SchemaIssue>();
  let issues = Array.from(firstIssues);
  for (let round = 0; round < ROUNDS; round++) {
    const before = sent.size;
    for (const issue of issues) {
      const found = repairAlong(draft.root, pathOf(issue));
      if (!found || sent.has(placeOf(found.path))) continue;
      sent.set(placeOf(found.path), issue);
      apply(draft, found);
    }
    if (sent.size === before) break;
    const verdict = await validate(draft.root);
    if (!verdict.issues) return verdict;
    issues = Array.from(verdict.issues);
  }
  const guessed = await guess(validate, draft, guessesFor(draft.root, issues, sent));
  return guessed ?? { issues: [...new Set(issues.map((issue) => sent.get(placeOf(pathOf(issue))) ?? issue))] };
}

/** The repair for the first null or string on the way down `path`. */
function repairAlong(root: unknown, path: Path): Repair | undefined {
  let value = root;
  for (let depth = 0; depth <= path.length; depth++) {
    if (typeof value !== "object" || value === null) return repairOf(value, path.slice(0, depth));
    value = childOf(value, path[depth]);
  }
  return undefined;
}

function repairOf(value: unknown, path: Path): Repair | undefined {
  if (value === null) return typeof path.at(-1) === "string" ? { path, value: undefined } : undefined;
  if (typeof value !== "string") return undefined;
  try {
    const repair = { path, value: JSON.parse(value) };
    return roundedInteger(`[${value}]`, repair) ? undefined : repair;
  } catch {
    return undefined;
  }
}

/** A union blames a whole object, so any of its members may be the one to repair. */
function guessesFor(root: unknown, issues: SchemaIssue[], repaired: Map<string, unknown>): Repair[] {
  const within = (value: unknown, path: Path, depth: number): Repair[] => {
    if (!isFields(value)) return [repairOf(value, path) ?? []].flat();
    return depth === 0 ? [] : Object.keys(value).flatMap((key) => within(value[key], [...path, key], depth - 1));
  };
  const blamed = issues.slice(0, GUESSES).map(pathOf);
  const guesses = blamed.flatMap((path) => within(path.reduce(childOf, root), path, 3));
  return guesses.filter(({ path }) => !repaired.has(placeOf(path))).slice(0, GUESSES);
}

/** Counting upward tries each set of repairs after all of its subsets, so the one that passes has none to spare. */
async function guess(validate: Validate, draft: { root: unknown }, guesses: Repair[]): Promise<Verdict | undefined> {
  for (let chosen = 1; chosen < 2 ** guesses.length; chosen++) {
    const attempt = structuredClone(draft);
    for (const [index, candidate] of guesses.entries()) if (chosen & (1 << index)) apply(attempt, candidate);
    const verdict = await validate(attempt.root);
    if (!verdict.issues) return verdict;
  }
  return undefined;
}

function apply(draft: { root: unknown }, { path, value }: Repair): void {
  const steps = ["root", ...path];
  const key = steps.pop() as string;
  const parent = steps.reduce(childOf, draft) as Fields;
  if (value === undefined) delete parent[key];
  else parent[key] = value;
}

function childOf(value: unknown, key: PropertyKey | undefined): unknown {
  const has = typeof value === "object" && value !== null && key !== undefined && Object.hasOwn(value, key);
  return has ? (value as Record<PropertyKey, unknown>)[key] : undefined;
}

function placeOf(path: Path): string {
  return JSON.stringify(path.map(String));
}
