import { beforeAll, expect, test } from "vitest";
import { extensionSource, newUser } from "../support/user.ts";
import { invoke } from "./probe.ts";

const tools = `tools: Object.fromEntries(["echo", "blocked", "fragile", "flaky", "failing"].map((name) => [name, tool({
  description: "Echoes.",
  input: z.object({ text: z.string().default("") }),
  run({ text }) {
    if (name === "failing") throw new Error("it broke");
    return text;
  },
})])),`;
const hooks = `eventHooks: {
  "tool.pre_call": [
    { name: "b", matcher: only("echo"), run: append("b") },
    { name: "a", matcher: only("echo"), run: append("a") },
    { name: "z", matcher: only("echo"), priority: 301, run: append("z") },
    { name: "deny", matcher: only("block*"), priority: 900, run: () => ({ deny: true, deny_reason: "Not today." }) },
    { name: "unreached", matcher: only("blocked"), run: (_, ctx) => ctx.log.info("unreached") },
    { name: "must", matcher: only("fragile"), required: true, run: () => { throw new Error("no"); } },
    { name: "may", matcher: only("flaky"), run: () => ({ unknown_field: 1 }) },
  ],
  "tool.post_call": [
    { matcher: only("echo"), run: ({ tool_result }) => ({ tool_result: tool_result.content[0].text + "!" }) },
    { matcher: only("echo"), mode: "async", run: ({ tool_result }, ctx) => ctx.log.info("saw " + tool_result) },
  ],
  "tool.post_error": ({ error }) => ({ error: error + ", and was noticed" }),
},`;
const head = `const only = (name) => ({ tool_id: "ext__work__" + name });
const append = (letter) => ({ tool_input }) => ({ tool_input: { text: tool_input.text + letter } });`;

const user = newUser({
  "work/src/index.ts": extensionSource(tools, { name: "work" }),
  "guard/src/index.ts": extensionSource(hooks, { name: "guard", head }),
});
const logged = async () => (await user.json(["logs", "guard"])).logs.map(({ message }) => message).join("");
const failure = (name) => user.failure(["tool", "invoke", `ext__work__${name}`]);

beforeAll(async () => {
  await user.json(["dev", "work"]);
  await user.json(["dev", "guard"]);
});

test("hooks run by priority and then name, each patch feeds the next, and async hooks see the outcome", async () => {
  expect((await invoke(user, "ext__work__echo", { text: ">" })).content[0].text).toBe(">zab!");
  await expect.poll(logged).toContain("saw >zab!");
});

test("a denial ends the chain and the call", async () => {
  expect(await failure("blocked")).toMatchObject({
    code: "tool_denied",
    message: expect.stringContaining("Not today."),
  });
  expect(await logged()).not.toContain("unreached");
});

test("a hook that fails is logged and skipped, unless it is required", async () => {
  expect((await invoke(user, "ext__work__flaky", { text: "ran" })).content[0].text).toBe("ran");
  expect(await logged()).toContain("patch.unknown_field");
  expect(await failure("fragile")).toMatchObject({ code: "tool_denied", message: expect.stringContaining("required") });
});

test("a failed call goes through tool.post_error", async () => {
  expect((await failure("failing")).message).toBe("it broke, and was noticed");
});

test("a disabled extension's hooks no longer run", async () => {
  await user.json(["disable", "guard"]);
  expect((await invoke(user, "ext__work__blocked", { text: "ran" })).content[0].text).toBe("ran");
});
