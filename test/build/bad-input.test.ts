import { rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { extensionSource, newUser } from "../support/user.ts";
import { generationsIn, withTools } from "./support.ts";

const user = newUser({ "src/index.ts": withTools({ ok: "1" }), "dist/mine.txt": "mine" });
const loading = (head) => withTools({ ok: "1" }, head);
let before = [];

beforeAll(async () => {
  const [first, second] = await Promise.all([user.json(["build"]), user.json(["build"])]);
  expect(second.generation_hash).toBe(first.generation_hash);
  before = generationsIn(user.dir);
  expect(before).toEqual([`gen-${first.generation_hash}`, "mine.txt"]);
});

/** Each finding as its code and the text that it points at. */
async function findingsOf(source, ...flags) {
  user.write({ "src/index.ts": source });
  const { code, issues } = await user.failure(["build", ...flags]);
  expect(code).toBe("build_failed");
  expect(generationsIn(user.dir)).toEqual(before);
  for (const { fix } of issues) expect(fix).not.toBe("");
  return issues.map(({ code, path, line, column, source_line, message }) => ({
    code,
    path,
    line,
    at: source_line?.slice(column - 1),
    message,
  }));
}

test.each([
  ["a syntax error", loading('const é = "é" +;'), "syntax-error", ";"],
  ["a missing import", loading('import x from "left-pad"; x();'), "import-not-found", '"left-pad"; x();'],
  ["an exit at import", loading("process.exit(3);"), "import-exited", "exit(3);"],
  [
    "a top-level await that nothing settles",
    loading("await new Promise(() => {});"),
    "describe-timeout",
    "await new Promise(() => {});",
  ],
  [
    "bytes that get past the guard on stdout",
    loading('new (require("net").Socket)({ fd: 1, readable: false }).write("junk\\n");'),
    "describe-junk",
    'junk\\n");',
  ],
])("%s fails the build at its place", async (_, source, code, at) => {
  expect(await findingsOf(source)).toMatchObject([{ code, path: "src/index.ts", line: 3, at }]);
});

test("a throw at import is placed in the module that threw", async () => {
  user.write({ "src/config.ts": 'export function read(): string {\n  throw new RangeError("no config");\n}' });
  const [finding] = await findingsOf(loading('import { read } from "./config.ts"; read();'));
  expect(finding).toMatchObject({ code: "import-threw", path: "src/config.ts", line: 2 });
  expect(finding.message).toContain("RangeError: no config");
});

test.skipIf(process.platform === "win32")("an endless loop at import is found where it spins", async () => {
  const findings = await findingsOf(loading("function spin() { while (Date.now()) {} }\nspin();"), "--timeout", "2s");
  expect(findings).toMatchObject([{ code: "describe-timeout", path: "src/index.ts", line: 3 }]);
});

test("a missing default export is named", async () => {
  const findings = await findingsOf(loading("").replace("export default", "export const extension ="));
  expect(findings).toMatchObject([{ code: "default-export-missing", line: 4 }]);
});

test("every fault of a definition is reported at once, in the file that declares it", async () => {
  user.write({
    "src/tools.ts": `import { tool } from "tenon";
import { z } from "zod";
const filter = z.object({ since: z.date() });
export const history = tool({ description: "x", input: z.object({ filter }), run: () => "" });`,
  });
  const members = `homepage: "example.com",
  permissions: ["sessions/list", "session/list"],
  settings: { TOKEN: { secret: true, default: "abc" } },
  tools: {
    "get.user": tool({ description: "x", run: () => "" }),
    get_user: tool({ description: "x", readonly: true, run: () => "" }),
    history,
    word: tool({ description: "x", input: z.string(), run: () => "" }),
  },`;
  const findings = await findingsOf(
    extensionSource(members, { version: "1.0", head: 'import { history } from "./tools.ts";' }),
  );
  const starts = (text) => expect.stringMatching(new RegExp(`^${text}`));
  expect(findings).toMatchObject([
    { code: "version-invalid", at: starts("version") },
    { code: "value-invalid", at: starts("homepage") },
    { code: "secret-default", at: starts("default") },
    { code: "field-unknown", at: starts("readonly") },
    { code: "permission-unknown", at: starts('"session/list"') },
    { code: "tool-id-collision", at: starts("get_user"), message: expect.stringContaining("ext__demo__get_user") },
    {
      code: "schema-not-json",
      path: "src/tools.ts",
      at: starts("since"),
      message: expect.stringMatching(/"filter.since".*"history"/),
    },
    { code: "schema-not-object", at: starts("input: z.string") },
  ]);
});

test("a bad name and a bad skill are reported together, to people without a stack trace", async () => {
  user.write({ "src/index.ts": extensionSource("", { name: "My Notes" }), "skills/a/SKILL.md": "---\nname: a\n---\n" });
  const { code, stdout, stderr } = await user.run(["build"]);
  rmSync(join(user.dir, "skills"), { recursive: true });
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/src\/index\.ts:5:3 error name-invalid[\s\S]*Write "my-notes"[\s\S]*skills\/a\/SKILL\.md/);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a banner at import, a timer left running and the builder's environment reach nothing", async () => {
  const head =
    'console.log("banner"); setInterval(() => {}, 1000); if (process.env.API_KEY) throw new Error("leaked");';
  const chatty = newUser({ "src/index.ts": loading(head) });
  expect(await chatty.json(["build"], { env: { API_KEY: "k" } })).toMatchObject({
    issues: [{ code: "variable-undeclared", line: 3 }],
  });
});

test.each(["dist/mine.txt", "assets/out"])("%s is refused as the output folder", async (folder) => {
  expect((await user.failure(["build", "--output-dir", folder])).code).toBe("output_dir_invalid");
});

test("a folder that is no project says how to start one", async () => {
  expect(await newUser().failure(["build"])).toMatchObject({
    code: "not_a_project",
    fix: expect.stringContaining("tenon init"),
  });
});
