import { expect, test } from "vitest";
import { anySignal, Cancellable } from "./cancellable.ts";

/** What a user of the signal sees around two cancellations. */
function observed(signal, cancel, reason) {
  const heard = [];
  const dropped = () => heard.push("dropped");
  signal.addEventListener("abort", dropped);
  signal.addEventListener("abort", () => heard.push([signal.aborted, String(signal.reason)]));
  signal.removeEventListener("abort", dropped);
  signal.throwIfAborted();
  const before = [signal.aborted, signal.reason];
  const early = anySignal(undefined, signal);
  cancel(reason);
  cancel("again");
  expect(() => signal.throwIfAborted()).toThrow(signal.reason);
  return { heard, before, followers: [early, anySignal(signal)].map((it) => String(it.reason)) };
}

test.each([undefined, new Error("Closed.")])("it acts as an AbortSignal does, with the reason %s", (reason) => {
  const [real, light] = [new AbortController(), new Cancellable()];
  const expected = observed(real.signal, (why) => real.abort(why), reason);
  expect(expected.heard).toHaveLength(1);
  expect(observed(light, (why) => light.cancel(why), reason)).toEqual(expected);
});
