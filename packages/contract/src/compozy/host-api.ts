import type { HostMethods } from "../generated/compozy.ts";
import { METHODS_BY_CONSENT, PUBLISHED_METHODS } from "../generated/compozy-tables.ts";
import type { ConsentArea } from "../status.ts";

export type HostMethod = keyof HostMethods;
export type HostParams<Method extends HostMethod> = HostMethods[Method]["params"];
export type HostResult<Method extends HostMethod> = HostMethods[Method]["result"];

/** Where an extension came from: built in, a local folder, a dev link, or a release. */
export type SourceTier = "bundled" | "user" | "workspace" | "marketplace";

export const HOST_METHODS: HostMethod[] = Object.values(METHODS_BY_CONSENT).flat().sort();

export function isHostMethod(name: string): name is HostMethod {
  return HOST_METHODS.includes(name as HostMethod);
}

/** What an operator is asked to allow, sorted. Names that are not methods are passed over. */
export function consentAreas(permissions: readonly string[]): ConsentArea[] {
  const asked = Object.entries(METHODS_BY_CONSENT).filter(([, methods]) =>
    methods.some((method) => permissions.includes(method)),
  );
  return asked.map(([label]) => {
    const [area = "", access = ""] = label.split(":");
    return { area, access };
  });
}

/** The declared methods that an extension from `tier` may call: a release keeps only a few that read. */
export function grantedPermissions(declared: readonly string[], tier: SourceTier): HostMethod[] {
  return declared.filter(isHostMethod).filter((method) => tier !== "marketplace" || PUBLISHED_METHODS.includes(method));
}
