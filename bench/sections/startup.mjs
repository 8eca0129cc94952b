import { coldStart } from "../harness/cold-start.mjs";
import { againstFloor } from "../harness/rows.mjs";
import { interleave } from "../harness/sampling.mjs";
import { allServers } from "../subjects/servers.mjs";

export async function measure({ rounds }) {
  const startsWith = async (toolCount) =>
    interleave(await allServers(toolCount), rounds(24), (launch) => coldStart(launch, toolCount));
  const one = await startsWith(1);
  const fifty = await startsWith(50);
  return [
    againstFloor("Spawn to `tools/list`, 1 tool (ms)", one.listed, 1.15),
    againstFloor("Spawn to `tools/list`, 50 tools (ms)", fifty.listed, 1.15),
    againstFloor("Spawn to first result, 1 tool (ms)", one.answered, 1.5),
    againstFloor("Spawn to first result, 50 tools (ms)", fifty.answered, 2.1),
    againstFloor("Memory after it, 1 tool (MiB)", one.memory, 1.1),
    againstFloor("Memory after it, 50 tools (MiB)", fifty.memory),
  ];
}
