import { beforeAll, expect, test } from "vitest";
import { extensionSource, newUser } from "../support/user.ts";

const members = `commandGroups: { list: "Read stored notes" },
tools: {
  add: tool({
    description: "Store one note.",
    input: z.object({ text: z.string(), tags: z.array(z.string()).optional(), pinned: z.boolean().optional() }),
    command: { verb: "add", summary: "Store one note", flags: { text: "text", tag: "tags", pin: "pinned" } },
    run: (input) => input,
  }),
  recent: tool({
    description: "List notes.",
    readOnly: true,
    input: z.object({ limit: z.number().int().min(1).max(50).default(5) }),
    command: { verb: "list/recent", summary: "List notes", flags: { limit: "limit" } },
    run: (input) => input,
  }),
},`;
const user = newUser({ "notes/src/index.ts": extensionSource(members, { name: "notes" }) });
const exec = async (...args) => (await user.json(["exec", "notes", "--cmd", ...args])).result.structured;

beforeAll(() => user.json(["dev", "notes"]));

test("commands are listed with flags drawn from their schemas", async () => {
  expect(await user.json(["commands"])).toMatchObject([
    {
      verb: "add",
      risk_class: "mutating",
      flags: [{ name: "pin" }, { name: "tag", repeatable: true }, { required: true }],
    },
    { verb: "list/recent", tool_id: "ext__notes__recent", flags: [{ type: "integer", default: 5, maximum: 50 }] },
  ]);
  expect((await user.run(["commands", "notes"])).stdout).toMatch(/Read stored notes.*--limit <integer>/s);
});

test("flags, or --input, become the tool's input", async () => {
  expect(await exec("add", "--text", "a b", "--tag", "x", "--tag", "y", "--pin")).toEqual({
    text: "a b",
    tags: ["x", "y"],
    pinned: true,
  });
  expect(await exec("list/recent", "--input", '{"limit":2}')).toEqual({ limit: 2 });
});

test.each([
  [["--cmd", "add"], 2, "--text"],
  [["--cmd", "add", "--text", "a", "--input", "{}"], 2, "exclude each other"],
  [["--cmd", "list"], 1, "add, list/recent"],
  [["--cmd", "list/recent", "--limit", "99"], 1, "limit"],
])("exec %j exits with %i", async (args, code, words) => {
  expect(await user.run(["exec", "notes", ...args])).toMatchObject({ code, stderr: expect.stringContaining(words) });
});
