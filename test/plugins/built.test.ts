import { expect, test } from "vitest";
import { extensionSource, newUser } from "../support/user.ts";
import { hostWith, textOf } from "./support.ts";

test("a built extension's tool and hooks run from a plugin's entry", async () => {
  const source = extensionSource(`
    tools: { say: tool({ description: "Say.", input: z.object({ text: z.string() }), run: ({ text }) => text }) },
    hooks: {
      beforeTool: ({ input, ownTool }) => (input.text === "secret" ? { deny: "Not " + ownTool + "." } : { input: { text: input.text + "!" } }),
      promptSubmit: ({ prompt }) => ({ context: "You said " + prompt + "." }),
    },`);
  const { generation_dir: path } = await newUser({ "src/index.ts": source }).json(["build"]);
  const { host, status } = hostWith({}, { entries: { demo: { path, allow_hooks: true } } });
  expect(await status("demo")).toMatchObject({ format: "agent-plugins", plugin_state: "ready" });
  expect(textOf(await host.call("ext__demo__say", { text: "hi" }))).toBe("hi!");
  expect(textOf(await host.call("ext__demo__say", { text: "secret" }))).toBe(
    "The hook demo:before-tool denied ext__demo__say: Not say.",
  );
  const { params } = await host.intercept("before_llm", { messages: [{ role: "user", content: "hello" }] });
  expect(JSON.stringify(params.messages)).toContain("You said hello.");
});
