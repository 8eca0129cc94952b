import { TIMED_OUT, within } from "@tenon/client/deadline";
import type { Run } from "@tenon/client/run";
import { type ToolResult, textOf } from "@tenon/contract/content";
import { messageOf } from "@tenon/contract/error";
import type { HookName, HookOutcome } from "@tenon/contract/hooks";
import type { Fields } from "@tenon/contract/json";
import type { Command, PackageHook } from "@tenon/contract/package";
import type { Occasion } from "@tenon/formats/hooks/asking";
import type { HookHost } from "@tenon/formats/hooks/event";
import type { CancelSignal } from "@tenon/runtime/rpc/cancellable";
import type { Peer } from "@tenon/runtime/rpc/peer";
import type { Deployment } from "../core/deployment.ts";
import type { Instance } from "../core/instance.ts";
import type { Scope } from "../core/source.ts";
import type { HookRun, Turn } from "./stages.ts";

/** Where hooks run: at the portable events, and at those that only a host with the model in its hands has. */
export type Point = HookName | "approveTool" | "beforeModel" | "afterModel" | "runtimeEvent";

/** With `canAsk`, a hook's question is kept for the caller, and does not become a denial. */
export type Moment = Scope & Omit<Turn, "signal"> & { signal?: CancelSignal; canAsk?: boolean };

/** What hooks are asked about. Each sees it as the one before left it. */
export interface Happening extends Occasion {
  point: Point;
  moment: Moment;
  /** The connected agent that it happened in, with its own payload and its own name for the tool. */
  asker?: { host: HookHost; raw: Fields; tool?: string };
  tool?: string;
  hosted?: Occasion["hosted"] & { readOnly: boolean; callId: string };
  input?: Fields;
  result?: ToolResult;
  /** A plugin's hook refused the call or answered it, so `result` is not the tool's. */
  wasSkipped?: boolean;
  /** What the portable events have no word for: a model's request or response, or a runtime event. */
  params?: Fields;
}

export interface HookAnswer extends HookOutcome {
  changes?: Partial<Happening>;
  /** Ends the turn, with `deny` as the reason. */
  abort?: "abort_turn" | "hard_abort";
  /** Answers in the tool's place. It is as the hook gave it. */
  standIn?: Fields;
  /** Text for the model that is marked as data, where `context` is taken for instruction. */
  recalled?: string;
  reason?: string;
}

/** The three ways to reach a hook, for one attempt. */
export interface Transports {
  /** Runs a new process to its end. Rejects unless it exits with 0 or with `objection`. */
  oneShot(command: Command, payload: Fields, objection?: number): Promise<Run>;
  process(): Peer;
  /** Calls one of the package's own servers. It goes straight there, so no hook runs around a hook. */
  tool(server: string, name: string, input: () => Fields): Promise<ToolResult>;
  /** Takes out every secret that the host knows. */
  redact(text: string): string;
  log(message: string): void;
  signal: AbortSignal;
}

/** One declared hook in the engine's terms. Each dialect makes these from its own kind. */
export interface Codec {
  /** None if tenon's host cannot run it. */
  points: Point[];
  hears?(happening: Happening): boolean;
  /** Higher runs first. One with none is innermost: it runs last before a tool, and first after it. */
  priority?: number;
  /** It only observes, so nothing waits for it. */
  isAsync?: boolean;
  /** Undefined means `call_timeout_ms`. */
  timeoutMs(happening: Happening): number | undefined;
  failsClosed(happening: Pick<Happening, "point">): boolean;
  ask(happening: Happening, via: Transports): Promise<HookAnswer>;
}

export interface LiveHook {
  /** `<extension>:<hook>`. */
  label: string;
  declared: PackageHook;
  codec: Codec;
  instance: Instance;
  deployment: Deployment;
}

export interface Decision {
  happening: Happening;
  runs: HookRun[];
  /** The hook that ended the chain, and what it said. */
  ending?: { hook: Pick<LiveHook, "label"> & Partial<LiveHook>; answer: HookAnswer };
  /** The answers of those that let it go on. */
  answers: (HookAnswer & { hook: string })[];
}

export type Attempt = (hook: LiveHook, happening: Happening) => Promise<{ answer?: HookAnswer; error?: string }>;

/** Runs hooks in turn. One that fails is skipped, unless it fails closed. */
export async function runChain(hooks: LiveHook[], first: Happening, attempt: Attempt): Promise<Decision> {
  const decision: Decision = { happening: first, runs: [], answers: [] };
  for (const hook of hooks) {
    if (hook.codec.hears?.(decision.happening) === false) continue;
    const { answer = {}, error } = await attempt(hook, decision.happening);
    decision.runs.push({ hook: hook.label, error, continue: answer.continue });
    if (error !== undefined && hook.codec.failsClosed(first)) {
      const subject =
        first.point === "approveTool" ? `The approval hook ${hook.label}` : `The hook ${hook.label} is required, and`;
      const deny = `${subject} failed. ${error}`;
      return { ...decision, ending: { hook, answer: { deny } } };
    }
    if (answer.deny !== undefined || answer.standIn) return { ...decision, ending: { hook, answer } };
    decision.happening = applied(decision.happening, answer);
    decision.answers.push({ ...answer, hook: hook.label });
  }
  return decision;
}

function applied(before: Happening, { changes, input = before.input, context }: HookAnswer): Happening {
  const after = { ...before, input, ...changes };
  return context && after.result ? { ...after, result: withText(after.result, context) } : after;
}

export function withText(result: ToolResult, text: string): ToolResult {
  return { ...result, content: [...result.content, { type: "text", text }] };
}

/** A failure or a timeout is logged and returned. Only the caller's own signal makes it reject. */
export async function attemptWithin(
  timeoutMs: number,
  { instance, deployment, declared }: LiveHook,
  signal: CancelSignal | undefined,
  ask: (withdrawn: AbortSignal) => Promise<HookAnswer>,
): ReturnType<Attempt> {
  const withdrawal = new AbortController();
  try {
    const answer = await within(deployment.track(ask(withdrawal.signal)), timeoutMs, signal);
    if (answer === TIMED_OUT) throw new Error(`It gave no answer within ${timeoutMs} ms.`);
    deployment.hookProcesses.get(declared)?.forgive();
    return { answer: { ...answer, deny: answer.deny && instance.log.redactError(answer.deny) } };
  } catch (thrown) {
    withdrawal.abort();
    signal?.throwIfAborted();
    const error = instance.log.redactError(messageOf(thrown));
    instance.log.write(`hook ${declared.name}: ${error}\n`, deployment.release.hash);
    return { error };
  }
}

/** What the model would read of a result. */
export function readableText(result: ToolResult): string {
  return textOf(result) || (JSON.stringify(result.structuredContent) ?? "");
}
