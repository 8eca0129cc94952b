import { TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import { isMarkAlive, processMark } from "../context/process-mark.ts";
import { openStore, type Store } from "../context/store.ts";
import type { Task } from "../mcp/tasks.ts";
import { fs, path } from "../node.ts";
import { INTERNAL_ERROR, type WireError } from "../rpc/error.ts";

/** How long a task is kept once it has ended. */
export const KEPT_MS: number = 24 * 60 * 60 * 1000;
const KEPT_TASKS = 1000;
const KEPT_BYTES = 256 * 2 ** 20;
/** A runner signs its record this often, for the sake of replicas that cannot see its process. */
export const HEARTBEAT_MS = 5000;
const SILENCE_MS = 6 * HEARTBEAT_MS;

const ID = /^[\da-f-]{36}$/;

export interface TaskRecord {
  task: Task;
  tool: string;
  /** Absent where nobody signs in. */
  owner?: string | undefined;
  scopes?: readonly string[] | undefined;
  runner: Runner;
  /** Given through any process, and not yet taken by the runner. */
  answers?: Record<string, Fields> | undefined;
}

interface Runner {
  machine: string;
  process: string;
  seenAt: number;
}

export type TaskOutcome = Pick<Task, "status" | "statusMessage" | "result" | "error">;

export function thisRunner(): Runner {
  return { machine: process.getBuiltinModule("node:os").hostname(), process: processMark(), seenAt: Date.now() };
}

export function hasEnded({ task: { status } }: TaskRecord): boolean {
  return status !== "working" && status !== "input_required";
}

export function failure(error: WireError | string): TaskOutcome {
  if (typeof error === "string") return failure({ code: INTERNAL_ERROR, message: error });
  return { status: "failed", statusMessage: error.message, error };
}

export function ended(record: TaskRecord, outcome: TaskOutcome): TaskRecord {
  const { taskId, createdAt } = record.task;
  const task = { taskId, createdAt, lastUpdatedAt: new Date().toISOString(), ...outcome };
  return { ...record, task, answers: undefined };
}

export function expiryOf({ task, runner }: TaskRecord): number {
  return Math.max(Date.parse(task.lastUpdatedAt), runner.seenAt) + KEPT_MS;
}

/** The tasks in one data folder, shared by all the processes that have it. */
export class TaskFolder {
  readonly #dir: string;
  readonly #store: Store;

  constructor(dataDir: string) {
    this.#dir = path.join(dataDir, "tasks");
    this.#store = openStore(this.#dir);
  }

  async add(record: TaskRecord): Promise<void> {
    if (!(await this.makeRoom(1))) {
      throw new TenonError("too_many_tasks", `The limit is ${KEPT_TASKS} tasks at once. Wait for one, or cancel one.`);
    }
    await this.#store.set(record.task.taskId, record);
  }

  /** As its runner reads it. */
  read(id: string): Promise<TaskRecord | undefined> {
    return this.#store.get<TaskRecord>(id);
  }

  /** As anyone else reads it: it may have expired, or have lost its runner. Nothing ever takes a task over. */
  async find(id: string): Promise<TaskRecord | undefined> {
    const record = ID.test(id) ? await this.read(id) : undefined;
    if (!record || (!hasEnded(record) && !isGone(record.runner))) return record;
    if (Date.now() >= expiryOf(record)) return this.remove(id);
    if (hasEnded(record)) return record;
    const pid = Number.parseInt(record.runner.process, 10);
    const cause = `The process that ran the task (${pid}) ended before the task did. It was not run again.`;
    return this.change(id, (current) => (isGone(current.runner) ? ended(current, failure(cause)) : current));
  }

  /** A task that has ended never changes. */
  change(id: string, change: (record: TaskRecord) => TaskRecord): Promise<TaskRecord | undefined> {
    return this.#store.update<TaskRecord | undefined>(id, (it) => (!it || hasEnded(it) ? it : change(it)));
  }

  async remove(id: string): Promise<undefined> {
    await this.#store.delete(id);
  }

  /** Drops what has expired, and then the tasks that ended first, until `more` fit. Tells whether they do. */
  async makeRoom(more: number): Promise<boolean> {
    const files = (await this.#store.list()).flatMap((id) => {
      const stats = fs.statSync(path.join(this.#dir, `k${id}.json`), { throwIfNoEntry: false });
      return stats ? { id, size: stats.size, changedAt: stats.mtimeMs } : [];
    });
    let count = files.length + more;
    let bytes = files.reduce((sum, { size }) => sum + size, 0);
    for (const { id, size, changedAt } of files.sort((a, b) => a.changedAt - b.changedAt)) {
      if (count <= KEPT_TASKS && bytes <= KEPT_BYTES && Date.now() < changedAt + KEPT_MS) break;
      if (!(await this.#drop(id))) continue;
      count--;
      bytes -= size;
    }
    return count <= KEPT_TASKS;
  }

  async #drop(id: string): Promise<boolean> {
    const record = await this.read(id).catch(() => undefined);
    if (record && !hasEnded(record) && !isGone(record.runner)) return false;
    // The store deletes a damaged file, but not one that a later tenon wrote.
    return this.#store.delete(id).catch(() => false);
  }
}

function isGone(runner: Runner): boolean {
  const isSeenRunning = runner.machine === thisRunner().machine ? isMarkAlive(runner.process) : undefined;
  return isSeenRunning === undefined ? Date.now() - runner.seenAt > SILENCE_MS : !isSeenRunning;
}
