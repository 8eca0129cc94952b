import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, beforeAll, expect, test } from "vitest";
import { scratch, writeFiles } from "../support/files.ts";
import { cliPath, newUser, start } from "../support/user.ts";
import { fixture, plugin, skill, textOf } from "./support.ts";

const official = (name) =>
  fileURLToPath(new URL(`../../node_modules/@modelcontextprotocol/server-${name}/dist/index.js`, import.meta.url));
const local = (name, args = [], env) => ({ type: "stdio", command: "node", args: [official(name), ...args], env });

async function everythingOver(transport, path) {
  const running = start(process.execPath, ["--require", fixture("loopback.cjs"), official("everything"), transport], {
    env: {},
  });
  while (!/port=\d+;/.test(running.stdout)) {
    await new Promise((resolve, reject) => {
      running.child.stdout.once("data", resolve);
      running.exited.then(({ stderr }) => reject(new Error(stderr)));
    });
  }
  return `http://127.0.0.1:${/port=(\d+)/.exec(running.stdout)[1]}${path}`;
}

const user = newUser();
const notes = scratch({ "note.txt": "A note." });
const client = new Client({ name: "test", version: "1" });
const call = async (name, input) => textOf(await client.callTool({ name, arguments: input }));

beforeAll(async () => {
  const [http, sse] = await Promise.all([everythingOver("streamableHttp", "/mcp"), everythingOver("sse", "/sse")]);
  const everything = {
    stdio: local("everything", ["stdio"]),
    http: { type: "streamable-http", url: http },
    sse: { type: "sse", url: sse },
  };
  const files = {
    "skills/remember/SKILL.md": skill("remember", "See references/how.md."),
    "skills/remember/references/how.md": "Like so.",
  };
  const entries = ["everything", "memory", "files"].map((id) => `entries.${id}.enabled = true\n`).join("");
  writeFiles(user.home, {
    ...plugin("everything", { servers: everything }),
    ...plugin("memory", {
      servers: { memory: local("memory", [], { MEMORY_FILE_PATH: "${PLUGIN_DATA}/graph.jsonl" }) },
      files,
    }),
    ...plugin("files", { servers: { files: local("filesystem", [notes]) } }),
    "config.toml": `[plugins]\nenabled = true\ninit_timeout_ms = 120000\nstartup_wait_ms = 120000\n${entries}`,
  });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [cliPath, "mcp"], env: user.env, cwd: user.dir }),
  );
  await client.listTools(undefined, { timeout: 120_000 });
});

afterAll(() => client.close());

test.each(["stdio", "http", "sse"])("C14: the reference server works through tenon mcp over %s", async (transport) => {
  expect(await call(`ext__everything__${transport}__echo`, { message: "日本" })).toBe("Echo: 日本");
});

test("the reference memory server keeps its graph in its data folder, across a reload", async () => {
  await call("ext__memory__create_entities", {
    entities: [{ name: "Ada", entityType: "person", observations: ["likes tea"] }],
  });
  expect(await user.json(["plugin", "reload", "memory"])).toMatchObject([{ name: "memory", plugin_state: "ready" }]);
  expect(await call("ext__memory__read_graph", {})).toContain("likes tea");
});

test("the reference filesystem server reads a file", async () => {
  expect(await call("ext__files__read_text_file", { path: join(notes, "note.txt") })).toBe("A note.");
});

test("a skill is a prompt and a resource, and the tool that it names reads its files", async () => {
  expect((await client.listPrompts()).prompts).toContainEqual({
    name: "memory:remember",
    description: "The remember skill.",
  });
  const { text } = (await client.getPrompt({ name: "memory:remember" })).messages[0].content;
  const [{ uri }] = (await client.listResources()).resources;
  expect((await client.readResource({ uri })).contents).toMatchObject([
    { uri: "skill://memory/remember/SKILL.md", text },
  ]);
  expect(await call(/ext__\w+/.exec(text)[0], { path: "skills/remember/references/how.md" })).toBe("Like so.");
  expect((await user.json(["skill", "show", "memory:remember"])).text).toBe(text);
  await expect(client.getPrompt({ name: "memory:absent" })).rejects.toThrow(/Unknown prompt/);
});

test("the official server's prompts, resources, links and completions arrive from each of three copies of it", async () => {
  const { resources } = await client.listResources();
  const addresses = resources.map(({ uri }) => uri);
  expect(new Set(addresses).size).toBe(addresses.length);
  for (const server of ["stdio", "http", "sse"]) {
    const { messages } = await client.getPrompt({
      name: `everything:${server}:args-prompt`,
      arguments: { city: "Oslo" },
    });
    expect(messages[0].content.text).toContain("Oslo");
    const ref = { type: "ref/prompt", name: `everything:${server}:completable-prompt` };
    expect((await client.complete({ ref, argument: { name: "department", value: "E" } })).completion.values).toEqual([
      "Engineering",
    ]);

    const uri = addresses.find((address) => address.startsWith(`demo://ext__everything__${server}/`));
    expect((await client.readResource({ uri })).contents).toMatchObject([{ uri, text: expect.any(String) }]);
    const { content } = await client.callTool({
      name: `ext__everything__${server}__get_resource_links`,
      arguments: { count: 2 },
    });
    const links = content.filter(({ type }) => type === "resource_link");
    expect(links).toHaveLength(2);
    for (const link of links) expect((await client.readResource({ uri: link.uri })).contents[0].uri).toBe(link.uri);
  }
});
