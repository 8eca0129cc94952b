/**
 * Work that may be called off. Making an AbortSignal costs as much as a whole call, so this has what it takes to pass a
 * cancellation on, and makes a real one only when `signal` is read.
 */
export class Cancellable {
  #controller: AbortController | undefined;
  #listeners: Set<() => void> | undefined;

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    return this.#controller.signal;
  }

  get aborted(): boolean {
    return this.#controller?.signal.aborted === true;
  }

  get reason(): unknown {
    return this.#controller?.signal.reason;
  }

  throwIfAborted(): void {
    this.#controller?.signal.throwIfAborted();
  }

  addEventListener(_type: "abort", listener: () => void): void {
    this.#listeners ??= new Set();
    this.#listeners.add(listener);
  }

  removeEventListener(_type: "abort", listener: () => void): void {
    this.#listeners?.delete(listener);
  }

  cancel(reason?: unknown): void {
    if (this.aborted) return;
    this.#controller ??= new AbortController();
    this.#controller.abort(reason);
    for (const listener of this.#listeners ?? []) listener();
  }
}

/** Says when a caller no longer waits. */
export type CancelSignal = AbortSignal | Cancellable;

/** For code that takes only the real thing. */
export function abortSignalOf(signal: CancelSignal | undefined): AbortSignal | undefined {
  return signal && "signal" in signal ? signal.signal : signal;
}

/** Fires when any of them does. */
export function anySignal(...signals: (CancelSignal | undefined)[]): AbortSignal {
  return AbortSignal.any(signals.flatMap((signal) => abortSignalOf(signal) ?? []));
}
