import { coldStart } from "../harness/cold-start.mjs";
import { againstFloor } from "../harness/rows.mjs";
import { interleave } from "../harness/sampling.mjs";
import { allServers } from "../subjects/servers.mjs";
import { USUAL_TOOLS } from "../subjects/sized-project.mjs";
import { withoutBytecode } from "../subjects/tenon.mjs";

export async function measure({ rounds }) {
  const one = await startsWith(1, rounds(24));
  const usual = await startsWith(USUAL_TOOLS, rounds(24));
  const cached = ({ uncached: _, ...values }) => values;
  const uncached = ({ floor, uncached }) => ({ floor, tenon: uncached });
  return [
    againstFloor("Spawn to `tools/list`, 1 tool (ms)", cached(one.listed), 1.15),
    againstFloor("Spawn to `tools/list`, usual project (ms)", cached(usual.listed), 1.15),
    againstFloor("Spawn to first result, 1 tool (ms)", cached(one.answered), 1.5),
    againstFloor("Spawn to first result, usual project (ms)", cached(usual.answered), 1.35),
    againstFloor("First result with no bytecode cache, 1 tool (ms)", uncached(one.answered)),
    againstFloor("First result with no bytecode cache, usual project (ms)", uncached(usual.answered)),
    againstFloor("Memory after the first result, 1 tool (MiB)", cached(one.memory), 1.1),
    againstFloor("Memory after the first result, usual project (MiB)", cached(usual.memory)),
  ];
}

async function startsWith(toolCount, rounds) {
  const servers = await allServers(toolCount);
  const subjects = { ...servers, uncached: withoutBytecode(servers.tenon) };
  return interleave(subjects, rounds, (launch) => coldStart(launch, toolCount));
}
