import { join } from "node:path";
import type { ResourceRecord } from "@tenon/contract/generated/compozy";
import { componentsOf } from "@tenon/contract/package";
import type { Instance } from "../../core/instance.ts";

/** Something that an extension adds to a workspace, as `tenon resource list` shows it. */
export interface LiveResource {
  kind: string;
  name: string;
  extension: string;
  /** A file of the extension, a part of an active bundle profile, or a record from `resources/snapshot`. */
  origin: "shipped" | "bundle" | "published";
  path?: string;
  /** Of a hook. */
  event?: string;
  /** `<bundle>/<profile>`. */
  profile?: string;
  record?: ResourceRecord;
}

/** What is always on while the instance is live. */
export function shippedBy({ name: extension, livePkg: pkg }: Instance): LiveResource[] {
  if (!pkg) return [];
  const servers = pkg.servers.filter((server) => server.transport !== "stdio" || server.protocol === "mcp");
  const files = [...componentsOf(pkg, "skill"), ...(pkg.compozy?.resources ?? [])];
  return [
    ...files.map(({ kind, name, path }) => ({ kind, name, path: join(pkg.root, path) })),
    ...servers.map(({ name }) => ({ kind: "mcp_server", name })),
  ].map((resource) => ({ ...resource, extension, origin: "shipped" }));
}
