export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** An object whose members have not been checked yet. */
export type Fields = Record<string, unknown>;

export type JsonSchema = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * What `JSON.stringify` wrote, fit for any reader. Half of a surrogate pair, as `slice` can leave of an emoji, becomes
 * U+FFFD, since a model's API refuses the whole conversation for one. Some hosts' line readers break on U+2028 and U+2029.
 */
export function wellFormedJson(json: string): string {
  if (!json.includes("\\ud") && !json.includes("\u2028") && !json.includes("\u2029")) return json;
  // An escaped backslash is matched too, so that what follows it is not taken for an escape.
  return json.replace(/\\\\|\\ud[89a-f]..|[\u2028\u2029]/g, (found) => {
    if (found.length === 1) return `\\u${found.charCodeAt(0).toString(16)}`;
    return found.length === 2 ? found : "\ufffd";
  });
}

/** A copy of plain data, as it arrives from {@link wellFormedJson}. */
export function wellFormed<Data>(data: Data): Data {
  return JSON.parse(wellFormedJson(JSON.stringify(data)));
}

const LONG_INTEGER = /[:,[]\s*(-?\d{16,})(?=\s*[,\]}])/g;

/** Names an integer among `members` that `JSON.parse` rounded as it read `text`. Undefined if there is none. */
export function roundedInteger(text: string, members: Fields): string | undefined {
  if (!/\d{16}/.test(text)) return undefined;
  const written = new Map<unknown, string>();
  for (const [, digits = ""] of text.matchAll(LONG_INTEGER)) {
    if (String(Number(digits)) !== digits) written.set(Number(digits), digits);
  }
  const places = written.size > 0 ? Object.entries(members) : [];
  for (const [path, value] of places) {
    if (written.has(value)) return `${path} is ${written.get(value)}, an integer too large to pass on exactly.`;
    if (typeof value !== "object" || value === null) continue;
    for (const [key, member] of Object.entries(value)) {
      places.push([Array.isArray(value) ? `${path}[${key}]` : `${path}.${key}`, member]);
    }
  }
  return undefined;
}

/** What a local `$ref`, such as `#/$defs/Note`, names in `root`. */
export function pointedAt(reference: string, root: unknown): unknown {
  const [origin, ...steps] = reference.split("/").map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  return origin === "#" ? steps.reduce((at, step) => (isFields(at) ? at[step] : undefined), root) : undefined;
}
