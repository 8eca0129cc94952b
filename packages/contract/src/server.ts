// The servers that a Description and a Package both list.

/** `tenon` is MCP with Compozy's health, provide and Host API methods on the same connection. */
export type Protocol = "tenon" | "mcp" | "compozy";

export type Server = StdioServer | RemoteServer;

/** A process as a manifest declares it. */
export interface Command {
  command: string;
  args: string[];
  env?: Record<string, string>;
  /** Variable name to a reference such as `env:NAME`. */
  secretEnv?: Record<string, string>;
  cwd?: string;
}

export interface StdioServer extends Command {
  name: string;
  transport: "stdio";
  protocol: Protocol;
  healthIntervalMs?: number;
  shutdownTimeoutMs?: number;
}

export interface RemoteServer {
  name: string;
  transport: "streamable-http" | "sse";
  url: string;
  headers?: Record<string, string>;
}
