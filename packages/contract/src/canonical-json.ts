const tokens = /"[^"\\]*(?:\\.[^"\\]*)*"|[^\s,:"[\]{}]+|[[\]{}]/g;
const loneSurrogate = /\p{Surrogate}/gu;

/** The text that Compozy digests for a value. */
export function canonicalJson(value: unknown): string {
  return canonicalJsonText(JSON.stringify(value));
}

/**
 * The same for JSON text, whose spelling counts: `1000000` stays, and `1e6` becomes `1e06`.
 * Throws a SyntaxError when the text is not JSON.
 */
export function canonicalJsonText(text: string): string {
  JSON.parse(text);
  const pending = (text.match(tokens) ?? []).reverse();
  const next = (): string => pending.pop() ?? "";

  const value = (token: string): string => {
    if (token === "[") {
      const items: string[] = [];
      for (let item = next(); item !== "]"; item = next()) items.push(value(item));
      return `[${items.join(",")}]`;
    }
    if (token === "{") {
      const members = new Map<string, string>();
      for (let key = next(); key !== "}"; key = next()) members.set(decode(key), value(next()));
      const keys = [...members.keys()].sort(byUtf8);
      return `{${keys.map((key) => `${encode(key)}:${members.get(key)}`).join(",")}}`;
    }
    if (token.startsWith('"')) return encode(decode(token));
    return /^[-\d]/.test(token) ? number(token) : token;
  };
  return value(next());
}

/** Orders as UTF-8 bytes do. JavaScript's own order puts emoji before U+E000 to U+FFFF. */
export function byUtf8(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

function decode(token: string): string {
  return (JSON.parse(token) as string).replace(loneSurrogate, "\ufffd");
}

function encode(text: string): string {
  return JSON.stringify(text).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
}

function number(token: string): string {
  const value = Number(token);
  if (value === 0) return "0";
  if (!/[.eE]/.test(token)) return token;
  if (!Number.isFinite(value)) throw new SyntaxError(`The number ${token} is too large.`);
  const [digits, power] = value.toExponential().split("e");
  const exponent = Number(power);
  if (exponent >= -4 && exponent < 6) return String(value);
  return `${digits}e${exponent < 0 ? "-" : ""}${String(Math.abs(exponent)).padStart(2, "0")}`;
}
