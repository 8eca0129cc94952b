import type { HookName } from "@tenon/contract/description";
import type { HookOutcome } from "@tenon/contract/hooks";
import type { Fields } from "@tenon/contract/json";

/** How one host asks its hooks, and how it wants to be answered. */
export interface HookDialect {
  /** The host's name for each hook. It is the last argument of the hook's command. */
  events: Record<HookName, string>;
  /** The host's names for its tools that run a command line. */
  shellTools: string[];
  /** What a hook may ask for that this host has no way to do. */
  ignores?: { [Name in HookName]?: (keyof HookOutcome)[] };
  /** The host stops waiting for a hook after this long, whatever the manifest says. */
  patienceMs?: { [Name in HookName]?: number };
  /** The variable that tells hooks the data folder, where it is not the one that the server gets. */
  dataDirEnv?: string;
  read(payload: Fields): Reading;
  reply(name: HookName, outcome: HookOutcome, payload: Fields): object;
}

/** Where a host's payload keeps each fact. The values have not been checked. */
export type Reading = Partial<
  Record<"sessionId" | "cwd" | "tool" | "input" | "result" | "prompt" | "source" | "lastMessage" | "continued", unknown>
>;

/** A host waits this much longer than the hook's own timeout, so that tenon's answer to a timeout is the one it gets. */
const GRACE_MS = 5000;

export function hostTimeoutMs({ timeoutMs }: { timeoutMs: number }): number {
  return timeoutMs + GRACE_MS;
}

/** Runs the extension's hook, if it has one, on a payload in the host's dialect. It never rejects. */
export type AskHook = (name: HookName, payload: object) => Promise<HookOutcome>;
