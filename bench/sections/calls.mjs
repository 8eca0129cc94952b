import { againstBestPeer, againstFloor } from "../harness/rows.mjs";
import { interleave, median, timed } from "../harness/sampling.mjs";
import { withClients } from "../harness/stdio-client.mjs";
import { allServers } from "../subjects/servers.mjs";
import { echo, echoMany, roundTrips } from "../subjects/workload.mjs";

const BURST = 10_000;
const large = "0123456789".repeat(800_000);

export async function measure({ rounds }) {
  return withClients(await allServers(1), async (clients) => {
    // Throughput goes first, so that every server's code is compiled before single calls are timed.
    const { rate } = await interleave(clients, rounds(15), async (client) => ({
      rate: (BURST * 1000) / (await timed(() => echoMany(client, BURST))),
    }));
    const { trip } = await interleave(clients, rounds(24), async (client) => ({
      trip: median(await roundTrips(client, 250)),
    }));
    const { echoed } = await interleave(clients, rounds(15), async (client) => ({
      echoed: await timed(() => echo(client, large)),
    }));
    return [
      againstFloor("Round trip (µs)", trip, 1.3),
      againstBestPeer("Calls a second, 64 in flight", rate, { atLeast: 2, higherIsBetter: true }),
      againstFloor("8 MB echoed (ms)", echoed, 1.25),
    ];
  });
}
