import type { Core } from "../../core/core.js";
import type { HostedExtension } from "../../core/extension.js";
import type { Scope } from "../../core/source.js";
import { type LiveResource } from "./live.js";
/** Names a profile. The bundle or the profile may be left out where there is only one. */
export interface ProfileName {
    extension: string;
    bundle?: string;
    profile?: string;
}
export interface ProfileStatus extends Required<ProfileName> {
    description?: string;
    agents: string[];
    layouts: string[];
    active: boolean;
}
/** Bundle profiles: agents and layouts that exist only while the operator has them active. */
export declare class Bundles {
    #private;
    constructor(core: Core);
    list(scope: Scope): ProfileStatus[];
    resources(scope: Scope): LiveResource[];
    activate(name: ProfileName, scope: Scope): ProfileStatus;
    deactivate(name: ProfileName, scope: Scope): ProfileStatus;
    /** Ends the activations of an extension that was removed. */
    forget(extension: HostedExtension): void;
}
