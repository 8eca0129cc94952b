import { expect, test } from "vitest";
import { runChain } from "../hooks/chain.ts";
import { hookStepsOf } from "./hook-steps.ts";

test.each([
  [{ deny: "No." }, { did: "refused", reason: "No." }],
  [{ standIn: {} }, { did: "answered" }],
])("each hook of a chain that ends with %j is told by what it did", async (last, step) => {
  const outcomes = {
    same: { answer: { input: { a: 1 } } },
    other: { answer: { changes: { input: { a: 2 } } } },
    again: { answer: { input: { a: 2 } } },
    note: { answer: { context: "Mind." } },
    down: { error: "It died." },
    last: { answer: last },
    unreached: {},
  };
  const hooks = Object.keys(outcomes).map((label) => ({ label, codec: { failsClosed: () => false } }));
  const decision = await runChain(
    hooks,
    { point: "beforeTool", input: { a: 1 } },
    async ({ label }) => outcomes[label],
  );
  expect(hookStepsOf(decision, { a: 1 })).toMatchObject([
    { hook: "same", did: "nothing" },
    { hook: "other", did: "changed_input" },
    { hook: "again", did: "nothing" },
    { hook: "note", did: "changed_result" },
    { hook: "down", did: "failed", reason: "It died." },
    { hook: "last", ...step },
  ]);
});
