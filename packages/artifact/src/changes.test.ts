import { requirePackage } from "@tenon/formats/package/read";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/files.ts";
import { changesBetween, modelTextOf, undeclaredServers } from "./changes.ts";

const program = { protocol: "tenon", interpreter: "node", entry: "server.cjs", args: [], hookDialect: "tenon" };
const generation = ({ files, ...declared }) =>
  requirePackage(
    scratch({
      "tenon.json": { format: 1, name: "notes", version: "1.0.0", program, ...declared },
      "server.cjs": "",
      ...files,
    }),
  );
const changes = (before, after) =>
  changesBetween(generation(before), generation(after)).filter(({ kind }) => kind !== "file");

const object = (properties, ...required) => ({ type: "object", properties, required });
const text = { type: "string" };
const tool = (more) => ({ tools: [{ name: "find", description: "Finds.", inputSchema: object({}), ...more }] });
const input = (...parts) => tool({ inputSchema: object(...parts) });
const output = (...parts) => tool({ outputSchema: object(...parts) });
const command = (verb, flags) => tool({ command: { verb, summary: "Finds.", flags } });
const setting = (KEY) => ({ settings: { KEY } });
const prompt = (...all) => ({ prompts: [{ name: "review", arguments: all }] });
const resource = (more) => ({ resources: [{ name: "all", uri: "notes://all", ...more }] });
const hook = (more) => ({ hooks: [{ name: "beforeTool", timeoutMs: 4000, failClosed: false, ...more }] });
const server = (url) => ({ servers: [{ name: "web", transport: "streamable-http", url }] });
const needs = (need) => ({ program: { ...program, needs: [need] } });
const prose = (path, body = "Do it.") => ({
  files: { [path]: `---\nname: tips\ndescription: Helps.\n---\n${body}\n` },
});
const [SKILL, COMMAND, AGENT, RULE] = [
  "skills/tips/SKILL.md",
  ...["commands", "agents", "rules"].map((it) => `dev.tenon/${it}/tips.md`),
];

test.each([
  ["a removed tool", tool(), {}, "tool find removed"],
  ["a new required input", input({}), input({ q: text }, "q"), "tool find changed: The input q is new, and required."],
  ["a narrowed enum", input({ by: { enum: ["a", "b"] } }), input({ by: { enum: ["a"] } }), 'by can no longer be "b".'],
  ["a removed input", input({ q: text }), input({}), "The input q is gone."],
  ["an output that may be missing", output({ n: text }, "n"), output({ n: text }), "The output n is now optional."],
  ["an output no longer declared", output({}), tool(), "no longer declares its output"],
  ["a tool that becomes destructive", tool(), tool({ destructive: true }), "It is now destructive."],
  ["a tool that stops being read-only", tool({ readOnly: true }), tool(), "no longer read-only"],
  ["a new scope", tool(), tool({ scopes: ["notes:read"] }), "must now grant notes:read"],
  ["a task that becomes required", tool({ task: true }), tool({ task: "required" }), "cannot take a task"],
  ["another id", tool(), tool({ id: "ext__notes__look" }), "another id"],
  ["a renamed command", command("find"), command("look"), "no longer the command find"],
  ["a removed flag", command("find", { q: "q" }), command("find"), "no longer takes --q"],
  ["a new required setting", {}, setting({ required: true }), "setting KEY added: It must be set."],
  ["a setting that becomes required", setting({}), setting({ required: true }), "must now be set"],
  ["a needed default that goes", setting({ required: true, default: "a" }), setting({ required: true }), "now be set"],
  ["fewer choices", setting({ choices: ["a", "b"] }), setting({ choices: ["a"] }), "must be one of a, where"],
  ["a setting that gets a type", setting({}), setting({ type: "number" }), "must be a number"],
  ["a removed prompt", prompt(), {}, "prompt review removed"],
  ["a new required argument", prompt(), prompt({ name: "of", required: true }), "of is new, and required"],
  ["a removed resource", resource(), {}, "mcp_resource notes://all removed"],
  ["a removed template", { resourceTemplates: [{ name: "n", uriTemplate: "n://{id}" }] }, {}, "n://{id} removed"],
  ["a resource of another type", resource({ mimeType: "text/plain" }), resource({ mimeType: "a/b" }), "is now a/b"],
  ["a removed hook", hook(), {}, "hook before-tool removed"],
  ["a hook that sees less", hook(), hook({ on: ["shell"] }), "only these kinds of tool: shell"],
  ["a hook that now fails closed", hook(), hook({ failClosed: true }), "now refuses the action"],
  ["a removed server", server("https://a.example"), {}, "server web removed"],
  ["a removed skill", prose(SKILL), {}, "skill tips removed"],
  ["a removed command", prose(COMMAND), {}, "command tips removed"],
  ["a removed subagent", prose(AGENT), {}, "agent tips removed"],
  ["a dropped host", { targets: ["claude", "gemini"] }, { targets: ["claude"] }, "no longer built for gemini"],
  ["a newer interpreter", needs("Python 3.9 or later"), needs("Python 3.12 or later"), "now needs Python 3.12"],
  ["native code", {}, { program: { ...program, platform: { os: "aix", cpu: "ppc64" } } }, "only on aix-ppc64"],
])("breaks users: %s", (_, before, after, words) => {
  const [only, ...others] = changes(before, after);
  expect([only.breaking, others]).toEqual([true, []]);
  expect(`${only.kind} ${only.name} ${only.change}: ${only.detail}`).toContain(words);
});

