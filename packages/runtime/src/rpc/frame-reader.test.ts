import fc from "fast-check";
import { expect, test } from "vitest";
import { FrameReader } from "./frame-reader.ts";

function read(chunks, limit = 1000) {
  const seen = [];
  const reader = new FrameReader(limit, {
    onFrame: (text) => seen.push(text),
    onOversize: (id, isResponse) => seen.push({ id, isResponse }),
  });
  for (const chunk of chunks) reader.push(Buffer.from(chunk));
  reader.end();
  return seen;
}

function cuts(bytes) {
  const inTwo = Array.from({ length: bytes.length + 1 }, (_, at) => [bytes.subarray(0, at), bytes.subarray(at)]);
  return [...inTwo, Array.from(bytes, (byte) => [byte])];
}

const framings = [
  (text) => `${text}\n`,
  (text) => `\r\n${text}\r\n`,
  (text) => `Content-Length: ${Buffer.byteLength(text)}\r\n\r\n${text}`,
  (text) => `Content-Type: application/json\r\ncontent-length:${Buffer.byteLength(text)}\r\nX-More: 1\r\n\r\n${text}`,
];

test("messages come out whole, in either framing, wherever the bytes are cut", () => {
  const message = fc
    .string({ unit: "binary", maxLength: 6 })
    .map((text) => JSON.stringify({ text: `${text}日\u2028` }));
  fc.assert(
    fc.property(fc.array(fc.tuple(message, fc.constantFrom(...framings)), { maxLength: 3 }), (sent) => {
      const bytes = Buffer.from(sent.map(([text, frame]) => frame(text)).join(""));
      const expected = sent.map(([text]) => text);
      for (const chunks of cuts(bytes)) expect(read(chunks)).toEqual(expected);
    }),
    { numRuns: 40 },
  );
});

test("invalid bytes give the same frames wherever they are cut", () => {
  const words = fc.constantFrom(
    "\n",
    "\r\n",
    "Content-Length: 3\r\n",
    "Content-Length: 40\n\n",
    '{"id":1,',
    ',"id":"\\"}',
  );
  const piece = fc.oneof(words.map(Buffer.from), fc.uint8Array({ maxLength: 8 }));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 10 }), (pieces) => {
      const bytes = Buffer.concat(pieces);
      const kinds = (chunks) => read(chunks, 24).map((frame) => (typeof frame === "string" ? frame : "oversize"));
      const whole = kinds([bytes]);
      for (const chunks of cuts(bytes)) expect(kinds(chunks)).toEqual(whole);
    }),
  );
});

test("a byte order mark is dropped, and a last message needs no line break", () => {
  expect(read(["\ufeff{}\n[1]"])).toEqual(["{}", "[1]"]);
});

test.each([
  ['{"jsonrpc":"2.0","id":7,"method":"m","params":{"id":1,"a":"PAD"}}', { id: 7, isResponse: false }],
  ['{"method":"m","params":{"id":1,"a":"PAD"},"jsonrpc":"2.0","id":"x"}', { id: "x", isResponse: false }],
  ['{"result":{"a":"PAD"},"jsonrpc":"2.0","id":0}', { id: 0, isResponse: true }],
  ['{"method":"m","params":{"a":"PAD","id":1}}', { id: undefined, isResponse: false }],
  ["PAD", { id: undefined, isResponse: false }],
])("an oversized %s is reported once, and the next message is read", (shape, report) => {
  for (const frame of framings) {
    const text = `${frame(shape.replace("PAD", "x".repeat(3000)))}{}\n`;
    expect(read(text.match(/.{1,100}/gs))).toEqual([report, "{}"]);
    expect(read([text])).toEqual([report, "{}"]);
  }
});

test("a message of exactly the limit passes", () => {
  expect(read(["1234\n12345\n"], 4)).toEqual(["1234", { id: undefined, isResponse: false }]);
});
