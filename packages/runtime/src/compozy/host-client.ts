import type { HostMethod, HostParams, HostResult } from "@tenon/contract/compozy/host-api";
import { CAPABILITY_DENIED, NOT_INITIALIZED, RATE_LIMITED, UNAVAILABLE } from "@tenon/contract/compozy/wire";
import { type Fields, isFields } from "@tenon/contract/json";
import { fieldsIn } from "@tenon/contract/loose";
import type { Channel } from "../context/channel.ts";
import { isRpcError, RpcError } from "../rpc/error.ts";
import { explained } from "./wire.ts";

/** The parameter that takes each paged method's `next_cursor`. */
const CURSORS = {
  tasks: "cursor",
  "tasks/inbox": "cursor",
  "automation/jobs": "cursor",
  "automation/triggers": "cursor",
  "agents/soul/history": "cursor",
  "agents/heartbeat/history": "cursor",
  "network/usage": "cursor",
  "network/threads": "after",
  "network/directs": "after",
  "network/thread/messages": "before",
  "network/direct/messages": "before",
} as const;

export type PagedMethod = keyof typeof CURSORS;

type Arguments<Method extends HostMethod> =
  undefined extends HostParams<Method> ? [params?: HostParams<Method>] : [params: HostParams<Method>];

/** The Host API, limited to the methods in the extension's `permissions`. */
export interface HostClient<Permitted extends HostMethod = HostMethod> {
  /**
   * Calls one method. A refusal is an error with the protocol's `code` and `data`.
   *
   * @example
   * const sessions = await ctx.host.call("sessions/list");
   */
  call<Method extends Permitted>(method: Method, ...params: Arguments<Method>): Promise<HostResult<Method>>;
  /**
   * Each page of a paged method, fetched as the loop asks for it, and no faster than the host's rate limit.
   *
   * @example
   * for await (const { jobs } of ctx.host.pages("automation/jobs", { limit: 50 })) names.push(...jobs.map((job) => job.name));
   */
  pages<Method extends Permitted & PagedMethod>(
    method: Method,
    ...params: Arguments<Method>
  ): AsyncIterable<HostResult<Method>>;
  /** Whether this host granted the method. It may grant only some of those declared, and most hosts grant none. */
  granted(method: Permitted): boolean;
}

const READY_WAITS_MS = [10, 40, 150, 400, 900];
const LONGEST_PAUSE_MS = 5000;

export function hostClient(declared: readonly string[], channel: Pick<Channel, "granted" | "host">): HostClient {
  const { granted } = channel;

  async function call(method: string, params: unknown = {}): Promise<unknown> {
    const denied = (why: string): RpcError =>
      new RpcError(CAPABILITY_DENIED, `Capability denied: ${why}`, { method, required: [method], granted });
    if (!declared.includes(method)) throw denied(`add "${method}" to the extension's permissions.`);
    if (!granted) {
      const message = `This host has no Host API, so ${method} cannot be called. Compozy and "tenon dev" have one.`;
      throw new RpcError(UNAVAILABLE, message, { method });
    }
    if (!granted.includes(method)) throw denied(`this host did not grant ${method}.`);
    for (let attempt = 0; ; attempt++) {
      try {
        return await channel.host?.(method, params);
      } catch (error) {
        // Compozy refuses a call that overtakes its own handling of our handshake.
        const waitMs = isRpcError(error) && error.code === NOT_INITIALIZED && READY_WAITS_MS[attempt];
        if (!waitMs) throw explained(method, error);
        await new Promise((resolve) => setTimeout(resolve, waitMs));
      }
    }
  }

  /** A long list has more pages than a host's burst allows. */
  async function pacedCall(method: string, params: Fields): Promise<unknown> {
    for (;;) {
      try {
        return await call(method, params);
      } catch (error) {
        const waitMs = isRpcError(error) && error.code === RATE_LIMITED && fieldsIn(error.data)?.retry_after_ms;
        if (typeof waitMs !== "number" || waitMs > LONGEST_PAUSE_MS) throw error;
        await new Promise((resolve) => setTimeout(resolve, waitMs));
      }
    }
  }

  async function* pages(method: PagedMethod, params: Fields = {}): AsyncIterable<unknown> {
    if (!Object.hasOwn(CURSORS, method)) throw new Error(`${method} is not paged. Use ctx.host.call.`);
    const key = CURSORS[method] === "before" && params.after ? "after" : CURSORS[method];
    const seen = new Set<unknown>();
    for (let next = params; ; ) {
      const result = await pacedCall(method, next);
      yield result;
      const cursor = nextCursor(result);
      if (!cursor) return;
      if (seen.has(cursor)) throw new Error(`The host gave the same cursor twice for ${method}.`);
      seen.add(cursor);
      next = { ...params, [key]: cursor };
    }
  }

  return { call, pages, granted: (method: string) => granted?.includes(method) ?? false } as HostClient;
}

function nextCursor(result: unknown): unknown {
  if (!isFields(result)) return undefined;
  return isFields(result.page) ? result.page.has_more && result.page.next_cursor : result.next_cursor;
}
