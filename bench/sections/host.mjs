import assert from "node:assert/strict";
import { runNode } from "../harness/processes.mjs";
import { againstBaseline } from "../harness/rows.mjs";
import { interleave, median } from "../harness/sampling.mjs";
import { withClients } from "../harness/stdio-client.mjs";
import { bareNode } from "../subjects/floor.mjs";
import { sizedProject } from "../subjects/sized-project.mjs";
import { HOSTED_TOOL, serverOf } from "../subjects/tenon.mjs";
import { roundTrips } from "../subjects/workload.mjs";

export async function measure({ rounds }) {
  const project = sizedProject(1);
  try {
    await project.json("dev");
    return [await gateway(project, rounds(48)), await status(project, rounds(32))];
  } finally {
    await project.json("daemon", "stop");
  }
}

async function gateway(project, rounds) {
  const launches = { direct: await serverOf(project), gateway: project.launch("mcp") };
  const { trip } = await withClients(launches, (clients) =>
    interleave(clients, rounds, async (client, name) => ({
      trip: median(await roundTrips(client, 250, name === "gateway" ? HOSTED_TOOL : undefined)),
    })),
  );
  return againstBaseline(
    "A call through `tenon mcp`, usual project (µs)",
    trip.gateway,
    "a direct call",
    trip.direct,
    4,
  );
}

async function status(project, rounds) {
  const launches = { bare: bareNode(), status: project.launch("status", "bench") };
  const { ms } = await interleave(launches, rounds, async (launch, name) => {
    const { ms, stdout } = await runNode(launch);
    if (name === "status") assert.match(stdout, /active/);
    return { ms };
  });
  return againstBaseline("`tenon status` (ms)", ms.status, "a bare Node start", ms.bare, 3);
}
