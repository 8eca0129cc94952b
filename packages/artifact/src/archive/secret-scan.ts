import { TenonError } from "@tenon/contract/error";
import type { Issue } from "@tenon/contract/issue";
import type { ArchiveMember } from "./write.ts";

// A shorter value turns up in any program by chance.
const SHORTEST_SECRET = 6;
const ENV_FILE = /(^|\/)\.env(\.(?!(example|sample|template|dist)$)[^/]+)?$/i;

export interface Secret {
  name: string;
  value: string;
}

/** Throws if a file is a `.env` or holds a secret's value. The findings name the secret, never its value. */
export function refuseSecrets(members: ArchiveMember[], secrets: Secret[]): void {
  const issues = members.flatMap(({ path, content }) => (content ? findingsIn(path, content, secrets) : []));
  if (issues.length === 0) return;
  throw new TenonError("secret_in_package", "The package would give away a secret.", {
    fix: "Take it out of the project, and run `tenon build`.",
    issues,
  });
}

function findingsIn(path: string, content: Buffer, secrets: Secret[]): Issue[] {
  if (ENV_FILE.test(path)) {
    const fix = "Move it out of the folders that ship, and declare its variables under `settings`.";
    return [{ path, code: "env-file", severity: "error", message: "A .env file is among the package's files.", fix }];
  }
  const found = new Map<string, Issue>();
  for (const { name, value } of secrets.filter((secret) => secret.value.length >= SHORTEST_SECRET)) {
    const at = spellings(value)
      .map((spelling) => content.indexOf(spelling))
      .find((offset) => offset >= 0);
    if (at === undefined) continue;
    const before = content.toString("utf8", 0, at).split("\n");
    found.set(name, {
      path,
      line: before.length,
      column: (before.at(-1)?.length ?? 0) + 1,
      code: "secret-value",
      severity: "error",
      message: `The value of ${name} is in this file.`,
      fix: "Read it from `ctx.settings` when the extension runs.",
    });
  }
  return [...found.values()];
}

/** As it is, and as a bundler or an encoder would write it inside a string or an address. */
function spellings(value: string): string[] {
  const json = JSON.stringify(value).slice(1, -1);
  const hex = (char: string, digits: number): string =>
    char.charCodeAt(0).toString(16).toUpperCase().padStart(digits, "0");
  const ascii = json.replace(/[^\0-\x7f]/g, (char) => (char > "\xff" ? `\\u${hex(char, 4)}` : `\\x${hex(char, 2)}`));
  const singleQuoted = ascii.replaceAll('\\"', '"');
  return [...new Set([value, json, ascii, singleQuoted, new URLSearchParams({ "": value }).toString().slice(1)])];
}
