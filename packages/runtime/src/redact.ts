export const REDACTED = "[REDACTED]";

export type Redact = (text: string) => string;

/**
 * Hides each secret in a text, also where JSON or a URL has escaped it. The longest goes first, so that a secret which
 * contains another leaves nothing behind.
 */
export function redactor(secrets: Iterable<string>): Redact {
  const spellings = [...new Set([...secrets].flatMap(spellingsOf))].filter((spelling) => spelling.trim() !== "");
  if (spellings.length === 0) return (text) => text;
  const literals = spellings
    .sort((a, b) => b.length - a.length)
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pattern = new RegExp(literals.join("|"), "g");
  return (text) => text.replace(pattern, REDACTED);
}

function spellingsOf(secret: string): string[] {
  // The round trip through bytes mends a lone surrogate, on which the URL encoder throws.
  const inUrl = encodeURIComponent(Buffer.from(secret).toString());
  // A log is often read a line at a time, so the long lines of a key count on their own.
  const lines = secret.split(/\r?\n/).filter((line) => line.length >= 16);
  return [secret, secret.trim(), JSON.stringify(secret).slice(1, -1), inUrl, ...lines];
}
