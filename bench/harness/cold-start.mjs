import { echo, listTools } from "../subjects/workload.mjs";
import { residentMib } from "./processes.mjs";
import { connect } from "./stdio-client.mjs";

/** What a host does with a new server: handshake, list, call. Times run from the spawn. */
export async function coldStart(launch, toolCount) {
  const started = performance.now();
  const client = await connect(launch);
  try {
    await listTools(client, toolCount);
    const listed = performance.now() - started;
    await echo(client, "first");
    const answered = performance.now() - started;
    return { listed, answered, memory: await residentMib(client.pid) };
  } finally {
    await client.stop();
  }
}
