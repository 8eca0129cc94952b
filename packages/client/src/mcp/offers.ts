import type { ListName, ToolDescription } from "@tenon/contract/description";
import type { Fields } from "@tenon/contract/json";
import { fieldsIn } from "@tenon/contract/loose";
import { ChangeFeed } from "@tenon/runtime/context/channel";
import type { Catalogue } from "@tenon/runtime/mcp/service";
import { isRpcError, METHOD_NOT_FOUND } from "@tenon/runtime/rpc/error";
import type { Offers, Session } from "../connection.ts";
import { listAll, toolOf } from "./replies.ts";

const LISTS: ListName[] = ["tools", "prompts", "resources"];

/** How a transport reaches its server. */
export interface ServerLine {
  request: Session["request"];
  call: Offers["call"];
  /** Opens a `subscriptions/listen` that lasts until `signal` fires. */
  listen(filter: Fields, signal?: AbortSignal): Promise<unknown>;
}

interface Subscription {
  users: number;
  opened: Promise<unknown>;
  ending: AbortController;
}

/** What an MCP server offers, on any transport and revision. Its tools are kept current as it announces changes. */
export class McpOffers implements Offers {
  tools: ToolDescription[] = [];
  readonly changes: ChangeFeed = new ChangeFeed();
  readonly call: Offers["call"];
  readonly #line: ServerLine;
  readonly #onToolsChanged: (() => void) | undefined;
  readonly #subscriptions = new Map<string, Subscription>();
  #capabilities: Fields = {};
  #isModern = false;
  #state: "new" | "loading" | "idle" = "new";
  #stale = false;

  constructor(line: ServerLine, onToolsChanged?: () => void) {
    this.call = line.call;
    this.#line = line;
    this.#onToolsChanged = onToolsChanged;
  }

  /** Some servers have tools and do not say so; one that neither says so nor lists them has none. */
  async start(capabilities: Fields, isModern: boolean): Promise<void> {
    this.#capabilities = capabilities;
    this.#isModern = isModern;
    const changing = LISTS.filter((list) => isModern && fieldsIn(capabilities[list])?.listChanged);
    const filter = Object.fromEntries(changing.map((list) => [`${list}ListChanged`, true]));
    if (changing.length > 0) this.#line.listen(filter).catch(() => {});
    // A session that takes another's place knows none of its subscriptions.
    for (const [uri, { ending }] of this.#subscriptions) await this.#follow(uri, ending.signal).catch(() => {});
    await this.#loadTools().catch((error) => {
      if (capabilities.tools || !isRpcError(error)) throw error;
    });
  }

  async list(catalogue: Catalogue, signal?: AbortSignal): Promise<Fields[]> {
    if (!this.#capabilities[catalogue === "resourceTemplates" ? "resources" : catalogue]) return [];
    return this.#pages(catalogue, signal).catch((error) => {
      if (isRpcError(error) && error.code === METHOD_NOT_FOUND) return [];
      throw error;
    });
  }

  async subscribe(uri: string, signal: AbortSignal): Promise<void> {
    if (signal.aborted || !fieldsIn(this.#capabilities.resources)?.subscribe) return;
    const shared = this.#subscriptions.get(uri) ?? this.#openSubscription(uri);
    this.#subscriptions.set(uri, shared);
    shared.users++;
    signal.addEventListener("abort", () => {
      if (--shared.users > 0) return;
      this.#subscriptions.delete(uri);
      shared.ending.abort();
      if (!this.#isModern) this.#line.request("resources/unsubscribe", { uri }).catch(() => {});
    });
    await shared.opened;
  }

  /** After `start` on a new session, whose lists may differ. */
  renewed(): void {
    this.#onToolsChanged?.();
    for (const list of ["prompts", "resources"] as const) if (this.#capabilities[list]) this.changes.emit(list);
  }

  /** Takes any of the server's notifications. */
  notified(method: string, { uri }: Fields = {}): void {
    const list = LISTS.find((name) => method === `notifications/${name}/list_changed`);
    if (list === "tools") this.#refreshTools();
    else if (list) this.changes.emit(list);
    else if (method === "notifications/resources/updated" && typeof uri === "string") this.changes.emit({ uri });
  }

  #openSubscription(uri: string): Subscription {
    const ending = new AbortController();
    return { users: 0, opened: this.#follow(uri, ending.signal), ending };
  }

  #follow(uri: string, signal: AbortSignal): Promise<unknown> {
    return this.#isModern
      ? this.#line.listen({ resourceSubscriptions: [uri] }, signal)
      : this.#line.request("resources/subscribe", { uri });
  }

  #pages(catalogue: Catalogue, signal?: AbortSignal): Promise<Fields[]> {
    const method = listMethod(catalogue);
    return listAll((_, params) => this.#line.request(method, params, signal), method, catalogue, this.#isModern);
  }

  async #loadTools(): Promise<void> {
    this.#state = "loading";
    try {
      this.tools = (await this.#pages("tools")).filter(({ name }) => typeof name === "string").map(toolOf);
    } finally {
      this.#state = "idle";
      if (this.#stale) this.#refreshTools();
    }
  }

  /** A burst of notices costs two lists at most. If a list fails, the tools stay as they were. */
  #refreshTools(): void {
    this.#stale = this.#state === "loading";
    if (this.#state === "idle") this.#loadTools().then(this.#onToolsChanged, () => {});
  }
}

export function listMethod(catalogue: Catalogue): string {
  return catalogue === "resourceTemplates" ? "resources/templates/list" : `${catalogue}/list`;
}
