import { expect, test } from "vitest";
import { RateLimit } from "./rate-limit.ts";

function admitted(limit, nowMs) {
  for (let count = 0; ; count++) {
    try {
      limit.take("skills/list", nowMs);
    } catch (error) {
      return { count, code: error.code, ...error.data };
    }
  }
}

test("admits a burst of 20, then 10 a second, and saves up no more than the burst", () => {
  const limit = new RateLimit();
  expect(admitted(limit, 0)).toMatchObject({ count: 20, code: -32002, retry_after_ms: 100, limit: 10, burst: 20 });
  expect(admitted(limit, 550)).toMatchObject({ count: 5, retry_after_ms: 50 });
  expect(admitted(limit, 3_600_000).count).toBe(20);
});
