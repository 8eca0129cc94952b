import type { HookName } from "./description.ts";
import type { Fields } from "./json.ts";

export const HOOK_NAMES: readonly HookName[] = ["beforeTool", "afterTool", "promptSubmit", "sessionStart", "stop"];

/** Short enough for every host: PicoClaw gives up after 5 s. */
export const HOOK_TIMEOUT_MS = 4000;

/** What every hook is told. */
export interface HookEvent {
  /** Who is asking: `claude`, `codex`, `gemini`, `copilot`, `opencode`, `cursor`, `muse`, `compozy` or `picoclaw`. */
  host: string;
  sessionId?: string;
  /** The user's project folder, if the host tells. */
  cwd?: string;
  /** The host's own payload. What you read from it is not portable. */
  raw: Fields;
}

export interface BeforeToolEvent extends HookEvent {
  /** The tool's name as the host spells it, prefix included. */
  tool: string;
  /** The name that you gave the tool, when it is one of this extension's. */
  ownTool?: string;
  input: Fields;
  /** Present when the call is to the host's shell tool, whatever the host calls it. */
  shell?: { command: string };
}

export interface AfterToolEvent extends BeforeToolEvent {
  /** What the tool answered, as text. */
  result: string;
}

export interface PromptSubmitEvent extends HookEvent {
  prompt: string;
}

export interface SessionStartEvent extends HookEvent {
  /** `startup` for a new session, else the host's word, such as `resume`. */
  source: string;
}

export interface StopEvent extends HookEvent {
  /** The model's last reply, if the host tells. */
  lastMessage?: string;
  /** True when a stop hook has already sent the model back to work in this turn. */
  continued: boolean;
}

export interface HookEvents {
  beforeTool: BeforeToolEvent;
  afterTool: AfterToolEvent;
  promptSubmit: PromptSubmitEvent;
  sessionStart: SessionStartEvent;
  stop: StopEvent;
}

/** Everything that a hook can ask for. An empty outcome lets the action go ahead unchanged. */
export interface HookOutcome {
  /** Refuses the call or the prompt, for this reason. */
  deny?: string;
  /** Replaces the tool's whole input. */
  input?: Fields;
  /** Text for the model to read. */
  context?: string;
  /** Sends the model back to work, with this instruction. */
  continue?: string;
}

export const HOOK_INTENTS = {
  beforeTool: ["deny", "input"],
  afterTool: ["context"],
  promptSubmit: ["deny", "context"],
  sessionStart: ["context"],
  stop: ["continue"],
} as const;

export type HookOutcomes = { [Name in HookName]: Pick<HookOutcome, (typeof HOOK_INTENTS)[Name][number]> };

/** A payload with this key only checks that a hook's process starts and loads: the hook itself does not run. */
export const HOOK_CHECK = "dev.tenon/check";
