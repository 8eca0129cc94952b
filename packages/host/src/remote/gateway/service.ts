import type { CallOptions } from "@tenon/client/connection";
import { within } from "@tenon/client/deadline";
import type { ResourceContents, ToolResult } from "@tenon/contract/content";
import { TenonError, toFailure } from "@tenon/contract/error";
import { TENON_VERSION } from "@tenon/contract/generation";
import { isFields } from "@tenon/contract/json";
import type { HostedTool } from "@tenon/contract/status";
import { ChangeFeed, type Channel } from "@tenon/runtime/context/channel";
import { type ListedTool, listedTool } from "@tenon/runtime/mcp/listing";
import type { Era } from "@tenon/runtime/mcp/revisions";
import { serveMcp } from "@tenon/runtime/mcp/server";
import type { Catalogue, PromptResult, ServerGreeting, Service } from "@tenon/runtime/mcp/service";
import { fitName } from "../../catalog/catalog.ts";
import { asToolError } from "../../daemon/gateway-protocol.ts";
import type { ScopeFlags } from "../daemon.ts";
import { Relay } from "./relay.ts";
import { GatewaySkills } from "./skills.ts";
import { Upstream } from "./upstream.ts";

/** Model APIs take 64 characters, and the longest prefix that a known host adds is this one. */
const NAME_ROOM: number = 64 - "mcp__tenon__".length;

export interface GatewayOptions extends ScopeFlags {
  agent?: string;
  nameLimit?: number;
}

/** The daemon's tools and skills as an MCP server's own. */
export class GatewayService implements Service {
  readonly greeting: ServerGreeting = {
    serverInfo: { name: "tenon", version: TENON_VERSION },
    capabilities: { tools: { listChanged: true }, prompts: { listChanged: true }, resources: { listChanged: true } },
  };
  readonly changes: ChangeFeed = new ChangeFeed();
  readonly upstream: Upstream;
  readonly #relay = new Relay();
  readonly #skills = new GatewaySkills(() => this.upstream.connect());
  readonly #nameLimit: number;
  /** By the name that the client knows. */
  #tools = new Map<string, HostedTool>();
  /** Of every name that was ever listed. The daemon waits for a tool that is starting, and says why one has gone. */
  readonly #ids = new Map<string, string>();
  #lastOffering: string | undefined;
  #isCheckDue = false;

  constructor({ nameLimit = NAME_ROOM, workspace, global, agent }: GatewayOptions) {
    this.#nameLimit = nameLimit;
    this.upstream = new Upstream({ workspace, global, agent, onChange: () => this.#checkSoon() });
  }

  async list(catalogue: Catalogue, era: Era): Promise<string> {
    // Skills are ready before servers, so only a list of tools waits for those.
    await this.#refresh(catalogue === "tools");
    if (catalogue !== "tools") return JSON.stringify(this.#skills.listed(catalogue));
    return JSON.stringify([...this.#tools].map(([name, tool]) => listedTool({ ...tool, name }, era)));
  }

  tool(name: string): ListedTool | undefined {
    const tool = this.#tools.get(name);
    return tool && listedTool({ ...tool, name }, "modern");
  }

  async callTool(name: string, input: unknown, channel: Channel): Promise<ToolResult> {
    const id = this.#ids.get(name) ?? (await this.#findAfresh(name)).id;
    const start = (options: CallOptions): Promise<ToolResult> =>
      this.upstream.call(id, isFields(input) ? input : {}, options).catch(asToolError);
    if (channel.supports?.("elicitation/create"))
      return this.#relay.call(() => JSON.stringify([id, input]), channel, start);
    return start({ signal: channel.signal, onProgress: (step) => channel.progress?.(step) });
  }

  getPrompt(name: string): Promise<PromptResult> {
    return this.#skills.asPrompt(name);
  }

  readResource(uri: string): Promise<ResourceContents[] | undefined> {
    return this.#skills.asResource(uri);
  }

  async #findAfresh(name: string): Promise<HostedTool> {
    await this.#refresh(true);
    const tool = this.#tools.get(name) ?? [...this.#tools.values()].find(({ id }) => id === name);
    if (tool) return tool;
    throw new TenonError("tool_not_found", `Unknown tool: ${name}. \`tenon list\` shows which extensions are active.`);
  }

  /** Many changes in one turn of the event loop cost one look. A failure is followed by a reconnection, which looks again. */
  #checkSoon(): void {
    if (this.#isCheckDue) return;
    this.#isCheckDue = true;
    setImmediate(() => {
      this.#isCheckDue = false;
      this.#refresh(false).catch(() => {});
    });
  }

  async #refresh(wait: boolean): Promise<void> {
    const offering = await this.upstream.list(wait);
    const text = JSON.stringify(offering);
    if (text === this.#lastOffering) return;
    this.#lastOffering = text;
    this.#tools = new Map(offering.tools.map((tool) => [fitName(tool.id, this.#nameLimit, tool.id), tool]));
    for (const [name, { id }] of this.#tools) this.#ids.set(name, id);
    this.changes.emit("tools");
    if (this.#skills.replace(offering.skills))
      for (const list of ["prompts", "resources"] as const) this.changes.emit(list);
  }
}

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
