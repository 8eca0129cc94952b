import type { Progress, ToolResult } from "@tenon/contract/content";
import { messageOf } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import { MCP_MESSAGE_BYTES } from "@tenon/contract/limits";
import type { ClientMethod } from "../context/channel.ts";
import { toWireError } from "../rpc/error.ts";
import {
  ended,
  failure,
  HEARTBEAT_MS,
  hasEnded,
  KEPT_MS,
  type TaskFolder,
  type TaskOutcome,
  type TaskRecord,
  thisRunner,
} from "./folder.ts";

/** How soon a cancellation or an answer that reached another process is noticed, and progress is written. */
const LOOK_MS = 250;
/** A result has to fit in one message with the rest of its task. */
const RESULT_BYTES = MCP_MESSAGE_BYTES - 4096;

interface Question {
  request: { method: ClientMethod; params: Fields };
  askedAt: number;
  resolve(answer: Fields): void;
  reject(reason: unknown): void;
}

/** A task in the process that runs it. All that it tells and hears goes through its record. */
export class TaskRun {
  readonly id: string;
  /** Resolves once the record says how it ended. */
  readonly done: Promise<void>;
  readonly #folder: TaskFolder;
  readonly #over = new AbortController();
  readonly #questions = new Map<string, Question>();
  readonly #keys = new Set<string>();
  readonly #timer = setInterval(() => this.#syncing ?? this.sync(), LOOK_MS).unref();
  #markDone: () => void = () => {};
  #syncing: Promise<void> | undefined;
  #hasNews = false;
  #progress: string | undefined;
  #outcome: TaskOutcome | undefined;

  constructor(folder: TaskFolder, id: string) {
    this.id = id;
    this.#folder = folder;
    this.done = new Promise((resolve) => {
      this.#markDone = resolve;
    });
  }

  /** Fires when the task is cancelled, or is ended by anything but its own work. */
  get signal(): AbortSignal {
    return this.#over.signal;
  }

  /** Ends the task as `work` ends. A rejection is a protocol error: a tool that fails gives a result. */
  follow(work: Promise<ToolResult>): void {
    work.then(completion).then(
      (outcome) => this.#end(outcome),
      (error: unknown) => this.#end(failure(toWireError(error))),
    );
  }

  progress({ progress, total, message }: Progress): void {
    if (!Number.isFinite(progress)) return;
    const count = Number.isFinite(total) ? `${progress}/${total}` : String(progress);
    this.#progress = message ? `${message} (${count})` : count;
    this.#hasNews = true;
  }

  /** The work waits in place, so nothing before a question runs again. */
  ask(method: ClientMethod, params: Fields, chosenKey?: string): Promise<Fields> {
    const base = chosenKey ?? method.slice(0, method.indexOf("/"));
    let key = base;
    for (let repeat = 2; this.#keys.has(key); repeat++) key = `${base}-${repeat}`;
    this.#keys.add(key);
    return new Promise((resolve, reject) => {
      this.signal.throwIfAborted();
      this.#questions.set(key, { request: { method, params }, askedAt: Date.now(), resolve, reject });
      this.#hasNews = true;
    });
  }

  fail(cause: string): Promise<void> {
    const written = this.#end(failure(cause));
    this.#interrupt(cause);
    return written;
  }

  /** For a task that no client was told of. */
  async discard(): Promise<void> {
    await this.#folder.remove(this.id);
    await this.sync();
  }

  /** Writes what is new here, and takes up what is new there. It never rejects: the next look tries again. */
  sync(): Promise<void> {
    const turn = (this.#syncing ?? Promise.resolve())
      .then(() => this.#exchange())
      .catch((error: unknown) => {
        // A disk that has no room for a result may have room for the cause.
        if (this.#outcome?.result) this.#outcome = failure(`The task's result could not be kept: ${messageOf(error)}`);
      })
      .finally(() => {
        if (this.#syncing === turn) this.#syncing = undefined;
      });
    this.#syncing = turn;
    return turn;
  }

  #end(outcome: TaskOutcome): Promise<void> {
    this.#outcome ??= outcome;
    return this.sync();
  }

  async #exchange(): Promise<void> {
    const [oldest] = this.#questions.values();
    if (oldest && Date.now() - oldest.askedAt > KEPT_MS) void this.fail("Nobody answered its question in 24 hours.");
    let record = await this.#folder.read(this.id);
    if (record && !hasEnded(record) && this.#isWriteDue(record)) {
      record = await this.#folder.change(this.id, (current) => this.#updated(current));
    }
    if (record && !hasEnded(record)) return;
    clearInterval(this.#timer);
    if (!this.#outcome) this.#interrupt(record?.task.statusMessage ?? "The task is over.");
    this.#markDone();
  }

  #isWriteDue({ answers, runner }: TaskRecord): boolean {
    return Boolean(this.#outcome || this.#hasNews || answers) || Date.now() - runner.seenAt >= HEARTBEAT_MS;
  }

  #updated(record: TaskRecord): TaskRecord {
    if (this.#outcome) return ended(record, this.#outcome);
    for (const [key, answer] of Object.entries(record.answers ?? {})) {
      this.#questions.get(key)?.resolve(answer);
      this.#questions.delete(key);
    }
    const open = [...this.#questions].map(([key, { request }]) => [key, request]);
    const task = {
      ...record.task,
      status: open.length > 0 ? ("input_required" as const) : ("working" as const),
      statusMessage: this.#progress,
      inputRequests: open.length > 0 ? Object.fromEntries(open) : undefined,
      lastUpdatedAt: this.#hasNews ? new Date().toISOString() : record.task.lastUpdatedAt,
    };
    this.#hasNews = false;
    return { ...record, task, answers: undefined, runner: thisRunner() };
  }

  #interrupt(why: string): void {
    this.#over.abort(new Error(why));
    for (const { reject } of this.#questions.values()) reject(this.signal.reason);
    this.#questions.clear();
  }
}

function completion(result: ToolResult): TaskOutcome {
  if (Buffer.byteLength(JSON.stringify(result)) <= RESULT_BYTES) return { status: "completed", result };
  return failure(`The result is larger than the limit of ${MCP_MESSAGE_BYTES / 2 ** 20} MiB.`);
}
