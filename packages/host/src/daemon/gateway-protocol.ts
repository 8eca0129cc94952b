import type { ToolResult } from "@tenon/contract/content";
import { toFailure } from "@tenon/contract/error";
import type { HostedTool } from "@tenon/contract/status";
import type { ListedSkill } from "../catalog/skills.ts";

/**
 * Upgrades to JSON-RPC, which costs far less than HTTP for each call. `tenon mcp` sends `list`, `call` and `skill`; the daemon
 * sends `elicit`, and notifies `progress` and `changed`. A running gateway outlives an upgrade, so only add to this.
 */
export const GATEWAY_ROUTE = "/api/gateway";

/** The error code for a request that a stopping daemon has not acted on. */
export const STOPPING = -32004;

/** The answer to `list`. */
export interface Offering {
  tools: HostedTool[];
  /** `skill` gives the text of one. */
  skills: ListedSkill[];
  /** The hashes that serve, so that a swap counts as a change even when the tools are the same. */
  generations: string[];
}

/** A model can act on a tool error; many clients hide a protocol error from it. */
export function asToolError(error: unknown): ToolResult {
  const { message, fix } = toFailure(error);
  return { isError: true, content: [{ type: "text", text: fix ? `${message}\n${fix}` : message }] };
}
