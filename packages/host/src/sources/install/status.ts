import { sourceText } from "@tenon/artifact/sources/source";
import { consentAreas, grantedPermissions } from "@tenon/contract/compozy/host-api";
import type { ExtensionStatus } from "@tenon/contract/status";
import type { InstanceSource } from "../../core/source.ts";
import type { Install } from "./install.ts";
import type { Version } from "./record.ts";

export function tierOf({ source }: Version): InstanceSource["tier"] {
  return "path" in source ? "user" : "marketplace";
}

/** What an install adds to the status of each of its instances. */
export function statusOfInstall(install: Install): Partial<ExtensionStatus> {
  const { approved, pending } = install.record;
  const serving = approved ?? install.newest;
  const { source, hash: _hash, version, ...provenance } = serving;
  const copy = install.copyOf(serving);
  const intact = copy.isIntact();
  const asked = install.runners.global.pkg?.compozy?.permissions ?? [];
  const granted: string[] = grantedPermissions(asked, tierOf(serving));
  return {
    version,
    approval: !approved ? "review_needed" : pending || !intact ? "modified" : "trusted_enabled",
    update_available: Boolean(approved && pending),
    remote_version: approved && pending?.version,
    digest_matched: intact,
    permissions: granted,
    withheld_permissions: asked.filter((method) => !granted.includes(method)),
    consent_areas: consentAreas(granted),
    provenance: { source: sourceText(source), kind: source.kind, path: copy.dir, ...provenance },
  };
}
