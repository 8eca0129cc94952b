import { TenonError } from "@tenon/contract/error";
import { parseDuration } from "@tenon/contract/limits";
import type { Outcome, Terminal } from "./output/terminal.ts";

/** One command. Help, completions and the reference are all made from these. */
export interface Verb {
  /** One word, or a group and a word, as in `tool invoke`. */
  name: string;
  summary: string;
  /** Listed in the first help, which has room for 18. The others are under `help --all`. */
  basic?: boolean;
  /** Help text by syntax: `<required>`, `[optional]` or `[many...]`. */
  arguments?: Record<string, string>;
  /** Help text by syntax, as in `--timeout <duration>`. A value written `<name...>` may be repeated. */
  options?: Record<string, string>;
  examples: string[];
  /** Leaves flags that are not declared among the arguments. */
  passUnknownOptions?: boolean;
  /** For a verb whose exit code 1 is an answer, and so cannot also mean that it failed. */
  failureExitCode?: number;
  /** Imports the verb's own file, so that no verb slows another's start. */
  load(): Promise<RunVerb>;
}

/** Parses the arguments, calls one function, and words its result. */
export type RunVerb<Flags = never> = (args: string[], flags: Flags, terminal: Terminal) => Promise<Outcome | undefined>;

/** Wrong usage, which exits with 2. */
export function usageError(message: string, fix: string): TenonError {
  return new TenonError("usage", message, { fix });
}

export function durationFlag(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const milliseconds = parseDuration(text);
  if (milliseconds) return milliseconds;
  throw usageError(`${flag} takes a duration above zero, not "${text}".`, `Give a unit, as in ${flag} 30s.`);
}

export function integerFlag(flag: string, text: string | undefined, max: number = 2 ** 31): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw usageError(`${flag} takes a whole number up to ${max}, not "${text}".`, `Give digits only, as in ${flag} 1.`);
}
