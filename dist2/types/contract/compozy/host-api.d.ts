import type { HostMethods } from "../generated/compozy.js";
import type { ConsentArea } from "../status.js";
export type HostMethod = keyof HostMethods;
export type HostParams<Method extends HostMethod> = HostMethods[Method]["params"];
export type HostResult<Method extends HostMethod> = HostMethods[Method]["result"];
/** Where an extension came from: built in, a local folder, a dev link, or a release. */
export type SourceTier = "bundled" | "user" | "workspace" | "marketplace";
export declare const HOST_METHODS: HostMethod[];
export declare function isHostMethod(name: string): name is HostMethod;
/** What an operator is asked to allow, sorted. Names that are not methods are passed over. */
export declare function consentAreas(permissions: readonly string[]): ConsentArea[];
/** The declared methods that an extension from `tier` may call: a release keeps only a few that read. */
export declare function grantedPermissions(declared: readonly string[], tier: SourceTier): HostMethod[];
