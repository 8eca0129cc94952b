import type { ToolResult } from "@tenon/contract/content";
import type { ToolDescription } from "@tenon/contract/description";
import type { Package, Server } from "@tenon/contract/package";
import type { ExtensionStatus } from "@tenon/contract/status";

/** Where an instance comes from. Whoever registers one keeps its record, and answers for it here. */
export interface InstanceSource {
  name: string;
  kind: "dev" | "install" | "plugin";
  /** Absent for an instance that every workspace sees. */
  workspace?: string;
  /** Data and secrets belong to this, so a namesake from elsewhere inherits none. */
  identity: string;
  /** Decides which permissions it can be granted. */
  tier: "workspace" | "user" | "marketplace";
  /** In place of the folder that is made from `identity`. */
  dataDir?: string;
  /** Laid over the status that the host works out. */
  status(): Partial<ExtensionStatus>;
  /** Records the user's choice, or throws to refuse it. */
  saveEnabled(enabled: boolean): void;
  /** Drops the record, or throws to refuse. `stop` ends the instance; call it before deleting its files. */
  forget(stop: () => Promise<void>): Promise<{ path: string; warnings?: string[] }>;
  /** Whether a caller that names an agent may use a tool. */
  allows?(agent: string, tool: { id: string; name: string; server?: string }): boolean;
  /** Tools that the host itself answers for this instance. */
  ownTools?(pkg: Package): OwnTool[];
}

export interface OwnTool extends ToolDescription {
  run(input: unknown): ToolResult | Promise<ToolResult>;
}

/** One version of an instance's files, and how to run it. */
export interface Release {
  hash?: string;
  /** Checks that the files are still the ones that were agreed to, and reads them. Called before every launch. */
  load(): Package;
  /** Changes a server just before each connection to it. A throw costs only that server. */
  prepare?(server: Server): { server: Server; secrets?: string[] };
  /** Goes live even if no server starts. */
  lenient?: boolean;
  /** Wraps each attempt to start a server, so that few start at once. */
  gate?<Result>(start: () => Promise<Result>, signal: AbortSignal): Promise<Result>;
  startTimeoutMs?: number;
  callTimeoutMs?: number;
}
