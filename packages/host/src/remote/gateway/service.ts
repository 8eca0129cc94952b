import { TIMED_OUT, within } from "@tenon/client/deadline";
import type { ResourceContents, ToolResult } from "@tenon/contract/content";
import { TenonError, toFailure } from "@tenon/contract/error";
import { TENON_VERSION } from "@tenon/contract/generation";
import { type Fields, isFields } from "@tenon/contract/json";
import type { HostedTool } from "@tenon/contract/status";
import { ChangeFeed, type Channel } from "@tenon/runtime/context/channel";
import { type ListedTool, listedTool } from "@tenon/runtime/mcp/listing";
import type { Era } from "@tenon/runtime/mcp/revisions";
import { serveMcp } from "@tenon/runtime/mcp/server";
import type { Catalogue, PromptResult, ServerGreeting, Service, TaskService } from "@tenon/runtime/mcp/service";
import { becomesTask, type CreatedTask } from "@tenon/runtime/mcp/tasks";
import { fitName } from "../../catalog/catalog.ts";
import { asToolError, NAME_ROOM } from "../../daemon/gateway-protocol.ts";
import type { ScopeFlags } from "../daemon.ts";
import { Relay } from "./relay.ts";
import { Upstream } from "./upstream.ts";

/** Hosts give a server ten seconds or more for its handshake. */
const GREETING_MS = 6000;

export interface GatewayOptions extends ScopeFlags {
  agent?: string;
  /** The id of the agent host that it serves. */
  host?: string;
  nameLimit?: number;
}

/** All that the daemon's extensions offer, as an MCP server's own. */
class GatewayService implements Service {
  readonly greeting: ServerGreeting = {
    serverInfo: { name: "tenon", version: TENON_VERSION },
    capabilities: {
      tools: { listChanged: true },
      prompts: { listChanged: true },
      resources: { listChanged: true, subscribe: true },
      completions: {},
    },
  };
  readonly changes: ChangeFeed = new ChangeFeed();
  readonly upstream: Upstream;
  readonly tasks: TaskService = { serve: (method, params) => this.upstream.lookUp("task", { method, params }) };
  readonly #relay = new Relay();
  /** With a count, since each stream of the stateless revision subscribes for itself. */
  readonly #subscriptions = new Map<string, number>();
  readonly #nameLimit: number;
  /** By the name that the client knows. */
  #tools = new Map<string, HostedTool>();
  /** Of every name that was ever listed. The daemon waits for a tool that is starting, and says why one has gone. */
  readonly #known = new Map<string, Pick<HostedTool, "id" | "task">>();
  #lastOffering: string | undefined;
  #isCheckDue = false;

  constructor({ nameLimit = NAME_ROOM, workspace, global, agent, host }: GatewayOptions) {
    this.#nameLimit = nameLimit;
    this.upstream = new Upstream({
      workspace,
      global,
      agent,
      host,
      onChange: () => this.#checkSoon(),
      onNotice: (change) => this.changes.emit(change),
      onReconnect: () => {
        this.#checkSoon();
        for (const list of ["prompts", "resources"] as const) this.changes.emit(list);
        void this.#sendSubscriptions();
      },
    });
  }

  /** A handshake is worth more than the rules, so one goes on without them when the daemon is slow or cannot start. */
  async instructions(): Promise<string | undefined> {
    const asked = this.upstream.lookUp("instructions", {}).catch(() => undefined);
    const answer = await within(asked, GREETING_MS);
    return answer === TIMED_OUT ? undefined : answer?.text;
  }

  async list(catalogue: Catalogue, era: Era): Promise<string> {
    await this.#refresh(catalogue === "tools");
    if (catalogue !== "tools") return JSON.stringify((await this.upstream.lookUp("offers", { catalogue })).items);
    return JSON.stringify([...this.#tools].map(([name, tool]) => listedTool({ ...tool, name }, era)));
  }

  tool(name: string): ListedTool | undefined {
    const tool = this.#tools.get(name);
    return tool && listedTool({ ...tool, name }, "modern");
  }

  async callTool(name: string, input: unknown, channel: Channel): Promise<ToolResult | CreatedTask> {
    const { id, task } = this.#known.get(name) ?? (await this.#findAfresh(name));
    const params = { id, input: isFields(input) ? input : {} };
    if (becomesTask(name, task, channel)) {
      const answers = channel.supports?.("elicitation/create") === true;
      return this.upstream.request("startTask", { ...params, answers }).catch(asToolError);
    }
    return this.#relay.call(
      () => JSON.stringify(params),
      channel,
      (options) => this.upstream.request("call", params, options).catch(asToolError),
    );
  }

  getPrompt(name: string, args: Fields, channel: Channel): Promise<PromptResult> {
    const params = { name, args };
    return this.#relay.call(
      () => JSON.stringify(params),
      channel,
      (options) => this.upstream.lookUp("prompt", params, options),
    );
  }

  async readResource(uri: string, channel: Channel): Promise<ResourceContents[] | undefined> {
    return (
      await this.#relay.call(
        () => uri,
        channel,
        (options) => this.upstream.lookUp("read", { uri }, options),
      )
    ).contents;
  }

  async complete(params: Fields, { signal }: Channel): Promise<string[]> {
    return (await this.upstream.lookUp("complete", params, { signal })).values;
  }

  onSubscription(uri: string, step: 1 | -1): Promise<unknown> {
    const count = (this.#subscriptions.get(uri) ?? 0) + step;
    if (count > 0) this.#subscriptions.set(uri, count);
    else this.#subscriptions.delete(uri);
    return this.#sendSubscriptions();
  }

  /** A failure is followed by a reconnection, which sends them again. */
  #sendSubscriptions(): Promise<unknown> {
    return this.upstream.request("subscribe", { uris: [...this.#subscriptions.keys()] }).catch(() => {});
  }

  async #findAfresh(name: string): Promise<HostedTool> {
    await this.#refresh(true);
    const tool = this.#tools.get(name) ?? [...this.#tools.values()].find(({ id }) => id === name);
    if (tool) return tool;
    // A view calls tools by the names that their own extension gave them.
    const all = [...this.#tools.values()];
    const withViews = new Set(all.flatMap(({ _meta, extension }) => (_meta?.ui ? extension : [])));
    const [own, rival] = all.filter((it) => it.name === name && withViews.has(it.extension));
    if (own && !rival) return own;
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
    const text = JSON.stringify([offering.tools, offering.generations]);
    if (text === this.#lastOffering) return;
    this.#lastOffering = text;
    this.#tools = new Map(offering.tools.map((tool) => [fitName(tool.id, this.#nameLimit, tool.id), tool]));
    for (const [name, { id, task }] of this.#tools) this.#known.set(name, { id, task });
    this.changes.emit("tools");
  }
}

/** How long the answers that are owed may take once the client has closed its end. */
const DRAIN_MS = 5000;

/** Serves `tenon mcp` on stdio until the client goes. */
export async function serveGateway(options: GatewayOptions): Promise<void> {
  const service = new GatewayService(options);
  const { peer, ended, flush } = serveMcp(service, process.stdin, process.stdout);
  // A daemon that cannot start now is tried again.
  service.upstream.connect().catch((error: unknown) => console.error(`tenon: ${toFailure(error).message}`));
  if ((await ended) === "ended") await within(peer.idle(), DRAIN_MS);
  flush();
  service.upstream.close();
}