test.each([
  ["an added tool", {}, tool(), "tool find added"],
  ["an added tool that destroys", {}, tool({ destructive: true }), "added: It is destructive."],
  ["a changed description", tool(), tool({ description: "Seeks." }), 'description changed, from "Finds." to "Seeks."'],
  ["a new optional input", input({}), input({ q: text }), "The input q is new."],
  ["a widened enum", input({ by: { enum: ["a"] } }), input({ by: { enum: ["a", "b"] } }), 'by can now be "b".'],
  ["a new output", output({}), output({ n: text }, "n"), "The output n is new."],
  ["a tool that becomes read-only", tool({ destructive: true }), tool({ readOnly: true }), "readOnly changed"],
  ["a new optional setting", {}, setting({}), "setting KEY added"],
  ["a new required setting with a default", {}, setting({ required: true, default: "a" }), "setting KEY added"],
  ["more choices", setting({ choices: ["a"] }), setting({ choices: ["a", "b"] }), "must be one of a, b"],
  ["another default", setting({ default: "1" }), setting({ default: "2" }), 'default changed, from "1" to "2"'],
  ["a removed setting", setting({ required: true }), {}, "setting KEY removed"],
  ["a new optional argument", prompt(), prompt({ name: "of" }), "of is new"],
  ["a removed view", resource({ uri: "ui://notes/a.html" }), {}, "ui://notes/a.html removed"],
  ["an added hook", {}, hook(), "hook before-tool added"],
  ["a hook that sees more", hook({ on: ["shell"] }), hook(), "toolKinds changed"],
  ["a server's address", server("https://a.example"), server("https://b.example"), 'to "https://b.example"'],
  ["a skill's text", prose(SKILL), prose(SKILL, "Do it well."), "Its text changed"],
  ["a removed rule", prose(RULE), {}, "rule tips removed"],
  ["other instructions", { instructions: "Ask." }, { instructions: "Ask first." }, "from 4 to 10 characters"],
  ["an older interpreter", needs("Python 3.12 or later"), needs("Python 3.9 or later"), "now needs Python 3.9"],
])("does not break users: %s", (_, before, after, words) => {
  const [only, ...others] = changes(before, after);
  expect([only.breaking, others]).toEqual([undefined, []]);
  expect(`${only.kind} ${only.name} ${only.change}: ${only.detail}`).toContain(words);
});

test("a guard that an earlier tenon built is the same guard", () => {
  const guard = hook({ failClosed: true });
  const [row] = changes({ ...guard, program: { ...program, hookDialect: undefined } }, guard);
  expect([row.breaking, row.detail]).toEqual([undefined, "It is written in another dialect."]);
});

test("another name is another extension", () => {
  expect(changes({}, { name: "memos" })[0]).toMatchObject({ kind: "package", name: "memos", breaking: true });
});

test("the order of members is no change, and a tool has one row however much of it changed", () => {
  expect(changes(input({ a: text, b: text }), input({ b: text, a: text }))).toEqual([]);
  const [row, ...others] = changes(tool(), tool({ description: "Seeks.", destructive: true }));
  expect([row.detail, row.differences.length, others]).toEqual(["It is now destructive.", 2, []]);
});

test("the model is given a rule's text and a skill's description, and the rows add up to the difference", () => {
  const sizeOf = (declared) => modelTextOf(generation(declared));
  expect(sizeOf(prose(SKILL, "x".repeat(500)))).toBe("tipsHelps.".length);
  expect(sizeOf(prose(RULE, "x".repeat(500)))).toBeGreaterThanOrEqual(500);
  const [before, after] = [
    { ...tool(), ...prose(RULE) },
    { ...input({ q: text }), instructions: "Ask." },
  ];
  const deltas = changes(before, after).map(({ model_text_delta }) => model_text_delta);
  expect(deltas.reduce((sum, each) => sum + each)).toBe(sizeOf(after) - sizeOf(before));
});

test("only a package's own program declares its tools", () => {
  const namesake = {
    program: undefined,
    servers: [{ name: "notes", transport: "stdio", protocol: "mcp", command: "x", args: [] }],
  };
  const unseen = [{}, server("https://a.example"), namesake].map((each) => undeclaredServers(generation(each)));
  expect(unseen).toEqual([[], ["web"], ["notes"]]);
  expect(changes(namesake, tool())[0].detail).toContain("The server notes did not declare its tools before");
  expect(changes(tool(), server("https://a.example")).at(-1).detail).toContain("The server web may still offer it");
});

test("members of the wrong type, which no reader checks, are compared without a crash", () => {
  const odd = {
    ...tool({ scopes: 1, command: "x", outputSchema: 2, description: [] }),
    prompts: [{ name: "review", arguments: 3 }],
  };
  const both = { ...command("find", { q: "q" }), ...prompt({ name: "of" }) };
  expect([changes(odd, both).length, changes(both, odd).length]).toEqual([2, 2]);
});
