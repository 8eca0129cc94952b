import { type Fields, isFields } from "@tenon/contract/json";
import { REDACTED, type Redact, redactor } from "@tenon/runtime/redact";

/** Shorter values would mask ordinary words. */
const SHORTEST_SECRET = 8;

// Every repetition that could rescan is bounded or anchored to a word's start, so a long line costs linear time.
const secretWord = "token|secret|passw(?:or)?d|passphrase|credentials?|(?:api|private|secret|access|signing)[_-]?key";
/** Tokens that mark a place in a list or a text. They open nothing, and a bug is often found by them. */
const marker =
  "(?:pag(?:e|ing|ination)|next|prev(?:ious)?|continu(?:e|ation)|cursor|sync|delta|skip|resum(?:e|ption)|progress|cancel(?:l?ation)?|idempotency|stop|[be]os)[_-]?token";
const key = String.raw`(?<![\w-])[\w-]{0,40}(?:${secretWord})(?<!${marker})`;
const noValue = String.raw`(?!(?:true|false|null|undefined|none)(?![^\s"'&,;}]))`;
const vendorPrefix = "sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|npm_|pypi-|hf_|AIza|AKIA|ASIA";
/** As in `npm_package_version`. */
const plainWords = String.raw`(?:(?:[a-z]+[_-])+[a-z]+|(?:[A-Z]+_)+[A-Z]+)(?![\w-])`;

const shapes: [RegExp, string][] = [
  [/\b((?:authorization|cookie)"\s?:\s?")(?:[^"\\]|\\.)*/gi, `$1${REDACTED}`],
  [/\b(authorization ?[:=] ?|cookie: ?(?=[\w.-]+=))[^\r\n]+/gi, `$1${REDACTED}`],
  [/\b(bearer )(?!(?:tokens?|auth|authentication|scheme|header)(?![\w~+/=-]|\.\w))[\w.~+/=-]+/gi, `$1${REDACTED}`],
  [/(:\/\/)[^\s/@:]*:[^\s/@]*@/g, `$1${REDACTED}@`],
  [/(?<![\w.])(?:env:[A-Z_][A-Z\d_]*\b|vault:[\w./-]+)/g, REDACTED],
  [new RegExp(String.raw`(${key}["']? ?[:=] ?)(["'])(?:(?!\2)[^\\\n]|\\.)+`, "gi"), `$1$2${REDACTED}`],
  [new RegExp(String.raw`(${key}=)${noValue}[^\s"'&,;]+`, "gi"), `$1${REDACTED}`],
  // As in a header or in YAML: one word to the end of the line, with a digit to tell it from prose.
  [new RegExp(String.raw`(${key}: )(?=[^\s"']*\d)[^\s"']{6,}(?=\r?$)`, "gim"), `$1${REDACTED}`],
  [new RegExp(String.raw`((?=--)${key} )[^\s-]\S*`, "gi"), `$1${REDACTED}`],
  [new RegExp(String.raw`(?<![\w-])(?!${plainWords})(?:${vendorPrefix})[\w-]{16,}`, "g"), REDACTED],
];

const longRun = /[\w+/=\\.-]{28,}/g;
/** What stands before a value that looks random and is no secret, such as `"fileId": "`. */
const ordinaryLabel = new RegExp(
  String.raw`(?:${marker}|cursor|etag|checksum|digest|(?<!session[_-]?|key[_-]?|\bs|val)id)\\?["']? ?[:=] ?\\?["']?$`,
  "i",
);

const secretName = new RegExp(`(?:${key}|authorization|cookie)$`, "i");

export type RedactData = <Data>(data: Data) => Data;

/**
 * Copies plain data with the given values masked in its texts, keys and numbers. `lookalikes` also masks what has the
 * shape of a credential, or stands under the name of one.
 */
export function dataRedactor(secrets: readonly string[], { lookalikes }: { lookalikes: boolean }): RedactData {
  const maskValues = valueRedactor(secrets);
  const maskText = lookalikes ? logRedactor(secrets) : maskValues;
  function mask(this: Fields, name: string, value: unknown): unknown {
    if (isFields(value))
      return Object.fromEntries(Object.entries(value).map(([its, inner]) => [maskValues(its), inner]));
    if (typeof value === "number") return maskValues(String(value)) === String(value) ? value : REDACTED;
    if (typeof value !== "string" || value === "") return value;
    if (secrets.includes(value) || (lookalikes && secretName.test(name))) return REDACTED;
    return isEncodedFile(this, name) ? maskValues(value) : maskText(value);
  }
  return (data) => JSON.parse(JSON.stringify(data), mask);
}

/** The base64 of an image, a sound or a resource. It looks random, and a mask would break it. */
export function isEncodedFile(holder: Fields, name: string): boolean {
  return name === "data" ? holder.type === "image" || holder.type === "audio" : name === "blob" && "uri" in holder;
}

export function valueRedactor(secrets: readonly string[]): Redact {
  return redactor(secrets.filter((value) => Buffer.byteLength(value) >= SHORTEST_SECRET));
}

/** Masks the given values, and whatever else has the shape of a credential. */
export function logRedactor(secrets: readonly string[]): Redact {
  const maskValues = valueRedactor(secrets);
  return (text) => {
    let masked = maskValues(text);
    for (const [shape, replacement] of shapes) masked = masked.replace(shape, replacement);
    return masked.replace(longRun, (run, at: number) => {
      // A run takes in the name before an "=".
      const label = masked.slice(Math.max(0, at - 40), at) + (/^[\w.-]{1,40}=(?=[^=])/.exec(run)?.[0] ?? "");
      return looksRandom(run) && !ordinaryLabel.test(label) ? REDACTED : run;
    });
  };
}

/** Hex, UUIDs, paths and identifiers do not: they seldom change between capitals, small letters and digits. */
function looksRandom(run: string): boolean {
  if (/[/\\]/.test(run) || !/[a-z]/.test(run) || !/[A-Z]/.test(run) || !/\d/.test(run)) return false;
  const stretches = run.match(/[a-z]+|[A-Z]+|\d+/g) ?? [];
  return stretches.length > run.length / 2;
}
