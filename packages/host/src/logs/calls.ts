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

interface Listener {
  /** A call began, reported progress, asked, or was answered. */
  onRunning(): void;
  onEnded(record: CallRecord): void;
}

/**
 * The running calls and the newest finished ones, in memory only. Every call pays for this, so it only notes and
 * encodes: contents are masked when someone reads them, which also lets a call be repeated as it was.
 */
export class CallLog {
  readonly #listener: Listener;
  readonly #epoch = randomBytes(4).toString("hex");
  /** By id, oldest first. */
  readonly #calls = new Map<number, RecordedCall>();
  readonly #ended: CallRecord[] = [];
  #lastId = 0;
  #bytes = 0;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  begin(
    about: Omit<CallHead, "id" | "key" | "started_ms" | "first_log">,
    log: InstanceLog,
    input: Fields,
  ): RecordedCall {
    const id = ++this.#lastId;
    const head = { id, key: `${this.#epoch}-${id}`, started_ms: Date.now(), first_log: log.ring.next, ...about };
    const call = new RecordedCall(head, log, this.#keeper);
    this.#calls.set(id, call);
    call.keep("input", input);
    this.#listener.onRunning();
    return call;
  }

  /** In the order in which they ended. */
  recent(workspace: string | undefined): CallRecord[] {
    return this.#ended.filter((record) => record.workspace_id === workspace);
  }

  running(workspace: string | undefined): RecordedCall[] {
    return [...this.#calls.values()].filter(({ head, record }) => !record && head.workspace_id === workspace);
  }

  find(key: string, workspace: string | undefined): RecordedCall | undefined {
    return [...this.#calls.values()].find(({ head }) => head.key === key && head.workspace_id === workspace);
  }

  readonly #keeper: Keeper = {
    onRunning: () => this.#listener.onRunning(),
    onEnded: (record) => {
      const oldest = this.#ended.push(record) > ACTIVITY_CALLS ? this.#ended.shift() : undefined;
      if (oldest) {
        this.#bytes -= this.#calls.get(oldest.id)?.bytes ?? 0;
        this.#calls.delete(oldest.id);
      }
      this.#listener.onEnded(record);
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

/** One call. Nothing in it is masked, but for `record`. */
export class RecordedCall {
  readonly head: CallHead;
  readonly log: InstanceLog;
  /** Set once it has ended. */
  record: CallRecord | undefined;
  progress: Progress | undefined;
  questions: Asked[] = [];
  /** Only a call that no request waits for has one. */
  cancel: (() => void) | undefined;
  readonly hooks: HookStep[] = [];
  bytes = 0;
  readonly #keeper: Keeper;
  readonly #startedAt = performance.now();
  /** As JSON, which has a size and which no one can change. Undefined where there was no room. */
  readonly #parts = new Map<keyof CallContents, string | undefined>();
  #asked = 0;

  constructor(head: CallHead, log: InstanceLog, keeper: Keeper) {
    this.head = head;
    this.log = log;
    this.#keeper = keeper;
  }

  /** The same options, with their progress and questions noted here. */
  watching<Options extends Pick<CallOptions, "onProgress" | "onElicit">>(options: Options): Options {
    const { onProgress, onElicit } = options;
    const watched = { ...options };
    if (onProgress) {
      watched.onProgress = (step) => {
        this.progress = step;
        this.#keeper.onRunning();
        onProgress(step);
      };
    }
    if (onElicit) watched.onElicit = (params, withdrawn) => this.#ask(params, onElicit(params, withdrawn));
    return watched;
  }

  /** Each part is kept once. */
  keep<Name extends keyof CallContents>(name: Name, value: CallContents[Name]): void {
    // A cancelled call may get this far after it has ended, when its bytes may no longer be counted.
    if (this.record) return;
    const text = encoded(value);
    const bytes = text === undefined ? Number.POSITIVE_INFINITY : Buffer.byteLength(text);
    const fits = bytes <= CALLS_BYTES / 2;
    this.#parts.set(name, fits ? text : undefined);
    if (!fits) return;
    this.bytes += bytes;
    this.#keeper.makeRoom(bytes);
  }

  /** Gives the bytes that this frees. */
  dropContents(): number {
    const { bytes } = this;
    for (const name of this.#parts.keys()) this.#parts.set(name, undefined);
    this.bytes = 0;
    return bytes;
  }

  read(): { contents: CallContents; leftOut: (keyof CallContents)[] } {
    const parts = [...this.#parts];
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
    this.progress = undefined;
    this.questions = [];
    this.record = {
      ...this.head,
      duration_ms: Math.round((performance.now() - this.#startedAt) * 10) / 10,
      error: error === undefined ? undefined : this.log.redactError(error),
      error_code: code,
    };
    this.#keeper.onEnded(this.record);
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
function encoded(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}
