import { execFileSync } from "node:child_process";
import { join } from "node:path";
import fc from "fast-check";
import * as smol from "smol-toml";
import { describe, expect, test } from "vitest";
import { scratch } from "../../../../test/support/files.ts";
import { closest } from "./closest.ts";
import { frontMatterOf } from "./front-matter.ts";
import { parseJson } from "./json.ts";
import { decodeSource, load } from "./load.ts";
import { encodeToml, parseToml } from "./toml.ts";
import { parseYaml } from "./yaml.ts";

function read(parse, content) {
  const issues = [];
  const source = decodeSource(Buffer.from(content), { path: "file", issues });
  const field = source && parse(source);
  return { field, value: field?.value, issues };
}

const value = { name: "café 日本 🙂", list: [1, true], table: { text: "one\ntwo" } };
const samples = [
  ["JSON", parseJson, `${JSON.stringify(value, null, 2)}\n`],
  ["TOML", parseToml, 'name = "café 日本 🙂"\nlist = [1, true]\n\n[table]\ntext = "one\\ntwo"\n'],
  ["YAML", parseYaml, 'name: café 日本 🙂\nlist: [1, true]\ntable:\n  text: "one\\ntwo"\n'],
];
const YAML_MARKS = [" !!omap ", " !!pairs ", " !!set ", " !!binary ", "? ", "<<: ", "\n---\n", "%YAML 1.1\n---\n"];
const utf16 = (text) => Buffer.from(text, "utf16le");

describe.each(samples)("%s as people save it", (_, parse, text) => {
  test.each([
    ["clean", text, []],
    ["CRLF", text.replaceAll("\n", "\r\n"), []],
    ["trailing spaces", text.replaceAll("\n", "  \n"), []],
    ["no final line break", text.trimEnd(), []],
    ["a byte order mark", `\uFEFF${text}`, ["encoding-not-portable"]],
    ["UTF-16 with CRLF", utf16(`\uFEFF${text.replaceAll("\n", "\r\n")}`), ["encoding-not-portable"]],
    ["big-endian UTF-16", utf16(`\uFEFF${text}`).swap16(), ["encoding-not-portable"]],
  ])("%s reads as the clean file does", (_, content, codes) => {
    const result = read(parse, content);
    expect(result.value).toEqual(value);
    expect(result.issues.map(({ code }) => code)).toEqual(codes);
  });

  test("UTF-16 with no mark is refused as another encoding", () => {
    expect(read(parse, utf16(text))).toMatchObject({ field: undefined, issues: [{ code: "encoding-invalid" }] });
  });

  test("an older encoding is refused at its first foreign byte", () => {
    const { field, issues } = read(parse, Buffer.from(text, "latin1"));
    expect(field).toBeUndefined();
    expect(issues).toMatchObject([{ code: "encoding-invalid", severity: "error" }]);
    expect(issues[0].source_line.slice(0, issues[0].column - 1)).toMatch(/caf$/);
  });

  test("a value of the wrong type is reported where it stands", () => {
    const { field, issues } = read(parse, text);
    field.get("table").get("text").boolean();
    field.get("list").strings();
    expect(issues.map((issue) => [issue.field, issue.source_line.slice(issue.column - 1, issue.column + 3)])).toEqual([
      ["table.text", '"one'],
      ["list[0]", expect.stringMatching(/^1/)],
      ["list[1]", "true"],
    ]);
  });

  test("a damaged file gives a value or a positioned error, never a throw", () => {
    const piece = fc.constantFrom(..."[]{}\"'\\:,=#&*!|>-.\n\t \0é", "", "\\u", "1e", '"""', ...YAML_MARKS);
    const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(3), piece), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(edits, (changes) => {
        const damaged = changes.reduce((now, [at, cut, added]) => now.slice(0, at) + added + now.slice(at + cut), text);
        const { field, issues } = read(parse, damaged);
        expect(field !== undefined || issues.some(({ severity, fix }) => severity === "error" && fix)).toBe(true);
      }),
      { numRuns: 300 },
    );
  });
});

