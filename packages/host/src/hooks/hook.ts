import type { Fields } from "@tenon/contract/json";
import type { PluginHook } from "@tenon/formats/hosts/picoclaw/read-hooks";
import type { Stage } from "./stages.ts";

/** A hook's answer, in the process protocol's terms, unchecked. `context` is text to add to the user's message. */
export interface Reply {
  answer: Fields;
  context?: string;
}

/** A declared hook of either kind, while its plugin is active. */
export interface Hook {
  readonly declared: PluginHook;
  /** Why it cannot run now. */
  readonly problem: string | undefined;
  /** Never rejects: a failure is in `problem`. */
  start(): Promise<void>;
  intercept(stage: Stage, params: Fields, signal: AbortSignal): Promise<Reply>;
  observe(event: Fields, signal: AbortSignal): Promise<void>;
  stop(): Promise<void>;
}
