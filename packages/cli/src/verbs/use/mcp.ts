import type { ScopeFlags } from "@tenon/host/remote/daemon";
import { serveGateway } from "@tenon/host/remote/gateway/service";
import { integerFlag, type RunVerb, usageError } from "../../verb.ts";

const SHORTEST_LIMIT = 16;

export const mcp: RunVerb<ScopeFlags & { agent?: string; host?: string; maxNameLength?: string }> = async (
  _,
  flags,
) => {
  const nameLimit = integerFlag("--max-name-length", flags.maxNameLength, 128);
  if (nameLimit !== undefined && nameLimit < SHORTEST_LIMIT) {
    throw usageError(`--max-name-length must be at least ${SHORTEST_LIMIT}.`, "Raise it.");
  }
  await serveGateway({ ...flags, workspace: flags.global ? undefined : flags.workspace, nameLimit });
  return undefined;
};
