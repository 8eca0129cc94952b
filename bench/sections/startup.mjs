import { coldStart } from "../harness/cold-start.mjs";
import { againstFloor } from "../harness/rows.mjs";
import { interleave } from "../harness/sampling.mjs";
import { allServers } from "../subjects/servers.mjs";
import { withoutBytecode } from "../subjects/tenon.mjs";

export async function measure({ rounds }) {
  const one = await startsWith(1, rounds(24));
  const fifty = await startsWith(50, rounds(24));
  const usual = ({ uncached: _, ...values }) => values;
  const uncached = ({ floor, uncached }) => ({ floor, tenon: uncached });
  return [
    againstFloor("Spawn to `tools/list`, 1 tool (ms)", usual(one.listed), 1.15),
    againstFloor("Spawn to `tools/list`, 50 tools (ms)", usual(fifty.listed), 1.15),
    againstFloor("Spawn to first result, 1 tool (ms)", usual(one.answered), 1.5),
    againstFloor("Spawn to first result, 50 tools (ms)", usual(fifty.answered), 2.1),
    againstFloor("First result with no bytecode cache, 1 tool (ms)", uncached(one.answered)),
    againstFloor("First result with no bytecode cache, 50 tools (ms)", uncached(fifty.answered)),
    againstFloor("Memory after the first result, 1 tool (MiB)", usual(one.memory), 1.1),
    againstFloor("Memory after the first result, 50 tools (MiB)", usual(fifty.memory)),
  ];
}

async function startsWith(toolCount, rounds) {
  const servers = await allServers(toolCount);
  const subjects = { ...servers, uncached: withoutBytecode(servers.tenon) };
  return interleave(subjects, rounds, (launch) => coldStart(launch, toolCount));
}
