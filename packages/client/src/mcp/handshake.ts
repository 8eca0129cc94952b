import { TENON_VERSION } from "@tenon/contract/generation";
import { type Fields, isFields } from "@tenon/contract/json";
import { fieldsIn, textIn } from "@tenon/contract/loose";
import { isRpcError } from "@tenon/runtime/rpc/error";
import type { Peer } from "@tenon/runtime/rpc/peer";
import type { Session } from "../connection.ts";

export const CLIENT_INFO: { name: string; version: string } = { name: "tenon", version: TENON_VERSION };

const LEGACY_REVISIONS = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05", "2024-10-07"];
const MODERN_REVISION = "2026-07-28";

export interface Handshake {
  server: Session["server"];
  /** For a server of 2026-07-28: the `_meta` that every request must carry. */
  envelope?: Fields;
}

/**
 * `initialize` goes first. Some older servers exit or stay silent when probed with `server/discover`, whereas a server
 * that speaks only 2026-07-28 always refuses `initialize` in so many words. So none is started twice or waited out.
 */
export async function shakeHands(peer: Peer, capabilities: Fields): Promise<Handshake> {
  try {
    return await initialize(peer, capabilities);
  } catch (refusal) {
    if (!isRpcError(refusal)) throw refusal;
    return discover(peer, capabilities).catch(() => Promise.reject(refusal));
  }
}

async function initialize(peer: Peer, capabilities: Fields): Promise<Handshake> {
  const params = { protocolVersion: LEGACY_REVISIONS[0], capabilities, clientInfo: CLIENT_INFO };
  const result = fieldsIn(await peer.request("initialize", params)) ?? {};
  const revision = textIn(result.protocolVersion);
  if (!revision) throw new Error('its answer to initialize has no "protocolVersion"');
  if (!LEGACY_REVISIONS.includes(revision)) throw new Error(`it speaks MCP ${revision}, which tenon does not know`);
  peer.notify("notifications/initialized");
  return { server: serverOf(result, result.serverInfo) };
}

async function discover(peer: Peer, capabilities: Fields): Promise<Handshake> {
  const envelope = {
    "io.modelcontextprotocol/protocolVersion": MODERN_REVISION,
    "io.modelcontextprotocol/clientCapabilities": capabilities,
    "io.modelcontextprotocol/clientInfo": CLIENT_INFO,
  };
  const result = await peer.request("server/discover", { _meta: envelope });
  if (!isFields(result) || !Array.isArray(result.supportedVersions)) throw new Error("it is not an MCP server");
  return { server: serverOf(result, fieldsIn(result._meta)?.["io.modelcontextprotocol/serverInfo"]), envelope };
}

function serverOf({ capabilities, instructions }: Fields, info: unknown): Session["server"] {
  return { info: fieldsIn(info), capabilities: fieldsIn(capabilities) ?? {}, instructions: textIn(instructions) };
}
