import { expect, test } from "vitest";
import { z } from "zod";
import { audio, content, defineExtension, image, tool } from "./index.ts";
import { harness } from "./testing.ts";

function resultOf(value, output) {
  const tools = { give: tool({ description: "Gives.", output, run: () => value }) };
  return harness(defineExtension({ name: "demo", version: "1.0.0", tools })).result("give");
}

const text = (text) => ({ type: "text", text });
const failure = (part) => ({ content: [text(expect.stringContaining(part))], isError: true });
const shared = { n: 1 };
const cycle = { list: [] };
cycle.list.push(cycle);

test.each([
  [{ id: 9n }, { id: "9" }],
  [{ at: new Date(0), gone: undefined }, { at: "1970-01-01T00:00:00.000Z" }],
  [new Map([["tags", new Set(["a"])]]), { tags: ["a"] }],
  [
    [shared, shared, undefined],
    [shared, shared, null],
  ],
  [JSON.parse('{"__proto__":{"a":1}}'), JSON.parse('{"__proto__":{"a":1}}')],
  [null, null],
  [0, 0],
])("data is whole in both the text and the structured part: %o", async (value, data) => {
  expect(await resultOf(value)).toEqual({ content: [text(JSON.stringify(data))], structuredContent: data });
});

test("a string is text, and nothing is a word that the model can read", async () => {
  expect(await resultOf("hi")).toEqual({ content: [text("hi")] });
  expect(await resultOf(undefined)).toEqual({ content: [text("Done.")] });
});

test.each([
  [cycle, "result.list[0] is a circular reference"],
  [{ a: { ratio: 1 / 0 } }, "result.a.ratio is Infinity"],
  [{ rows: [Promise.resolve()] }, "result.rows[0] is a promise that was not awaited"],
  [{ file: Buffer.of(1) }, "result.file is binary data"],
  [{ run() {} }, "result.run is a function"],
  [content({ type: "image", data: "AA==" }), 'Block 1 of the result needs a string "mimeType"'],
])("what has no JSON form is an error that names its place: %#", async (value, message) => {
  expect(await resultOf(value)).toEqual(failure(message));
});

const PNG = Buffer.from("89504e470d0a1a0afbff", "hex");
const png = { type: "image", data: PNG.toString("base64"), mimeType: "image/png" };

test.each([
  ["a data URL", image(`data:image/png;charset=utf-8;base64,${png.data}`, "image/png")],
  ["base64 for URLs", image(PNG.toString("base64url"), "image/png")],
  ["wrapped lines", image(`${png.data.slice(0, 8)}\r\n${png.data.slice(8)}\n`, "image/png")],
  ["another image's type", image(PNG, "image/jpeg")],
  ["a file's ending for a type", { ...png, mimeType: "png" }],
])("an image given with %s is mended", async (_, block) => {
  expect(await resultOf(content(block))).toEqual({ content: [png] });
});

test.each([
  [image("", "image/png"), "its data is empty"],
  [image(undefined, "image/png"), "its data is empty"],
  [image("data:image/png;base64,", "image/png"), "its data is empty"],
  [audio(new Uint8Array(), "audio/wav"), "its data is empty"],
  [image("/tmp/shot.png", "image/png"), "not a path"],
  [image("https://example.com/a", "image/png"), "not a path"],
  [image(png.data + png.data, "image/png"), "bytes or base64"],
  [image(Buffer.from("<html>404"), "image/png"), 'starts with "<html>404"'],
  [image(Buffer.from("%PDF-1.7"), "application/pdf"), 'not "application/pdf"'],
  [{ type: "resource", resource: { uri: "a:b", blob: "Plain text." } }, "bytes or base64"],
])("a block that is not what it says is an error: %#", async (block, message) => {
  expect(await resultOf(content(block))).toEqual(failure(message));
});

test("half of an emoji is replaced in text, in data and in what a hook says", async () => {
  const cut = "tea🍵".slice(0, 4);
  expect(await resultOf(cut)).toEqual({ content: [text("tea\ufffd")] });
  const data = { "tea\ufffd": ["tea\ufffd", "\\ud83c🍵"] };
  expect(await resultOf({ [cut]: [cut, "\\ud83c🍵"] })).toEqual({
    content: [text(JSON.stringify(data))],
    structuredContent: data,
  });
  const hooks = { sessionStart: () => ({ context: cut }), beforeTool: () => ({ deny: cut }) };
  const hooked = harness(defineExtension({ name: "demo", version: "1.0.0", hooks }));
  expect(await hooked.hook("sessionStart")).toEqual({ context: "tea\ufffd" });
  expect(await hooked.hook("beforeTool")).toEqual({ deny: "tea\ufffd" });
});

test("a thrown error brings the reasons inside it", async () => {
  const refused = new AggregateError([new Error("IPv6 refused"), new Error("IPv4 refused")]);
  const thrown = new Error("Cannot sync.", { cause: new TypeError("fetch failed", { cause: refused }) });
  expect(
    await resultOf({
      toJSON: () => {
        throw thrown;
      },
    }),
  ).toEqual(failure("Cannot sync: fetch failed: AggregateError: IPv6 refused; IPv4 refused"));
});

test("digits that a number cannot hold are not decoded into one", async () => {
  const tools = { get: tool({ description: "Gets.", input: z.object({ id: z.number() }), run: ({ id }) => id }) };
  const running = harness(defineExtension({ name: "demo", version: "1.0.0", tools }));
  expect(await running.call("get", { id: "9007199254740991" })).toBe(9007199254740991);
  expect(await running.result("get", { id: "9007199254740993" })).toEqual(failure("Invalid arguments for get: id: "));
});

test("a thenable that is no promise is awaited", async () => {
  // biome-ignore lint/suspicious/noThenProperty: query builders look like this
  expect(await resultOf({ then: (resolve) => resolve("rows") })).toEqual({ content: [text("rows")] });
});

test("a summary beside data does not hide the data from a host that reads only text", async () => {
  const result = await resultOf(content(["One row.", image(Uint8Array.of(0), "image/png")], { structured: { id: 1 } }));
  expect(result.content).toEqual([
    text("One row."),
    { type: "image", data: "AA==", mimeType: "image/png" },
    text('{"id":1}'),
  ]);
  expect(result.structuredContent).toEqual({ id: 1 });
});

test("the parsed output is what is sent, and an error carries no data", async () => {
  const output = z.object({ id: z.number() });
  expect((await resultOf({ id: 1, extra: true }, output)).structuredContent).toEqual({ id: 1 });
  expect(await resultOf({ id: "1" }, output)).toEqual(failure("does not match the output schema: id: "));
  expect(await resultOf(content("No data."), output)).toEqual(failure("does not match the output schema"));
  expect(await resultOf(content(["No."], { isError: true, structured: { why: 1 } }), output)).toEqual(failure("No."));
});

test("audio is sent as base64", async () => {
  const result = await resultOf(content(audio(Uint8Array.of(1, 2, 3), "audio/wav")));
  expect(result.content).toEqual([{ type: "audio", data: "AQID", mimeType: "audio/wav" }]);
});
