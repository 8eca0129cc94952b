import type { ResourceRecord } from "./../../../contract/generated/compozy.js";
import type { Instance } from "../../core/instance.js";
/** Something that an extension adds to a workspace, as `tenon resource list` shows it. */
export interface LiveResource {
    kind: string;
    name: string;
    extension: string;
    /** A file of the extension, a part of an active bundle profile, or a record from `resources/snapshot`. */
    origin: "shipped" | "bundle" | "published";
    path?: string;
    /** Of a hook. */
    event?: string;
    /** `<bundle>/<profile>`. */
    profile?: string;
    record?: ResourceRecord;
}
/** What is always on while the instance is live. */
export declare function shippedBy({ name: extension, livePkg: pkg }: Instance): LiveResource[];
