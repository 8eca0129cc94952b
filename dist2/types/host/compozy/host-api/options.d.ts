import type { HostMethod, HostParams, HostResult } from "./../../../contract/compozy/host-api.js";
import type { ResourceSnapshotRecord } from "./../../../contract/generated/compozy.js";
/** Who makes a Host API call. The host knows this; the extension cannot choose it. */
export interface HostCaller {
    extension: string;
    /** The folder that the extension is linked to. Undefined for an installed one. */
    workspace: string | undefined;
    /** Fires when the extension withdraws the call or ends. */
    signal: AbortSignal;
}
/** Answers to Host API methods. A handler gets only calls that were granted, with their params unchecked. */
export type HostApiHandlers = {
    [Method in HostMethod]?: (params: NonNullable<HostParams<Method>>, caller: HostCaller) => HostResult<Method> | Promise<HostResult<Method>>;
};
/** What an embedding program may add to the Host API. */
export interface HostApiOptions {
    /**
     * Serves methods that belong to an agent runtime, or replaces the host's own answer.
     *
     * @example
     * hostApi: { "sessions/list": (_, { workspace }) => mySessions(workspace) }
     */
    hostApi?: HostApiHandlers;
    /** Checks the `spec` of each published record. A throw refuses the whole snapshot. */
    checkResource?(record: ResourceSnapshotRecord): void;
}
