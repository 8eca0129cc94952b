import { join } from "node:path";
import fc from "fast-check";
import { parse } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { expect, test } from "vitest";
import { scratch } from "../../../../test/support/files.ts";
import { openConfig } from "./config-file.ts";

const ENTRY = { command: "C:\\Program Files\\node.exe", args: ["a b", '"'], env: { HOME: "/x" } };
const open = (name, content) => openConfig(join(scratch({ [name]: content }), name), ["servers", "tenon"]);

test.each([
  [
    "c.json",
    '{\n  // mine\n  "servers": {\n    /* keep */ "other": {"url": "http://x//y"}, // too\n  },\n  "n": 1.50\n}\n',
  ],
  ["c.json", '\uFEFF{\r\n\t"servers": { // note\r\n\t\t"other": [1,2]\r\n\t}\r\n}'],
  ["c.json", '{"servers":{"other":{}}}'],
  ["c.toml", '# mine\nmixed = [1, "a", { b = 2 }]\n\n[servers.other]\ncommand = "x" # why\n'],
  ["c.toml", "[servers]\r\nother = { command = 'x' }\r\n"],
])("adding an entry to %s and removing it gives the same bytes back", (name, original) => {
  const added = open(name, original).with(ENTRY);
  const read = name.endsWith(".toml") ? parseToml : parse;
  const text = added.toString().replace(/^\uFEFF/, "");
  expect(Object.keys(read(text).servers).sort()).toEqual(["other", "tenon"]);
  expect(read(text).servers.tenon).toEqual(ENTRY);
  expect(open(name, added).with(undefined).toString()).toBe(original);
});

test("removing an entry that someone moved keeps the comments around it", () => {
  const text = '{"servers": {\n  "a": 1, // first\n  // ours\n  "tenon": {} // last\n}}';
  const result = open("c.json", text).with(undefined).toString();
  expect(result.match(/\/\/ \w+/g)).toEqual(["// first", "// ours", "// last"]);
  expect(JSON.parse(result.replace(/\/\/.*/g, ""))).toEqual({ servers: { a: 1 } });
});

test.each([
  ["c.json", '{\n  "servers": {\n    "a": }\n}', /line 3, column 10/],
  ["c.toml", "a = 1\nb = ]\n", /line 2/],
  ["c.json", '{"servers": []}', /must be an object/],
])("a broken %s is refused with its position", (name, text, message) => {
  expect(() => open(name, text)).toThrow(message);
});

test("a table that cannot take another entry is refused, not rewritten", () => {
  expect(() => open("c.toml", "servers = { other = {} }\n").with(ENTRY)).toThrow(/without touching the rest/);
});

test("any JSON keeps its other members", () => {
  const members = fc.dictionary(fc.stringMatching(/^[a-z]{1,3}$/), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 3 });
  const property = fc.property(members, fc.option(members, { nil: undefined }), fc.nat(4), (rest, servers, indent) => {
    const text = JSON.stringify({ ...rest, servers }, null, indent);
    const before = JSON.parse(text);
    const after = JSON.parse(open("c.json", text).with(ENTRY).toString());
    expect(after).toEqual({ ...before, servers: { ...before.servers, tenon: ENTRY } });
  });
  fc.assert(property, { numRuns: 30 });
});
