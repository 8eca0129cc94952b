import { get } from "node:http";
import { expect, test } from "vitest";
import { author, gatewayClient, isAlive, saying } from "./support.ts";

const tools = `
  steps: tool({ description: "Reports progress.", readOnly: true, output: z.object({ done: z.boolean() }), async run(_, ctx) {
    ctx.progress(1, 2, "halfway");
    await new Promise((resolve) => setTimeout(resolve, 50));
    return { done: true };
  } }),
  pick: tool({ description: "Asks.", async run(_, ctx) {
    console.error("picking");
    const { choice } = await ctx.ask({ question: "Which?", choices: ["red", "green"] });
    return "chose " + choice;
  } }),
  wait: tool({ description: "Waits to be cancelled.", run: (_, ctx) => new Promise((resolve) => {
    console.error("waiting");
    ctx.signal.addEventListener("abort", () => { console.error("cancelled"); resolve(""); });
  }) }),
  a_name_so_long_that_no_client_has_room_for_its_prefix: tool({ description: "Long.", run: () => "long" })`;

const statusCodeAt = (socketPath) =>
  new Promise((resolve) => {
    get({ socketPath, path: "/api/daemon", agent: false }, (response) => resolve(response.resume().statusCode));
  });

const logOf = async (user) => (await user.run(["logs", "demo"])).stdout;

test.each([
  ["2025-11-25", {}],
  ["2026-07-28", { versionNegotiation: { mode: { pin: "2026-07-28" } } }],
])("passes on annotations, progress, questions and cancellation under %s", async (revision, options) => {
  const user = author(saying("one", { tools }));
  await user.json(["dev"]);
  const client = await gatewayClient(user, { ...options, capabilities: { elicitation: { form: {} } } });
  expect(client.getNegotiatedProtocolVersion()).toBe(revision);

  const listed = (await client.listTools()).tools;
  expect(listed.find(({ name }) => name === "ext__demo__steps")).toMatchObject({
    annotations: { readOnlyHint: true },
    outputSchema: { properties: { done: { type: "boolean" } } },
  });
  const long = listed.find(({ description }) => description === "Long.").name;
  expect(`mcp__tenon__${long}`.length).toBeLessThanOrEqual(64);
  expect(await client.text(long)).toBe("long");

  const seen = [];
  const result = await client.callTool({ name: "ext__demo__steps" }, { onprogress: (step) => seen.push(step) });
  expect(result.structuredContent).toEqual({ done: true });
  expect(seen).toMatchObject([{ progress: 1, total: 2, message: "halfway" }]);

  client.setRequestHandler("elicitation/create", ({ params }) => {
    expect(params.message).toBe("Which?");
    return { action: "accept", content: { answer: "green" } };
  });
  expect(await client.text("ext__demo__pick")).toBe("chose 1");
  expect((await logOf(user)).match(/picking/g)).toHaveLength(1);

  const cancel = new AbortController();
  const waiting = client.callTool({ name: "ext__demo__wait" }, { signal: cancel.signal });
  await expect.poll(() => logOf(user)).toContain("waiting");
  cancel.abort();
  await expect(waiting).rejects.toThrow();
  await expect.poll(() => logOf(user)).toContain("cancelled");
});

test("one connection outlives a link, a reload and the daemon's death, and a call in flight ends on its own generation", async () => {
  const head = 'import { existsSync } from "node:fs";';
  const slow = (user) => `slow: tool({ description: "Waits for a file.", async run() {
    console.error("waiting");
    while (!existsSync(${JSON.stringify(`${user.dir}/go`)})) await new Promise((resolve) => setTimeout(resolve, 10));
    return "finished on the old one";
  } })`;
  const user = author("");
  const client = await gatewayClient(user);
  expect(await client.names()).toEqual([]);

  user.write({ "src/index.ts": saying("one", { head, tools: slow(user) }) });
  const old = await user.json(["dev"]);
  await expect.poll(() => client.listChanges).toBeGreaterThan(0);
  const inFlight = client.text("ext__demo__slow");
  await expect.poll(() => logOf(user)).toContain("waiting");

  const changes = client.listChanges;
  user.write({ "src/index.ts": saying("two") });
  await user.json(["reload", "demo"]);
  expect(await client.text("ext__demo__say")).toBe("two");
  await expect.poll(() => client.listChanges).toBeGreaterThan(changes);
  expect(await client.names()).toEqual(["ext__demo__say"]);
  expect(isAlive(old.pid)).toBe(true);
  user.write({ go: "" });
  expect(await inFlight).toBe("finished on the old one");
  await expect.poll(() => isAlive(old.pid)).toBe(false);

  const { pid } = await user.json(["daemon", "status"]);
  process.kill(pid, "SIGKILL");
  await expect.poll(() => client.text("ext__demo__say")).toBe("two");
  await expect(client.text("ext__demo__slow")).rejects.toThrow(/no tool ext__demo__slow.*Did you mean ext__demo__say/s);

  // A process that is slow to end keeps the daemon stopping, and what arrives meanwhile goes to the next one.
  const lingering = (await user.json(["status", "demo"])).pid;
  const { socket } = await user.json(["daemon", "status"]);
  process.kill(lingering, "SIGSTOP");
  const stopping = user.json(["daemon", "stop"]);
  await expect.poll(() => statusCodeAt(socket)).toBe(503);
  const meanwhile = client.text("ext__demo__say");
  await client.ping();
  await statusCodeAt(socket);
  process.kill(lingering, "SIGCONT");
  expect(await meanwhile).toBe("two");
  await stopping;
});
