import { randomBytes } from "node:crypto";
import { COMPOZY_PROTOCOL, PROVIDE_METHODS } from "@tenon/contract/compozy/wire";
import type { Fields } from "@tenon/contract/json";
import { fieldsIn, textsIn } from "@tenon/contract/loose";
import type { Grants, StdioTarget } from "../connection.ts";

/** The release of Compozy whose protocol this is. */
const COMPOZY_VERSION = "0.3.0-beta.19";
const LIFE_CYCLE = ["health_check", "shutdown"];

export interface Accepted {
  provides: string[];
  watchSourceKinds: string[];
  info: Fields | undefined;
}

export function initializeParams(target: StdioTarget, grants: Grants | undefined): Fields {
  const provides = providesOf(target);
  return {
    protocol_version: COMPOZY_PROTOCOL,
    supported_protocol_versions: [COMPOZY_PROTOCOL],
    compozy_version: COMPOZY_VERSION,
    session_nonce: randomBytes(16).toString("hex"),
    extension: { name: target.name, version: target.version ?? "0.0.0", source_tier: grants?.sourceTier ?? "user" },
    capabilities: {
      provides,
      granted_permissions: grants?.permissions ?? [],
      granted_resource_kinds: grants?.resourceKinds ?? [],
      granted_resource_scopes: grants?.resourceScopes ?? [],
    },
    methods: { daemon_requests: LIFE_CYCLE, extension_services: servicesOf(provides) },
    runtime: {
      health_check_interval_ms: 30_000,
      health_check_timeout_ms: 5000,
      shutdown_timeout_ms: 10_000,
      default_hook_timeout_ms: 5000,
      default_view_timeout_ms: 3000,
    },
  };
}

/** Holds a program's answer to `initialize` to the rules that Compozy does. */
export function checkAccepted(reply: unknown, target: StdioTarget, grants: Grants | undefined): Accepted {
  const result = fieldsIn(reply) ?? {};
  if (result.protocol_version !== COMPOZY_PROTOCOL) {
    throw new Error(`it answered with protocol_version ${JSON.stringify(result.protocol_version)}, not "1"`);
  }
  const accepted = fieldsIn(result.accepted_capabilities) ?? {};
  const provides = textsIn(accepted.provides);
  requireAll(provides, providesOf(target), "it provides what its manifest does not declare");
  requireAll(textsIn(accepted.permissions), grants?.permissions ?? [], "it took permissions that were not granted");
  requireAll([...LIFE_CYCLE, ...servicesOf(provides)], textsIn(result.implemented_methods), "it does not implement");
  if (fieldsIn(result.supports)?.health_check !== true) throw new Error("it does not support health_check");
  return { provides, watchSourceKinds: textsIn(result.watch_source_kinds), info: fieldsIn(result.extension_info) };
}

function providesOf({ provides }: StdioTarget): string[] {
  return provides ?? ["tool.provider"];
}

function servicesOf(provides: string[]): string[] {
  return Object.entries(PROVIDE_METHODS).flatMap(([provide, methods]) => (provides.includes(provide) ? methods : []));
}

function requireAll(wanted: string[], present: string[], complaint: string): void {
  const missing = wanted.filter((item) => !present.includes(item));
  if (missing.length > 0) throw new Error(`${complaint}: ${missing.join(", ")}`);
}
