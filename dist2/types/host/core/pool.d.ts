import type { HostedExtension } from "./extension.js";
import { Instance, type InstanceHost } from "./instance.js";
import type { Release, Scope } from "./source.js";
interface Activation {
    /** Records the change, just before it takes effect. */
    commit?(): void;
    /** The variables of earlier activations lapse. */
    replaces?: boolean;
}
/** One extension's instances. Clients share one only if it would start the same for each. */
export declare class InstancePool {
    #private;
    constructor(host: InstanceHost, extension: HostedExtension, held: () => Scope[]);
    get all(): Instance[];
    get running(): Instance[];
    /** Made if need be, and not started. */
    instanceFor(client: Scope): Instance;
    /** Has `release` prove itself for one client, and then moves the others over. */
    activate(release: Release, client: Scope, { commit, replaces }?: Activation): Promise<Instance>;
    /** For a command that activates the release that there is. `again` names what it had lent to an earlier daemon. */
    lend({ variables }: Scope, again?: readonly string[]): void;
    /** Switches without a proof, for when nothing good is running. The next request starts it. */
    replace(release: Release, enabled: boolean): Promise<void>;
    /** Runs the same release afresh, as after a change to its settings. Rejects if it does not start for `client`. */
    restart(client?: Scope): Promise<void>;
    /** Enabling also gives what was given up on a new start, at the next request. */
    setEnabled(enabled: boolean): Promise<void>;
}
export {};
