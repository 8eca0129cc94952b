import type { RemoteServer } from "@tenon/contract/package";
import type { Field } from "./documents/field.ts";

/** The `url` and `headers` of a remote server. No message repeats a header's value or the URL, which may be secret. */
export function readEndpoint(entry: Field): Pick<RemoteServer, "url" | "headers"> | undefined {
  return entry.ifSound(() => ({ url: readUrl(entry.get("url")), headers: readHeaders(entry.get("headers")) }));
}

export function isHeaderValue(value: string): boolean {
  return /^[\t\x20-\x7e\x80-\xff]*$/.test(value);
}

function readUrl(field: Field): string {
  const text = field.filled();
  const [problem, fix] = (text !== undefined && urlProblem(text)) || [];
  if (problem && fix) field.error("url-invalid", `The URL ${problem}.`, fix);
  return text ?? "";
}

function urlProblem(text: string): [problem: string, fix: string] | undefined {
  const authority = /^https?:\/\/([^/?#\s\\]+)\S*$/i.exec(text)?.[1];
  if (authority === undefined || !URL.canParse(text))
    return ["is not an absolute http or https one", "Write it like https://example.org/mcp."];
  if (authority.includes("@")) return ["holds a user name or a password", "Remove it; credentials belong to the host."];
  if (text.includes("#")) return ["has a fragment", "Remove the part from # on."];
  const { protocol, hostname } = new URL(text);
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/.test(hostname);
  return protocol === "http:" && !isLoopback ? ["uses plain http beyond this machine", "Use https."] : undefined;
}

function readHeaders(field: Field): Record<string, string> | undefined {
  const headers = field.stringMap();
  const seen = new Set<string>();
  for (const [name, value] of Object.entries(headers ?? {})) {
    const refuse = (message: string, fix: string): undefined => field.get(name).error("header-invalid", message, fix);
    if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name))
      refuse(`"${name}" cannot name a header.`, "Use letters, digits and hyphens.");
    else if (seen.has(name.toLowerCase()))
      refuse(`The header ${name} is given twice, in different case.`, "Remove one.");
    else if (!isHeaderValue(value))
      refuse(`The value of ${name} has a character that HTTP forbids.`, "Use one line of ASCII.");
    seen.add(name.toLowerCase());
  }
  return headers;
}
