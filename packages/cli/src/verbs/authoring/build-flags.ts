import type { BuildOptions } from "@tenon/build/pipeline/builder";
import type { Resolved } from "@tenon/build/pipeline/resolve";
import { renderIssues } from "../../output/human.ts";
import { dim } from "../../output/style.ts";
import type { Terminal } from "../../output/terminal.ts";
import { durationFlag } from "../../verb.ts";

const WARNINGS_SHOWN = 2;

export interface BuildFlags {
  buildCommand?: string;
  timeout?: string;
  target?: string[];
}

/** For every verb that may build. */
export const buildOptions: Record<string, string> = {
  "--build-command <command>": "Run this in the project, in place of its toolchain's own command",
  "--timeout <duration>": "How long the program may take to describe itself (default 60s)",
  "--target <hosts...>": "Write only these hosts' files, as in claude,codex (default: all)",
};

export function buildOptionsFrom({ buildCommand, timeout, target }: BuildFlags): Omit<BuildOptions, "dir"> {
  const targets = target?.flatMap((list) => list.split(",")).map((id) => id.trim());
  return { buildCommand, timeoutMs: durationFlag("--timeout", timeout), targets };
}

/** Builds the folder if it is a project, and shows the warnings. */
export async function generationFor(dir: string, flags: BuildFlags, terminal: Terminal): Promise<Resolved> {
  const { generationOf } = await import("@tenon/build/pipeline/resolve");
  const resolved = await generationOf(dir, { ...buildOptionsFrom(flags), signal: terminal.signal });
  const { issues } = resolved;
  if (issues.length <= WARNINGS_SHOWN) terminal.progress(renderIssues(issues));
  else terminal.progress(dim(`The build has ${issues.length} warnings. \`tenon build\` shows them.`));
  return resolved;
}
