import { FAMILY_KINDS } from "@tenon/contract/compozy/wire";
import type { Publishes } from "@tenon/contract/description";
import type { JSONValue, ResourceScope, ResourceSnapshotRecord } from "@tenon/contract/generated/compozy";
import { refusal } from "../host-api/errors.ts";
import type { Params } from "../host-api/params.ts";
import type { ResourcePolicy } from "./policy.ts";

const MAX_RECORDS = 256;
const MAX_SPEC_KIB = 256;
const MAX_TOTAL_KIB = 2048;

export interface ResourceGrant {
  kinds: string[];
  scopes: string[];
  /** The only workspace that its records may name, if it is linked to one. */
  workspace?: string;
}

/** The narrowest of what was asked for, what the operator allows, and what a linked instance can reach. */
export function grantOf(asked: Publishes | undefined, policy: ResourcePolicy, workspace?: string): ResourceGrant {
  const kinds = Object.entries(FAMILY_KINDS)
    .filter(([family, kind]) => asked?.families.includes(family) && (policy.allowedKinds?.includes(kind) ?? true))
    .map(([, kind]) => kind);
  const isNarrow = workspace !== undefined || [asked?.maxScope, policy.maxScope].includes("workspace");
  const scopes = isNarrow ? ["workspace"] : ["global", "workspace"];
  return { kinds: kinds.sort(), scopes: kinds.length > 0 ? scopes : [], workspace };
}

/** Checks the whole envelope of a `resources/snapshot`. A spec's own form is not known here. */
export function snapshotIn(
  params: Params,
  grant: ResourceGrant,
): { version: number; records: ResourceSnapshotRecord[] } {
  const version = params.only("source_version", "records").count("source_version");
  if (!version) throw params.refuse("source_version", "must be above zero");
  if (!("records" in params.fields)) throw params.refuse("records", "is required; an empty list removes every record");
  const given = params.objects("records");
  if (given.length > MAX_RECORDS) throw refusal(413, `a snapshot holds at most ${MAX_RECORDS} records`);
  const seen = new Set<string>();
  let totalKib = 0;
  const records = given.map((fields) => {
    const record = recordIn(fields, grant);
    if (seen.has(recordKey(record))) throw fields.refuse("id", `repeats the ${record.kind} "${record.id}"`);
    seen.add(recordKey(record));
    const kib = Buffer.byteLength(JSON.stringify(record.spec)) / 1024;
    totalKib += kib;
    if (kib > MAX_SPEC_KIB) throw refusal(413, `the spec of "${record.id}" is over ${MAX_SPEC_KIB} KiB`);
    if (totalKib > MAX_TOTAL_KIB) throw refusal(413, `the specs are over ${MAX_TOTAL_KIB / 1024} MiB in all`);
    return record;
  });
  return { version, records };
}

export function recordKey({ kind, id }: { kind: string; id: string }): string {
  return `${kind}\0${id}`;
}

export function scopeIn(scope: Params): ResourceScope {
  const kind = scope.only("kind", "id").oneOf("kind", ["global", "workspace"]);
  if (!kind) throw scope.refuse("kind", "is required");
  if (kind === "workspace") return { kind, id: scope.requiredText("id") };
  if (scope.text("id")) throw scope.refuse("id", "must be left out of a global scope");
  return { kind };
}

function recordIn(record: Params, { kinds, scopes, workspace }: ResourceGrant): ResourceSnapshotRecord {
  const kind = record.only("kind", "id", "scope", "spec").requiredText("kind").trim();
  const id = record.requiredText("id").trim();
  const scopeFields = record.object("scope");
  const spec = (record.fields.spec ?? undefined) as JSONValue | undefined;
  if (!scopeFields) throw record.refuse("scope", "is required");
  if (spec === undefined) throw record.refuse("spec", "is required");
  const scope = scopeIn(scopeFields);
  if (!kinds.includes(kind)) {
    throw refusal(403, `the kind "${kind}" is not granted; the granted kinds are: ${kinds.join(", ") || "none"}`);
  }
  if (!scopes.includes(scope.kind)) throw refusal(403, `the scope "${scope.kind}" is not granted`);
  if (workspace !== undefined && scope.id !== workspace) {
    throw refusal(403, `this extension may publish only into its own workspace, "${workspace}"`);
  }
  return { kind, id, scope, spec };
}
