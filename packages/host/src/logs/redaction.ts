import { REDACTED, type Redact, redactor } from "@tenon/runtime/redact";

/** Shorter values would mask ordinary words. */
const SHORTEST_SECRET = 8;

// Every repetition that could rescan is bounded or anchored to a word's start, so a long line costs linear time.
const key = String.raw`(?<![\w-])[\w-]{0,40}(?:token|secret|passw(?:or)?d|credentials?|api[_-]?key|private[_-]?key)`;
const vendorPrefix = "sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|npm_|pypi-|hf_|AIza|AKIA|ASIA";

const shapes: [RegExp, string][] = [
  [/\b(authorization"\s?:\s?")(?:[^"\\]|\\.)*/gi, `$1${REDACTED}`],
  [/\b(authorization ?[:=] ?)[^\r\n]+/gi, `$1${REDACTED}`],
  [/\b(bearer )[\w.~+/=-]+/gi, `$1${REDACTED}`],
  [/(:\/\/)[^\s/@:]*:[^\s/@]*@/g, `$1${REDACTED}@`],
  [/(?<![\w.])(?:env:[A-Za-z_]\w*|vault:[\w./-]+)/g, REDACTED],
  [new RegExp(String.raw`(${key}["']? ?[:=] ?)(["'])(?:(?!\2)[^\\\n]|\\.)*`, "gi"), `$1$2${REDACTED}`],
  [new RegExp(String.raw`(${key}=)[^\s"'&,;]+`, "gi"), `$1${REDACTED}`],
  [new RegExp(String.raw`((?=--)${key} )[^\s-]\S*`, "gi"), `$1${REDACTED}`],
  [new RegExp(String.raw`(?<![\w-])(?:${vendorPrefix})[\w-]{16,}`, "g"), REDACTED],
];

const longRun = /[\w+/=\\.-]{28,}/g;

/** Masks the given values, and whatever else has the shape of a credential. */
export function logRedactor(secrets: readonly string[]): Redact {
  const maskValues = redactor(secrets.filter((value) => Buffer.byteLength(value) >= SHORTEST_SECRET));
  return (text) => {
    let masked = maskValues(text);
    for (const [shape, replacement] of shapes) masked = masked.replace(shape, replacement);
    return masked.replace(longRun, (run) => (looksRandom(run) ? REDACTED : run));
  };
}

/** Hex, UUIDs, paths and identifiers do not: they seldom change between capitals, small letters and digits. */
function looksRandom(run: string): boolean {
  if (/[/\\]/.test(run) || !/[a-z]/.test(run) || !/[A-Z]/.test(run) || !/\d/.test(run)) return false;
  const stretches = run.match(/[a-z]+|[A-Z]+|\d+/g) ?? [];
  return stretches.length > run.length / 2;
}
