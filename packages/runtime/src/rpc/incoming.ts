import type { RequestId } from "./message.ts";

/** A request from the other side that has not been answered yet. */
export class Incoming {
  readonly id: RequestId;
  /** True once it has been answered or cancelled. */
  ended = false;
  #controller: AbortController | undefined;

  constructor(id: RequestId) {
    this.id = id;
  }

  /** Fires on cancellation and on close. Made on first read, since making one costs as much as a whole call. */
  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    return this.#controller.signal;
  }

  cancel(reason?: unknown): void {
    this.ended = true;
    this.#controller ??= new AbortController();
    this.#controller.abort(reason);
  }
}
