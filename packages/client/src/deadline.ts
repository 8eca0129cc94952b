import type { CancelSignal } from "@tenon/runtime/rpc/cancellable";

/** The outcome of work that ran out of time. */
export const TIMED_OUT: unique symbol = Symbol("timed out");

/** Waits for `work` until the time is up or `signal` fires. The work itself is not stopped. */
export function within<T>(work: Promise<T>, ms: number, signal?: CancelSignal): Promise<T | typeof TIMED_OUT> {
  return new Promise((resolve, reject) => {
    const cleanUp = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    };
    const abort = () => {
      cleanUp();
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      cleanUp();
      resolve(TIMED_OUT);
    }, ms);
    work.then(resolve, reject).finally(cleanUp);
    if (signal?.aborted) abort();
    else signal?.addEventListener("abort", abort);
  });
}
