import type { Fields } from "@tenon/contract/json";

/** The same call, for a POSIX shell in any folder. */
export function commandFor(toolId: string, input: Fields, workspace: string | undefined): string {
  const scope = workspace === undefined ? ["--global"] : ["--workspace", workspace];
  return ["tenon", "tool", "invoke", toolId, ...scope, "--input", JSON.stringify(input)].map(quoted).join(" ");
}

function quoted(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
