import type { Progress, ToolResult } from "@tenon/contract/content";
import type { ToolDescription } from "@tenon/contract/description";
import type { Fields } from "@tenon/contract/json";
import type { Launch, Protocol, RemoteServer } from "@tenon/contract/package";
import type { Variables } from "@tenon/contract/variables";
import type { ChangeFeed } from "@tenon/runtime/context/channel";
import type { Catalogue } from "@tenon/runtime/mcp/service";
import type { CancelSignal } from "@tenon/runtime/rpc/cancellable";
import type { Exit, SpawnOptions, StopOptions } from "./process.ts";

export type ConnectTarget = StdioTarget | RemoteServer;

export interface StdioTarget {
  launch: Launch;
  protocol: Protocol;
  /** The extension's name. Compozy's handshake repeats it, with the version and the provides. */
  name: string;
  version?: string;
  provides?: string[];
}

/** What the host lets a program do. The program is told; `onRequest` is what enforces it. */
export interface Grants {
  permissions: string[];
  sourceTier?: string;
  resourceKinds?: string[];
  resourceScopes?: string[];
}

export interface LoginOptions {
  /** Where its tokens are stored. Absent when the extension has no such place. */
  dir?: string;
  /** A sentence that says what to type in order to sign in. */
  advice: string;
}

export interface ConnectOptions extends SpawnOptions {
  /** Gives up the start. It has no effect once `connect` has resolved. */
  signal?: AbortSignal;
  /** For the whole start. 15 s unless given. */
  timeoutMs?: number;
  grants?: Grants;
  /** Where a remote server's proxy and certificate authorities are taken from. */
  variables?: Variables;
  /** For a remote server that wants OAuth. */
  login?: LoginOptions;
  /** The user's project folder, offered to MCP servers as their root. */
  workspace?: string;
  /** Answers the Host API. Throw an RpcError to choose the code. */
  onRequest?(method: string, params: Fields, signal: AbortSignal): unknown;
  /** Throws to refuse a Host API call that the connection answers itself, as it does `clarify/ask`. */
  admit?(method: string): void;
  /** Called after `tools` has changed. */
  onToolsChanged?(): void;
}

/** The params of MCP's `elicitation/create`. */
export interface Elicitation extends Fields {
  message: string;
  requestedSchema?: Fields;
}

export interface ElicitResult {
  action: "accept" | "decline" | "cancel";
  content?: Fields;
}

export interface CallOptions {
  signal?: CancelSignal;
  onProgress?(progress: Progress): void;
  /** Puts the tool's question to the user. Without it a tenon program's `ctx.ask` throws, and other servers' are dismissed. */
  onElicit?(params: Elicitation, signal: AbortSignal): Promise<ElicitResult>;
  /** The caller's workspace, told to tenon and Compozy programs. */
  workspace?: { id: string; root: string };
  sessionId?: string;
  /** No request waits for it, so no clock runs on its silence or its questions. */
  isTask?: boolean;
}

export interface Health {
  healthy: boolean;
  message?: string;
}

/** An MCP server's prompts and resources. */
export interface Offers {
  /** Its notices, but for those about tools. */
  readonly changes: ChangeFeed;
  /** Every page, as the server has it now. Empty if the server has no such list. */
  list(catalogue: Catalogue, signal?: AbortSignal): Promise<Fields[]>;
  /** A request that may report progress and ask questions, as a tool call does. */
  call(method: string, params: Fields, options?: CallOptions): Promise<unknown>;
  /** Has the server announce changes to a resource, if it can, until the last subscriber's `signal` fires. */
  subscribe(uri: string, signal: AbortSignal): Promise<void>;
}

/** What a protocol adds to a running process or an open transport. */
export interface Session {
  /** As listed at the start, or since the last change. */
  readonly tools: ToolDescription[];
  /** From a Compozy program's handshake. A tenon program's are in its Description. */
  readonly watchSourceKinds: string[];
  /** Absent where the protocol is not MCP. */
  readonly offers?: Offers;
  /** From an MCP server's handshake. */
  readonly server: { info?: Fields; capabilities: Fields; instructions?: string };
  /**
   * A tool that fails gives `isError`. This rejects with an RpcError when the server refuses the request, with the
   * signal's reason when cancelled, and with a TenonError `connection_closed` when the server has gone.
   */
  callTool(name: string, input: Fields, options?: CallOptions): Promise<ToolResult>;
  request(method: string, params?: Fields, signal?: AbortSignal): Promise<unknown>;
  /** Rejects when there is no answer. */
  health(signal?: AbortSignal): Promise<Health>;
}

export interface Connection extends Session {
  /** Absent for a remote server. */
  readonly pid?: number;
  /** Never rejects. `message` says how it ended, with the command and its last stderr. */
  readonly closed: Promise<Exit & { message: string; wantsLogin?: boolean }>;
  stop(options?: StopOptions): Promise<void>;
}
