import fc from "fast-check";
import { expect, test } from "vitest";
import { CALLS_BYTES, CallLog } from "./calls.ts";
import { InstanceLog } from "./instance-log.ts";
import { dataRedactor } from "./redaction.ts";

const log = new InstanceLog(() => {});
const newCalls = () => new CallLog({ onRunning() {}, onEnded() {} });
const begin = (calls, input) => calls.begin({ tool_id: "t", extension: "e", workspace_id: "w" }, log, input);
const textResult = (text) => ({ content: [{ type: "text", text }] });

test("whatever the calls hold, what is kept fits the bound, and the newest that fits is whole", () => {
  const size = fc.integer({ min: 0, max: 5 }).map((share) => "語".repeat(share * 600_000));
  const property = fc.property(fc.array(fc.tuple(size, fc.boolean()), { minLength: 1, maxLength: 8 }), (steps) => {
    const calls = newCalls();
    const made = steps.map(([text, ends]) => {
      const call = begin(calls, { text });
      if (ends) call.returned(textResult("ok"));
      return call;
    });
    const kept = made.flatMap((call) => Object.values(call.read().contents));
    expect(kept.reduce((sum, part) => sum + Buffer.byteLength(JSON.stringify(part)), 0)).toBeLessThanOrEqual(
      CALLS_BYTES,
    );
    const fits = Buffer.byteLength(steps.at(-1)[0]) < CALLS_BYTES / 2;
    expect(made.at(-1).read().leftOut).toEqual(fits ? [] : ["input"]);
  });
  fc.assert(property, { numRuns: 8 });
});

test("a running call outlasts any number of later ones, and those that go give their room back", () => {
  const calls = newCalls();
  const running = begin(calls, { first: true });
  const later = Array.from({ length: 1000 }, () => {
    const call = begin(calls, {});
    call.returned(textResult("x".repeat(30_000)));
    return call.key;
  });
  expect(calls.running("w")).toEqual([running]);
  expect(running.read().contents).toEqual({ input: { first: true } });
  expect(calls.recent("w").map(({ key }) => key)).toEqual(later.slice(-200));
  expect([calls.find(later[0], "w"), calls.find(later[999], "elsewhere")]).toEqual([undefined, undefined]);
});

test("a secret is masked wherever data can hold it", () => {
  const mask = dataRedactor(['a"secret"value', "4111111111111111", "1234"], { lookalikes: false });
  const data = { 'a"secret"value': [JSON.stringify(['a"secret"value']), 4111111111111111, "1234", "in 12345"] };
  expect(mask(data)).toEqual({ "[REDACTED]": ['["[REDACTED]"]', "[REDACTED]", "[REDACTED]", "in 12345"] });
});

test("what looks like a credential is masked on request, but never an image", () => {
  const data = "aB3dE5fG7hI9jK1lM3nO5pQ7rS9tU1vW";
  const given = { password: "hunter2", pageToken: "next", note: data, image: { type: "image", data } };
  expect(dataRedactor([], { lookalikes: false })(given)).toEqual(given);
  expect(dataRedactor([], { lookalikes: true })(given)).toEqual({
    ...given,
    password: "[REDACTED]",
    note: "[REDACTED]",
  });
  expect(log.redactSecretsIn(given)).toEqual({ ...given, note: "[REDACTED]" });
});
