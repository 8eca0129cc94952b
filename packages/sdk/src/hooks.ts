import type { HookName } from "@tenon/contract/description";
import type { HookEvents, HookOutcomes } from "@tenon/contract/hooks";

// biome-ignore lint/suspicious/noConfusingVoidType: a hook that only observes has no return statement
type Answer<Name extends HookName> = HookOutcomes[Name] | undefined | void;

/** Returning nothing lets the action go ahead unchanged. */
export type HookHandler<Name extends HookName, Context> = (
  event: HookEvents[Name],
  ctx: Context,
) => Answer<Name> | Promise<Answer<Name>>;

export interface HookOptions<Name extends HookName, Context> {
  run: HookHandler<Name, Context>;
  /** 4000 unless given. */
  timeoutMs?: number;
  /** Refuse the call or the prompt when the hook throws or times out. By default it goes ahead. */
  failClosed?: Name extends "beforeTool" | "promptSubmit" ? boolean : never;
}

/**
 * Hooks that every host runs.
 *
 * @example
 * hooks: {
 *   beforeTool: ({ shell }) => (shell?.command.includes("--force") ? { deny: "No force pushes." } : undefined),
 *   sessionStart: { timeoutMs: 2000, run: () => ({ context: "This project uses pnpm." }) },
 * }
 */
export type Hooks<Context> = { [Name in HookName]?: HookHandler<Name, Context> | HookOptions<Name, Context> };
