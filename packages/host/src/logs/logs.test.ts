import { LOG_BYTES } from "@tenon/contract/limits";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hasShared, sharedJson } from "../../../../test/support/needs.ts";
import { InstanceLog } from "./instance-log.ts";
import { logRedactor } from "./redaction.ts";
import { LogRing } from "./ring.ts";

const RANDOM = "Qm7Zx2Lp9Vt4Rb8Nc1Kd6Hs3Wf5Jg0Ya";
const messagesOf = (log) => log.ring.after(0).map(({ message }) => message);

test.runIf(hasShared("the check against Compozy's redaction"))("redacts as Compozy does", () => {
  const { cases } = sharedJson("vectors/compozy/redaction.json");
  expect(cases.map(({ secrets, input }) => logRedactor(secrets)(input))).toEqual(cases.map(({ output }) => output));
});

test("leaves ordinary text alone", () => {
  const lines = [
    "SyntaxError: Unexpected token: }",
    "at handleIncomingRequestWithOAuth2Fallback (src/index.ts:12:3)",
    "request 123e4567-e89b-12d3-a456-426614174000 took 12 ms",
    "process.env:missing",
    `{"nextPageToken":"${RANDOM}","max_tokens":"40","token":""}`,
    `{ next_page_token: '${RANDOM}', fileId: '${RANDOM}' }`,
    `GET /items?pageToken=${RANDOM}&limit=3&cursor=${RANDOM}==`,
    "run --page-token abc with hasToken=true in env:production",
    "Bearer token is missing. Invalid password: too short",
    "npm_package_config_port is not set",
  ];
  expect(lines.map(logRedactor([]))).toEqual(lines);
});

test.each([
  ['{"nextPageToken":"p2","accessToken":"abc"}', '{"nextPageToken":"p2","accessToken":"[REDACTED]"}'],
  ["AWS_SECRET_ACCESS_KEY=ab/cd", "AWS_SECRET_ACCESS_KEY=[REDACTED]"],
  ["PAGE_ACCESS_TOKEN=abc", "PAGE_ACCESS_TOKEN=[REDACTED]"],
  ["x-api-key: hunter22\n", "x-api-key: [REDACTED]\n"],
  ["Set-Cookie: sid=abc; Path=/", "Set-Cookie: [REDACTED]"],
  [`sessionId: ${RANDOM}`, "sessionId: [REDACTED]"],
  [`invalid: ${RANDOM}`, "invalid: [REDACTED]"],
  ["pageToken=correct-horse", "pageToken=[REDACTED]"],
])("hides the secret in %s", (line, masked) => {
  expect(logRedactor(["correct-horse"])(line)).toBe(masked);
});

test("a secret is masked however the writes are cut", () => {
  const secret = "correct-horse-日本-battery";
  const text = `first\nusing ${secret} now\nlast ${secret}`;
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(text.length)), (cuts) => {
      const log = new InstanceLog(() => {});
      log.addSecrets([secret]);
      const stream = log.stream("hash");
      const edges = [0, ...cuts.sort((a, b) => a - b), text.length];
      for (let at = 1; at < edges.length; at++) stream.push(text.slice(edges[at - 1], edges[at]));
      stream.flush();
      expect(messagesOf(log)).toEqual(["first\n", "using [REDACTED] now\n", "last [REDACTED]"]);
    }),
  );
});

test("each line of a secret that has several is masked", () => {
  const log = new InstanceLog(() => {});
  const key = "first-line-of-the-key\nsecond-line-of-the-key";
  log.addSecrets([key]);
  log.stream().push(`${key}\n`);
  expect(messagesOf(log)).toEqual(["[REDACTED]\n", "[REDACTED]\n"]);
});

test("a line over 1 MiB gives way to a notice, and the next is kept", () => {
  const log = new InstanceLog(() => {});
  const stream = log.stream();
  for (let part = 0; part < 20; part++) stream.push("x".repeat(65_536));
  stream.push("\nnext\n");
  expect(messagesOf(log)).toEqual([expect.stringContaining("1310721 bytes was left out"), "next\n"]);
});

test("the ring keeps the newest lines that fit in 256 KiB", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 120_000 }), { minLength: 1 }), (lengths) => {
      const ring = new LogRing();
      for (const length of lengths) ring.append("語".repeat(length), undefined);
      const kept = ring.after(0);
      const bytes = kept.reduce((sum, { message }) => sum + Buffer.byteLength(message), 0);
      expect(bytes).toBeLessThanOrEqual(LOG_BYTES);
      expect(kept.at(-1).sequence).toBe(lengths.length);
      expect(kept.every(({ message }) => !message.includes("\ufffd"))).toBe(true);
      const dropped = lengths[kept[0].sequence - 2];
      if (dropped) expect(bytes + dropped * 3).toBeGreaterThan(LOG_BYTES);
    }),
    { numRuns: 30 },
  );
});

test("a cursor from another epoch reads from the start", () => {
  const ring = new LogRing();
  for (const line of ["a", "b"]) ring.append(line, undefined);
  expect(ring.after(1).map(({ message }) => message)).toEqual(["b"]);
  expect(ring.after(1, "other").map(({ message }) => message)).toEqual(["a", "b"]);
});

test("a long error keeps its start and its end within 1024 bytes", () => {
  const text = new InstanceLog(() => {}).redactError(`start ${"語 ".repeat(5000)} end`);
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(1024);
  expect(text).toMatch(/^start .* end$/s);
});
