import { FAMILY_KINDS } from "@tenon/contract/compozy/wire";
import type { Field } from "@tenon/formats/documents/field";

/** The operator's limit on what any extension publishes. */
export interface ResourcePolicy {
  allowedKinds?: string[];
  maxScope?: "global" | "workspace";
}

/** Reads `[extensions.resources]` of config.toml. */
export function readResourcePolicy(table: Field): ResourcePolicy {
  table.object()?.allowOnly(["allowed_kinds", "max_scope"]);
  const kinds = table.get("allowed_kinds");
  return {
    allowedKinds: kinds.present
      ? kinds.items().flatMap((kind) => kind.oneOf(Object.values(FAMILY_KINDS)) ?? [])
      : undefined,
    maxScope: table.get("max_scope").oneOf(["global", "workspace"] as const),
  };
}
