import { hookEventsOf } from "@tenon/contract/compozy-describe";
import { COMPOZY_PROTOCOL, PROVIDE_METHODS } from "@tenon/contract/compozy-wire";
import type { Description, Provide } from "@tenon/contract/description";
import type { Fields } from "@tenon/contract/json";
import { fieldsIn, textsIn } from "@tenon/contract/loose";
import { TENON_VERSION } from "@tenon/contract/version";
import { badParams } from "./errors.ts";

export interface Accepted {
  provides: Provide[];
  permissions: string[];
}

/** What was both declared and granted. Compozy's own SDKs refuse to start on less than they declared; this does not. */
export function accept(params: Fields, description: Description): Accepted {
  if (![params.protocol_version, ...textsIn(params.supported_protocol_versions)].includes(COMPOZY_PROTOCOL)) {
    throw badParams("no protocol version is in common", { supported_protocol_versions: [COMPOZY_PROTOCOL] });
  }
  const granted = (key: string): string[] => {
    const list = fieldsIn(params.capabilities)?.[key];
    if (Array.isArray(list)) return textsIn(list);
    throw badParams(`capabilities.${key} must be an array`);
  };
  const provides = granted("provides");
  const permissions = granted("granted_permissions");
  return {
    provides: description.provides.filter((provide) => provides.includes(provide)).sort(),
    permissions: description.permissions.filter((method) => permissions.includes(method)).sort(),
  };
}

export function initializeResult(description: Description, accepted: Accepted): Fields {
  const { name, version, watchSourceKinds } = description;
  const services = accepted.provides.flatMap((provide) => PROVIDE_METHODS[provide]);
  return {
    protocol_version: COMPOZY_PROTOCOL,
    extension_info: { name, version, sdk_name: "tenon", sdk_version: TENON_VERSION },
    accepted_capabilities: accepted,
    implemented_methods: ["health_check", "shutdown", ...services].sort(),
    supported_hook_events: hookEventsOf(description),
    watch_source_kinds: accepted.provides.includes("loop.watch_source") ? watchSourceKinds : undefined,
    supports: { health_check: true },
  };
}
