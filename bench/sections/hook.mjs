import assert from "node:assert/strict";
import { runNode } from "../harness/processes.mjs";
import { againstBaseline } from "../harness/rows.mjs";
import { interleave } from "../harness/sampling.mjs";
import { bareNode } from "../subjects/floor.mjs";
import { tenonServer } from "../subjects/tenon.mjs";

const members = `hooks: { beforeTool: ({ shell }) => (shell?.command.startsWith("rm ") ? { deny: "Not here." } : undefined) },`;
const event = {
  hook_event_name: "PreToolUse",
  session_id: "s",
  cwd: "/",
  tool_name: "Bash",
  tool_input: { command: "rm x" },
};

export async function measure({ rounds }) {
  const hookOf = async (toolCount) => ({
    args: [...(await tenonServer(toolCount, { members })).args, "hook", "claude", "PreToolUse"],
    input: JSON.stringify(event),
  });
  const subjects = { bare: bareNode(), hook: await hookOf(1) };
  const { ms } = await interleave(subjects, rounds(48), async (launch, name) => {
    const { ms, stdout } = await runNode(launch);
    if (name === "hook") assert.equal(JSON.parse(stdout).hookSpecificOutput.permissionDecision, "deny");
    return { ms };
  });
  return [againstBaseline("A hook process, beside 1 Zod tool (ms)", ms.hook, "a bare Node start", ms.bare, 1.5)];
}
