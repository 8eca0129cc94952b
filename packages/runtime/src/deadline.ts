import type { MaybePromise } from "./maybe-promise.ts";

/** `work`, or after `ms` a rejection with what `late` makes. The timer goes when the work ends. */
export function withDeadline<T>(work: MaybePromise<T>, ms: number, late: () => unknown): MaybePromise<T> {
  if (!(work instanceof Promise)) return work;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(late()), Math.min(ms, 2 ** 31 - 1));
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
