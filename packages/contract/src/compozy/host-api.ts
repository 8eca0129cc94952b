import { type HostMethods, hostMethods } from "../generated/host-methods.ts";
import type { ConsentArea } from "../status.ts";

export type HostMethod = keyof HostMethods;
export type HostParams<Method extends HostMethod> = HostMethods[Method]["params"];
export type HostResult<Method extends HostMethod> = HostMethods[Method]["result"];

/** Where an extension came from: built in, a local folder, a dev link, or a release. */
export type SourceTier = "bundled" | "user" | "workspace" | "marketplace";

export const HOST_METHODS: HostMethod[] = Object.keys(hostMethods) as HostMethod[];

export function isHostMethod(name: string): name is HostMethod {
  return Object.hasOwn(hostMethods, name);
}

/** What an operator is asked to allow, sorted. Names that are not methods are passed over. */
export function consentAreas(permissions: readonly string[]): ConsentArea[] {
  const labels = new Set(permissions.filter(isHostMethod).map((method) => hostMethods[method].consent));
  return [...labels].sort().map((label) => {
    const [area = "", access = ""] = label.split(":");
    return { area, access };
  });
}

/** The declared methods that an extension from `tier` may call: a release keeps only a few that read. */
export function grantedPermissions(declared: readonly string[], tier: SourceTier): HostMethod[] {
  return declared.filter(isHostMethod).filter((method) => tier !== "marketplace" || hostMethods[method].published);
}
