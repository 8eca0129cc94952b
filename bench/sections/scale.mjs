import { coldStart } from "../harness/cold-start.mjs";
import { residentMib } from "../harness/processes.mjs";
import { againstBaseline } from "../harness/rows.mjs";
import { interleave } from "../harness/sampling.mjs";
import { withClients } from "../harness/stdio-client.mjs";
import { tenonServer } from "../subjects/tenon.mjs";
import { echoMany } from "../subjects/workload.mjs";

export async function measure({ rounds }) {
  return [await manyTools(rounds(16)), await manyCalls(rounds(1_000_000))];
}

async function manyTools(rounds) {
  const servers = { 50: await tenonServer(50), 500: await tenonServer(500) };
  const { answered } = await interleave(servers, rounds, (launch, count) => coldStart(launch, Number(count)));
  return againstBaseline("Spawn to first result, 500 tools (ms)", answered[500], "50 tools", answered[50], 10);
}

/** V8 grows its young generation to full size during the first calls, so the baseline is taken after those. */
async function manyCalls(count) {
  return withClients({ tenon: await tenonServer(1) }, async ({ tenon }) => {
    await echoMany(tenon, 250_000);
    const before = await residentMib(tenon.pid);
    await echoMany(tenon, count);
    const measure = `Memory after ${count.toLocaleString("en-US")} more calls (MiB)`;
    return againstBaseline(measure, await residentMib(tenon.pid), "after 250,000", before, 1.1);
  });
}
