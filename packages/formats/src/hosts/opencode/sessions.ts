import type { HookName, HookOutcome } from "@tenon/contract/hooks";
import type { AskHook } from "../../hooks/dialect.ts";

export interface OpencodeCall {
  tool: string;
  sessionID: string;
  input: unknown;
}

/** How a session came to be. A subagent has one of its own, which is none of the user's. */
export type Origin = "startup" | "resume" | "subagent";

/** The portable hooks for the sessions of one folder, in the terms that both versions of opencode share. */
export class OpencodeSessions {
  readonly #ask: AskHook;
  readonly #cwd: string;
  readonly #originOf: (id: string) => Promise<Origin>;
  /** The user's sessions, each with the outcome of its start until a prompt has carried that. */
  readonly #open = new Map<string, Promise<HookOutcome> | undefined>();
  readonly #running = new Set<Promise<unknown>>();

  constructor(ask: AskHook, cwd: string, originOf: (id: string) => Promise<Origin>) {
    this.#ask = ask;
    this.#cwd = cwd;
    this.#originOf = originOf;
  }

  /** Throws to refuse. Gives what to add to the prompt, which is also the first place for a start's context. */
  async prompt(id: string, prompt: string): Promise<string[]> {
    if (!this.#open.has(id)) {
      const source = await this.#originOf(id);
      if (source === "subagent") return [];
      if (!this.#open.has(id)) this.#open.set(id, this.#fire("sessionStart", id, { source }));
    }
    const start = await this.#open.get(id);
    const { deny, context } = await this.#fire("promptSubmit", id, { prompt });
    if (deny) throw new Error(deny);
    this.#open.set(id, undefined);
    return [start?.context, context].flatMap((text) => text ?? []);
  }

  /** Throws to refuse. */
  async beforeTool({ sessionID, tool, input }: OpencodeCall): Promise<HookOutcome> {
    const outcome = await this.#fire("beforeTool", sessionID, { tool_name: tool, tool_input: input });
    if (outcome.deny) throw new Error(outcome.deny);
    return outcome;
  }

  /** Gives the context for the model. */
  async afterTool(
    { sessionID, tool, input }: OpencodeCall,
    result: unknown,
    failed: boolean,
  ): Promise<string | undefined> {
    const facts = { tool_name: tool, tool_input: input, tool_response: result, failed };
    return (await this.#fire("afterTool", sessionID, facts)).context;
  }

  async idle(id: string): Promise<void> {
    if (this.#open.has(id)) await this.#fire("stop", id);
  }

  async compacting(id: string): Promise<void> {
    await this.#fire("beforeCompact", id);
  }

  async end(id: string): Promise<void> {
    if (this.#open.delete(id)) await this.#fire("sessionEnd", id);
  }

  /** opencode does not wait for every handler, so this waits for those that still run. */
  async close(): Promise<void> {
    await Promise.all(this.#running);
    await Promise.all([...this.#open.keys()].map((id) => this.end(id)));
  }

  #fire(name: HookName, id: string, facts: object = {}): Promise<HookOutcome> {
    const outcome = this.#ask(name, { cwd: this.#cwd, session_id: id, ...facts });
    this.#running.add(outcome);
    return outcome.finally(() => this.#running.delete(outcome));
  }
}

/** opencode reports a command that exits with an error as a result like any other. */
export function exitedBadly(metadata: { exit?: unknown } | undefined): boolean {
  return typeof metadata?.exit === "number" && metadata.exit !== 0;
}
