import { type ScopeFlags, scopeOptions } from "../../daemon.ts";
import { integerFlag, usageError, type Verb } from "../../verb.ts";

const SHORTEST_LIMIT = 16;

export const mcp: Verb<ScopeFlags & { agent?: string; maxNameLength?: string }> = {
  name: "mcp",
  summary: "Serve every active extension's tools as one MCP server on stdio",
  options: {
    "--agent <name>": "Offer only what this agent is allowed",
    "--max-name-length <n>": "Shorten longer tool names (default: 52, which leaves room for any known host's prefix)",
    ...scopeOptions,
  },
  examples: ["tenon connect claude", "tenon mcp --workspace ."],
  async run(_, flags) {
    const nameLimit = integerFlag("--max-name-length", flags.maxNameLength, 128);
    if (nameLimit !== undefined && nameLimit < SHORTEST_LIMIT) {
      throw usageError(`--max-name-length must be at least ${SHORTEST_LIMIT}.`, "Raise it.");
    }
    const { serveGateway } = await import("@tenon/host/remote/gateway/service");
    await serveGateway({ ...flags, nameLimit });
    return undefined;
  },
};
