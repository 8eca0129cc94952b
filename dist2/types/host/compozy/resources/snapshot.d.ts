import type { Publishes } from "./../../../contract/description.js";
import type { ResourceScope, ResourceSnapshotRecord } from "./../../../contract/generated/compozy.js";
import type { Params } from "../host-api/params.js";
import type { ResourcePolicy } from "./policy.js";
export interface ResourceGrant {
    kinds: string[];
    scopes: string[];
    /** The only workspace that its records may name, if it is linked to one. */
    workspace?: string;
}
/** The narrowest of what was asked for, what the operator allows, and what a linked instance can reach. */
export declare function grantOf(asked: Publishes | undefined, policy: ResourcePolicy, workspace?: string): ResourceGrant;
/** Checks the whole envelope of a `resources/snapshot`. A spec's own form is not known here. */
export declare function snapshotIn(params: Params, grant: ResourceGrant): {
    version: number;
    records: ResourceSnapshotRecord[];
};
export declare function recordKey({ kind, id }: {
    kind: string;
    id: string;
}): string;
export declare function scopeIn(scope: Params): ResourceScope;
