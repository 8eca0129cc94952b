import { expect, it, onTestFinished, vi } from "vitest";
import { elicit } from "./questions.ts";

it("withdraws and dismisses a question that has had no answer for five minutes", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const onElicit = vi.fn(() => new Promise(() => {}));
  const asked = elicit({ onElicit }, { message: "Well?" }, new AbortController().signal);
  const [, signal] = onElicit.mock.calls[0];
  await vi.advanceTimersByTimeAsync(5 * 60_000 - 1);
  expect(signal.aborted).toBe(false);
  await vi.advanceTimersByTimeAsync(1);
  expect(await asked).toEqual({ action: "cancel" });
  expect(signal.aborted).toBe(true);
});
