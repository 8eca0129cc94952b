import { expect, test } from "vitest";
import { linesOf } from "./lines.ts";

const call = (id, started_ms, duration_ms, first_log) => ({
  id,
  key: `k${id}`,
  extension: "a",
  started_ms,
  duration_ms,
  first_log,
});
const line = (sequence, time, extension = "a") => ({ extension, sequence, timestamp: new Date(time).toISOString() });
const read = (calls, logs) =>
  calls
    .map((each) => linesOf(each, { calls, logs }))
    .map(({ lines, ...rest }) => ({ own: lines.map((it) => it.sequence), ...rest }));

test("calls in one millisecond keep their own lines, and a line that is read late is not lost", () => {
  const calls = [call(1, 1000, 0.3, 2), call(2, 1000, 0.3, 3)];
  const logs = [line(1, 1000), line(2, 1000), line(3, 1000, "other"), line(3, 1010), line(4, 9000)];
  expect(read(calls, logs)).toEqual([
    { own: [2], isCut: false, isShared: false },
    { own: [3], isCut: false, isShared: false },
  ]);
});

test("calls that overlap say so, and so does one whose lines have gone", () => {
  expect(read([call(1, 1000, 50, 1), call(2, 1020, undefined, 7)], [line(7, 1030), line(8, 5000)])).toEqual([
    { own: [7], isCut: true, isShared: true },
    { own: [7, 8], isCut: false, isShared: true },
  ]);
});
