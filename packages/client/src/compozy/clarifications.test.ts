import { expect, it } from "vitest";
import { Clarifications } from "./clarifications.ts";

const { signal } = new AbortController();
const answering = (answer) => ({ onElicit: async () => ({ action: "accept", content: { answer } }) });

it("puts each question to the call that caused it", async () => {
  const open = new Clarifications();
  const ask = (invocation_id) => open.ask({ invocation_id, question: "Which?", choices: ["a", "b"] }, signal);
  const answers = await Promise.all([answering("b"), answering("other"), {}].map((call) => open.during(call, ask)));
  expect(answers).toEqual([
    { choice: 1, text: "", fallback: false },
    { choice: null, text: "other", fallback: false },
    { choice: null, text: "", fallback: true },
  ]);
});

it("refuses a second question, withdraws the first when the call ends, and then forgets the call", async () => {
  const open = new Clarifications();
  const { params, first } = await open.during({ onElicit: () => new Promise(() => {}) }, async (invocation_id) => {
    const params = { invocation_id, question: "Well?" };
    const first = open.ask(params, signal).catch((error) => error);
    await expect(open.ask(params, signal)).rejects.toMatchObject({ code: 409 });
    return { params, first };
  });
  expect(await first).toMatchObject({ code: -32005 });
  await expect(open.ask(params, signal)).rejects.toMatchObject({ code: -32006 });
});

it.each([{ question: " " }, { choices: ["a", "a"] }, { choices: [""] }, { choices: [..."abcde"] }, { choices: "a" }])(
  "refuses %j",
  async (params) => {
    await expect(new Clarifications().ask({ question: "Why?", ...params }, signal)).rejects.toMatchObject({
      code: -32602,
    });
  },
);
