import type { HostMethod, HostParams, HostResult } from "./../../contract/compozy/host-api.js";
import type { Channel } from "../context/channel.js";
/** The parameter that takes each paged method's `next_cursor`. */
declare const CURSORS: {
    readonly tasks: "cursor";
    readonly "tasks/inbox": "cursor";
    readonly "automation/jobs": "cursor";
    readonly "automation/triggers": "cursor";
    readonly "agents/soul/history": "cursor";
    readonly "agents/heartbeat/history": "cursor";
    readonly "network/usage": "cursor";
    readonly "network/threads": "after";
    readonly "network/directs": "after";
    readonly "network/thread/messages": "before";
    readonly "network/direct/messages": "before";
};
export type PagedMethod = keyof typeof CURSORS;
type Arguments<Method extends HostMethod> = undefined extends HostParams<Method> ? [params?: HostParams<Method>] : [params: HostParams<Method>];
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
    pages<Method extends Permitted & PagedMethod>(method: Method, ...params: Arguments<Method>): AsyncIterable<HostResult<Method>>;
    /** Whether this host granted the method. It may grant only some of those declared, and most hosts grant none. */
    granted(method: Permitted): boolean;
}
export declare function hostClient(declared: readonly string[], channel: Pick<Channel, "granted" | "host">): HostClient;
export {};
