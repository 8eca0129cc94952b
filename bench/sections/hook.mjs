import assert from "node:assert/strict";
import { runNode } from "../harness/processes.mjs";
import { againstBaseline } from "../harness/rows.mjs";
import { interleave } from "../harness/sampling.mjs";
import { bareNode } from "../subjects/floor.mjs";
import { sizedProject } from "../subjects/sized-project.mjs";
import { serverOf, tenonServer } from "../subjects/tenon.mjs";

const members = `hooks: { beforeTool: ({ shell }) => (shell?.command.startsWith("rm ") ? { deny: "Not here." } : undefined) },`;
const event = {
  hook_event_name: "PreToolUse",
  session_id: "s",
  cwd: "/",
  tool_name: "Bash",
  tool_input: { command: "rm x" },
};

export async function measure({ rounds }) {
  const hookOf = ({ args }) => ({ args: [...args, "hook", "claude", "PreToolUse"], input: JSON.stringify(event) });
  const subjects = {
    bare: bareNode(),
    one: hookOf(await tenonServer(1, { members })),
    usual: hookOf(await serverOf(sizedProject(1, members))),
  };
  const { ms } = await interleave(subjects, rounds(48), async (launch, name) => {
    const { ms, stdout } = await runNode(launch);
    if (name !== "bare") assert.equal(JSON.parse(stdout).hookSpecificOutput.permissionDecision, "deny");
    return { ms };
  });
  return [
    againstBaseline("A hook process, 1 tool (ms)", ms.one, "a bare Node start", ms.bare, 1.5),
    againstBaseline("A hook process, usual project (ms)", ms.usual, "a bare Node start", ms.bare, 1.35),
  ];
}