test("JSON comments, trailing commas and repeated keys are read, each with a warning", () => {
  const result = read(parseJson, '{\n  // note\n  "a": 1,\n  "a": [2,],\n}');
  expect(result.value).toEqual({ a: [2] });
  expect(result.issues.map(({ code, line, severity }) => [code, line, severity])).toEqual([
    ["json-not-strict", 2, "warning"],
    ["key-repeated", 4, "warning"],
    ["json-not-strict", 4, "warning"],
  ]);
});

test.each([
  [parseJson, "{\n  “name”: 1\n}", 2, 3, /curly quote/],
  [parseJson, '{"a":\u00A01}', 1, 6, /U\+00A0/],
  [parseJson, '{"a": "C:\\Users"}', 1, 7, /backslash/],
  [parseJson, "```json\n{}\n```", 1, 1, /``` lines/],
  [parseYaml, "name: a\ndescription:\u00A0Text\n", 2, 1, /U\+00A0/],
  [parseJson, "\n", 2, 1, /value/],
  [parseToml, "a = 1\nname = “x”\n", 2, 8, /curly quote/],
  [parseToml, 'path = "C:\\Work"\n', 1, 12, /single quotes/],
  [parseToml, "a = 1\na = 2\n", 2, 1, /once/],
  [parseYaml, "a: 1\n---\nb: 2\n", 2, 1, /one in each file/],
])("a typing slip is named with its fix (%#)", (parse, text, line, column, fix) => {
  expect(read(parse, text).issues).toMatchObject([
    { line, column, severity: "error", fix: expect.stringMatching(fix) },
  ]);
});

test.each([
  [parseJson, '{"__proto__": {"polluted": 1}}'],
  [parseToml, "[__proto__]\npolluted = 1"],
  [parseYaml, "__proto__: {polluted: 1}"],
])("__proto__ is a key like any other (%#)", (parse, text) => {
  expect(read(parse, text).field.get("__proto__").get("polluted").value).toBe(1);
  expect({}.polluted).toBeUndefined();
});

test("YAML gives only what JSON can hold, whatever its tags and version", () => {
  const text = "a: !!omap [x: 1]\nb: !!pairs [x: 1]\nc: !!binary aGk=\nd: !!timestamp 2001-01-01\ne: yes\n";
  const plain = { a: [{ x: 1 }], b: [{ x: 1 }], c: "aGk=", d: "2001-01-01", e: "yes" };
  for (const start of ["", "%YAML 1.1\n---\n"]) expect(read(parseYaml, start + text).value).toEqual(plain);
});

describe("limits", () => {
  const nested = (levels) => "[".repeat(levels) + "]".repeat(levels);

  test.each([
    ["JSON", parseJson, (levels) => nested(levels)],
    ["TOML lists", parseToml, (levels) => `a = ${nested(levels - 1)}`],
    ["TOML keys", parseToml, (levels) => `${"a.".repeat(levels - 1)}a = 1`],
    ["YAML", parseYaml, (levels) => nested(levels)],
  ])("%s nests 64 levels and no deeper", (_, parse, make) => {
    expect(read(parse, make(64)).issues).toEqual([]);
    for (const levels of [65, 20_000])
      expect(read(parse, make(levels)).issues).toMatchObject([{ code: "nesting-too-deep" }]);
  });

  test.each([parseToml, parseYaml])("a flood of tiny values is refused before it is parsed (%#)", (parse) => {
    const list = `[${"1,".repeat(400_000)}]`;
    expect(read(parse, parse === parseToml ? `a = ${list}` : list).issues).toMatchObject([{ code: "too-many-values" }]);
  });

  test.each(['"', "'''", ""])("a TOML value too long for the parser is refused where it stands (%#)", (quote) => {
    const { issues } = read(parseToml, `a = "short"\nb = ${quote}${"1".repeat(900_000)}${quote}`);
    expect(issues).toMatchObject([{ code: "value-too-long", line: 2, column: 5 }]);
  });

  test("brackets in strings and comments are not nesting", () => {
    const open = "[".repeat(70);
    const toml = `a = "\\"${open}"\nb = '${open}' # ${open}\nc = """\\"""\n${open}""""\nd = '''\n${open}'''`;
    expect(read(parseToml, toml).issues).toEqual([]);
    expect(read(parseYaml, `a: "${open}"\nb: x ${open} # ${open}\nc: |\n  ${open}`).issues).toEqual([]);
  });

  test("a file over 1 MiB is refused with both sizes", () => {
    const dir = scratch({ "big.json": `"${"x".repeat(2 ** 20)}"` });
    expect(() => load(join(dir, "big.json"), parseJson)).toThrow(/1048578 bytes; the limit is 1 MiB/);
  });

  test.skipIf(process.platform === "win32")("a named pipe is refused without waiting for a writer", () => {
    const pipe = join(scratch(), "plugin.json");
    execFileSync("mkfifo", [pipe]);
    expect(() => load(pipe, parseJson)).toThrow(/not a regular file/);
  });

  test("YAML aliases are not copied out", () => {
    const levels = Array.from({ length: 40 }, (_, at) => `k${at + 1}: &k${at + 1} [*k${at}, *k${at}]`);
    const { value } = read(parseYaml, ["k0: &k0 x", ...levels].join("\n"));
    expect(value.k40[0] === value.k39).toBe(true);
  });

  test("a file full of faults gives a bounded list", () => {
    const { field, issues } = read(parseJson, JSON.stringify(Array(5000).fill(1)));
    field.strings();
    expect(issues).toHaveLength(201);
    expect(issues.at(-1)).toMatchObject({ code: "too-many-issues", severity: "error" });
  });
});

