import { randomBytes } from "node:crypto";
import type { CallOptions, Elicitation, ElicitResult } from "@tenon/client/connection";
import { type Progress, type ToolResult, textOf } from "@tenon/contract/content";
import { codeOf, messageOf, toFailure } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import {
  ACTIVITY_CALLS,
  type CallContents,
  type CallHead,
  type CallRecord,
  type HookStep,
} from "@tenon/contract/status";
import type { InstanceLog } from "./instance-log.ts";

/** For the contents of all calls together. One part may take half of it. */
export const CALLS_BYTES: number = 16 * 1024 * 1024;

const EPOCH = randomBytes(4).toString("hex");

/** Who called what. */
type Origin = Omit<CallHead, "id" | "key" | "started_ms" | "first_log">;

interface Listener {
  /** A call began, reported progress, asked, or was answered. */
  onRunning(): void;
  onEnded(call: RecordedCall): void;
}

/**
 * The running calls and the newest finished ones, in memory only. Every call pays for this, so it only notes and
 * encodes: contents are masked when someone reads them, which also lets a call be repeated as it was.
 */
export class CallLog {
  readonly #listener: Listener;
  /** By id, oldest first. */
  readonly #calls = new Map<number, RecordedCall>();
  readonly #ended: RecordedCall[] = [];
  #lastId = 0;
  #bytes = 0;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  begin(origin: Origin, log: InstanceLog, input: Fields): RecordedCall {
    const call = new RecordedCall(++this.#lastId, origin, log, this.#keeper);
    this.#calls.set(call.id, call);
    call.keep("input", input);
    this.#listener.onRunning();
    return call;
  }

  /** In the order in which they ended. */
  recent(workspace: string | undefined): CallRecord[] {
    return this.#ended.filter(({ origin }) => origin.workspace_id === workspace).map((call) => call.record());
  }

  running(workspace: string | undefined): RecordedCall[] {
    return [...this.#calls.values()].filter(({ origin, hasEnded }) => !hasEnded && origin.workspace_id === workspace);
  }

  find(key: string, workspace: string | undefined): RecordedCall | undefined {
    return [...this.#calls.values()].find((call) => call.key === key && call.origin.workspace_id === workspace);
  }

  readonly #keeper: Keeper = {
    onRunning: () => this.#listener.onRunning(),
    onEnded: (call) => {
      const oldest = this.#ended.push(call) > ACTIVITY_CALLS ? this.#ended.shift() : undefined;
      if (oldest) {
        this.#bytes -= oldest.bytes;
        this.#calls.delete(oldest.id);
      }
      this.#listener.onEnded(call);
    },
    makeRoom: (bytes) => {
      this.#bytes += bytes;
      if (this.#bytes <= CALLS_BYTES) return;
      for (const call of this.#calls.values()) if (this.#bytes > CALLS_BYTES) this.#bytes -= call.dropContents();
    },
  };
}

interface Keeper extends Listener {
  /** The oldest calls give up their contents until this much more fits. */
  makeRoom(bytes: number): void;
}

interface Asked {
  id: number;
  params: Elicitation;
  /** Answers in the caller's place. */
  answer(result: ElicitResult): void;
}

/** One call. Nothing in it is masked, but for the error in its record. */
export class RecordedCall {
  readonly id: number;
  readonly origin: Origin;
  readonly log: InstanceLog;
  readonly hooks: HookStep[] = [];
  hasEnded = false;
  progress: Progress | undefined;
  questions: Asked[] = [];
  /** Only a call that no request waits for has one. */
  cancel: (() => void) | undefined;
  bytes = 0;
  readonly #keeper: Keeper;
  readonly #firstLog: number;
  readonly #startedMs = Date.now();
  readonly #startedAt = performance.now();
  /** As JSON, which has a size and which no one can change. Empty where there was no room. */
  readonly #parts: { [Name in keyof CallContents]?: string } = {};
  #durationMs = 0;
  #error: { error: string; error_code?: string } | undefined;
  #asked = 0;

  constructor(id: number, origin: Origin, log: InstanceLog, keeper: Keeper) {
    this.id = id;
    this.origin = origin;
    this.log = log;
    this.#keeper = keeper;
    this.#firstLog = log.ring.next;
  }

  get key(): string {
    return `${EPOCH}-${this.id}`;
  }

  head(): CallHead {
    return { id: this.id, key: this.key, ...this.origin, started_ms: this.#startedMs, first_log: this.#firstLog };
  }

  /** For a call that has ended. */
  record(): CallRecord {
    return { ...this.head(), duration_ms: Math.round(this.#durationMs * 10) / 10, ...this.#error };
  }

  /** Changes `options`, so that their progress and questions are also noted here. */
  watch(options: CallOptions): void {
    const { onProgress, onElicit } = options;
    if (onProgress) {
      options.onProgress = (step) => {
        this.progress = step;
        this.#keeper.onRunning();
        onProgress(step);
      };
    }
    if (onElicit) options.onElicit = (params, withdrawn) => this.#ask(params, onElicit(params, withdrawn));
  }

  /** Each part is kept once. */
  keep<Name extends keyof CallContents>(name: Name, value: CallContents[Name]): void {
    // A cancelled call may get this far after it has ended, when its bytes may no longer be counted.
    if (this.hasEnded) return;
    const text = encoded(value);
    const bytes = Buffer.byteLength(text);
    const fits = bytes <= CALLS_BYTES / 2;
    this.#parts[name] = fits ? text : "";
    if (!fits) return;
    this.bytes += bytes;
    this.#keeper.makeRoom(bytes);
  }

  /** Gives the bytes that this frees. */
  dropContents(): number {
    const { bytes } = this;
    for (const name of Object.keys(this.#parts)) this.#parts[name as keyof CallContents] = "";
    this.bytes = 0;
    return bytes;
  }

  read(): { contents: CallContents; leftOut: (keyof CallContents)[] } {
    const parts = Object.entries(this.#parts) as [keyof CallContents, string][];
    return {
      contents: Object.fromEntries(parts.flatMap(([name, text]) => (text ? [[name, JSON.parse(text)]] : []))),
      leftOut: parts.flatMap(([name, text]) => (text ? [] : name)),
    };
  }

  returned(result: ToolResult): void {
    this.keep("result", result);
    this.#end(result.isError ? textOf(result) : undefined);
  }

  threw(error: unknown): void {
    this.keep("failure", toFailure(error));
    this.#end(messageOf(error), codeOf(error));
  }

  #end(error: string | undefined, code?: string): void {
    if (this.hooks.length > 0) this.keep("hooks", this.hooks);
    this.hasEnded = true;
    this.progress = undefined;
    this.#durationMs = performance.now() - this.#startedAt;
    if (error !== undefined) this.#error = { error: this.log.redactError(error), error_code: code };
    this.#keeper.onEnded(this);
  }

  #ask(params: Elicitation, callersAnswer: Promise<ElicitResult>): Promise<ElicitResult> {
    const id = ++this.#asked;
    return new Promise<ElicitResult>((answer, fail) => {
      this.questions.push({ id, params, answer });
      this.#keeper.onRunning();
      callersAnswer.then(answer, fail);
    }).finally(() => {
      this.questions = this.questions.filter((question) => question.id !== id);
      this.#keeper.onRunning();
    });
  }
}

/** An embedding program may pass what JSON cannot hold. The call itself says so. */
function encoded(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    return "";
  }
}
