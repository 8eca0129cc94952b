import type { Fields } from "@tenon/contract/json";
import { commandLine } from "@tenon/contract/shell";

/** The same call, for a POSIX shell in any folder. */
export function commandFor(toolId: string, input: Fields, workspace: string | undefined): string {
  const scope = workspace === undefined ? ["--global"] : ["--workspace", workspace];
  return commandLine({
    command: "tenon",
    args: ["tool", "invoke", toolId, ...scope, "--input", JSON.stringify(input)],
  });
}
