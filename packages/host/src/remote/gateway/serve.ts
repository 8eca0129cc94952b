import { within } from "@tenon/client/deadline";
import { toFailure } from "@tenon/contract/error";
import { serveMcp } from "@tenon/runtime/mcp/server";
import { type GatewayOptions, GatewayService } from "./service.ts";

/** How long the answers that are owed may take once the client has closed its end. */
const DRAIN_MS = 5000;

/** Serves `tenon mcp` on stdio until the client goes. */
export async function serveGateway(options: GatewayOptions): Promise<void> {
  const service = new GatewayService(options);
  const { peer, ended, flush } = serveMcp(service, process.stdin, process.stdout);
  // The handshake does not wait for the daemon, and a daemon that cannot start now is tried again.
  service.upstream.connect().catch((error: unknown) => console.error(`tenon: ${toFailure(error).message}`));
  if ((await ended) === "ended") await within(peer.idle(), DRAIN_MS);
  flush();
  service.upstream.close();
}
