// The rig of `doctor --real`, in the words that tests use.
import { resolve } from "node:path";
import { stageAgent } from "@tenon/build/try/rig/agent";
import { agentClis } from "@tenon/formats/hosts/clis";
import { newSandbox } from "./sandbox.ts";

export const drivers = Object.fromEntries(agentClis.map((cli) => [cli.id, cli]));

/** One of {@link drivers} in a sandbox of its own. With `patches`, its model is one that edits files by patches. */
export async function newHost(id, { patches = false } = {}) {
  const cli = drivers[id];
  const { calls } = cli.rehearsal;
  const sandbox = await newSandbox();
  const agent = await stageAgent(sandbox, cli, { program: cli.programs[0], patches });

  /** `seen` is the last request that the model got. */
  function completed({ pending, ...turn }) {
    const last = turn.requests.at(-1);
    if (pending.length === 0) return { ...turn, seen: last?.text ?? "" };
    const names = last?.tools.map((tool) => tool.fullName).join(" ");
    throw new Error(`${id} never offered ${pending[0].tool}: ${names}\n${turn.stdout}\n${turn.stderr}`);
  }
  return {
    ...sandbox,
    /** `source` is a generation's folder or a git URL. */
    install: (source, name, settings = {}) => agent.install({ source, name, settings }),
    /** What a user does in the host after an install, such as approving hooks. */
    activate: () => agent.activate({ name: "", source: "" }),
    /** Runs one prompt while the model follows `steps`. `allow` lists MCP servers. */
    turn: async (steps, { prompt = "go", allow = [] } = {}) =>
      completed(await agent.turn(steps, prompt, { servers: allow, changes: true })),
    command: async (plugin, name, text) => completed(await agent.command({ plugin, name, text })),
    shellCall: calls.shell,
    readCall: (path) => calls.read(resolve(sandbox.dir, path)),
    patchCall: calls.patch,
    /** Makes a file of one line, with the tool that this model would use. Codex has one only with `patches`. */
    writeCall: (path, line = "x") =>
      calls.write && !patches
        ? calls.write(resolve(sandbox.dir, path), line)
        : calls.patch(`*** Begin Patch\n*** Add File: ${path}\n+${line}\n*** End Patch\n`),
    subagentCall: (plugin, name, prompt) => calls.subagent({ plugin, name, prompt }),
  };
}