test("the JSON reader agrees with JSON.parse", () => {
  fc.assert(
    fc.property(fc.json({ maxDepth: 5, stringUnit: "binary" }), (text) => {
      expect(JSON.stringify(read(parseJson, text).value)).toBe(JSON.stringify(JSON.parse(text)));
    }),
  );
});

test("whatever is written as TOML reads back the same, with our reader and an independent one", () => {
  const text = fc.string({ unit: fc.constantFrom(..."\"'\\\n\r\t\0\x1b\x7f\u2028 .#=[]a日🙂") });
  const { table } = fc.letrec((tie) => ({
    table: fc.dictionary(text, tie("member"), { maxKeys: 4, noNullPrototype: true }),
    member: fc.oneof(
      { maxDepth: 3 },
      text,
      fc.integer(),
      fc.boolean(),
      fc.array(tie("member"), { maxLength: 3 }),
      tie("table"),
    ),
  }));
  fc.assert(
    fc.property(table, (document) => {
      const written = encodeToml(document);
      expect(smol.parse(written)).toEqual(document);
      expect(read(parseToml, written).value).toEqual(document);
    }),
    { numRuns: 300 },
  );
});

test("front matter is positioned in its file, and its fences are tidied", () => {
  const { field: matter, issues } = read(
    (source) => frontMatterOf(source, "a name"),
    "\n--- \nname: 5\n---\t\nBody\n---\n",
  );
  matter.fields.get("name").string();
  expect(matter.text).toBe("---\nname: 5\n---\nBody\n---\n");
  expect(issues).toMatchObject([{ code: "front-matter-not-first" }, { line: 3, column: 7 }]);
});

test("a slip suggests the word that was meant, and a stranger suggests nothing", () => {
  expect(closest("descritpion", ["name", "description"])).toBe("description");
  expect(closest("nmae", ["name", "description"])).toBe("name");
  expect(closest("logo", ["name", "license"])).toBeUndefined();
});
