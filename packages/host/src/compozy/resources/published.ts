import { isDeepStrictEqual } from "node:util";
import { messageOf } from "@tenon/contract/error";
import type { ResourceRecord, ResourceSnapshotRecord } from "@tenon/contract/generated/compozy";
import type { Package } from "@tenon/contract/package";
import { badParams } from "@tenon/runtime/compozy/wire";
import type { Core } from "../../core/core.ts";
import type { Instance } from "../../core/instance.ts";
import { notFound, refusal } from "../host-api/errors.ts";
import type { HostApiOptions } from "../host-api/options.ts";
import type { Params } from "../host-api/params.ts";
import { grantOf, type ResourceGrant, recordKey, scopeIn, snapshotIn } from "./snapshot.ts";

/** The `resources/*` methods for one launch of a program. It sees only its own instance's records. */
export interface Publisher {
  grant: ResourceGrant;
  snapshot(params: Params): object;
  list(params: Params): ResourceRecord[];
  get(params: Params): ResourceRecord;
}

/** The records that running programs have published. They are held in memory, for as long as their instance is live. */
export class Published {
  readonly #core: Core;
  readonly #options: HostApiOptions;
  readonly #live = new WeakMap<Instance, ResourceRecord[]>();
  /** What a generation published before it took over. If it never does, nobody sees it. */
  readonly #early = new WeakMap<Package, ResourceRecord[]>();

  constructor(core: Core, options: HostApiOptions) {
    this.#core = core;
    this.#options = options;
    core.on("changed", (extension) => {
      for (const instance of core.registry.poolOf(extension).all) this.#follow(instance);
    });
  }

  /** The instance's records that a workspace sees. */
  of(instance: Instance, workspace: string | undefined): ResourceRecord[] {
    return (this.#live.get(instance) ?? []).filter(({ scope }) => scope.kind === "global" || scope.id === workspace);
  }

  open(instance: Instance, pkg: Package): Publisher {
    const grant = this.#grant(instance, pkg);
    const own = (): ResourceRecord[] => this.#early.get(pkg) ?? this.#live.get(instance) ?? [];
    let lastVersion = 0;
    return {
      grant,
      snapshot: (params) => {
        const { version, records } = snapshotIn(params, grant);
        if (version <= lastVersion) throw refusal(409, `source_version must be above ${lastVersion}`);
        for (const record of records) this.#check(instance, record);
        const stamped = stamp(records, own(), instance.name);
        if (pkg === instance.livePkg) this.#live.set(instance, stamped);
        else this.#early.set(pkg, stamped);
        lastVersion = version;
        return {};
      },
      list: (params) => {
        const kind = params.text("kind");
        const scopeFields = params.object("scope");
        const scope = scopeFields && scopeIn(scopeFields);
        return own()
          .filter((record) => (kind ?? record.kind) === record.kind && (!scope || scope.id === record.scope.id))
          .slice(0, params.count("limit") || undefined);
      },
      get: (params) => {
        const wanted = { kind: params.requiredText("kind"), id: params.requiredText("id") };
        const record = own().find((record) => recordKey(record) === recordKey(wanted));
        if (record) return record;
        throw notFound("resource", wanted.id, `this extension has published no ${wanted.kind} "${wanted.id}"`);
      },
    };
  }

  #grant({ scope }: Instance, pkg: Package): ResourceGrant {
    return grantOf(pkg.compozy?.publishes, this.#core.config.resources, scope.workspace);
  }

  #check(instance: Instance, record: ResourceSnapshotRecord): void {
    const label = `${record.kind} "${record.id}"`;
    try {
      this.#options.checkResource?.(record);
    } catch (error) {
      throw badParams(`the spec of the ${label} is invalid: ${messageOf(error)}`);
    }
    const { id: workspace } = record.scope;
    const rival = this.#core.registry.visible({ ...instance.scope, workspace }).find((other) => {
      return (
        other.name !== instance.name && this.of(other, workspace).some((it) => recordKey(it) === recordKey(record))
      );
    });
    if (rival) throw refusal(409, `the ${label} belongs to ${rival.name}`);
  }

  /** A new generation keeps its predecessor's records until it publishes, as far as its own grant covers them. */
  #follow(instance: Instance): void {
    const pkg = instance.livePkg;
    if (!pkg) return void this.#live.delete(instance);
    const records = this.#early.get(pkg) ?? this.#live.get(instance) ?? [];
    const { kinds, scopes } = this.#grant(instance, pkg);
    const covered = records.filter(({ kind, scope }) => kinds.includes(kind) && scopes.includes(scope.kind));
    this.#early.delete(pkg);
    this.#live.set(instance, covered);
  }
}

/** A record's version rises only when it changes. */
function stamp(records: ResourceSnapshotRecord[], before: ResourceRecord[], extension: string): ResourceRecord[] {
  const earlier = new Map(before.map((record) => [recordKey(record), record]));
  const now = new Date().toISOString();
  const source = { kind: "extension", id: extension };
  return records.map((record) => {
    const old = earlier.get(recordKey(record));
    if (old && isDeepStrictEqual([old.scope, old.spec], [record.scope, record.spec])) return old;
    const version = (old?.version ?? 0) + 1;
    return { ...record, version, owner: source, source, created_at: old?.created_at ?? now, updated_at: now };
  });
}
