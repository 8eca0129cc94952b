import type { Issue } from "@tenon/contract/issue";
import type { Bundle, ShippedResource } from "@tenon/contract/package";
import { Folder } from "../../package/folder.ts";
import { readBundles } from "./bundles.ts";
import { readResources } from "./shipped.ts";

/** Where a generation keeps Compozy's kinds of resource, out of the other hosts' way. */
export const COMPOZY_DIR = "compozy";
export const ALWAYS_ON = ["agents", "loops", "layouts"] as const;
/** Compozy turns on everything in the folders that a manifest lists, so what a profile owns is kept apart. */
const PROFILES_DIR = `${COMPOZY_DIR}/profiles`;

export interface Placement {
  issues: Issue[];
  /** Where a `/`-separated path of the project goes in a generation. */
  destinationOf(path: string): string;
}

/** Checks a project's `agents/`, `loops/`, `layouts/` and `bundles/`. */
export function placeResources(dir: string): Placement {
  const folder = Folder.open(dir);
  readResources(folder, Object.fromEntries(ALWAYS_ON.map((kind) => [kind, [kind]])));
  const owned = readBundles(folder, "bundles", ".").flatMap((bundle) => {
    const paths = bundle.profiles.flatMap(({ agents, layouts }) => [...agents, ...layouts]).map(({ path }) => path);
    for (const stray of paths.filter((path) => !/^(agents|layouts)\//.test(path))) {
      folder.error(bundle.path, "path-not-shipped", `"${stray}" is not shipped.`, "Move it under agents/ or layouts/.");
    }
    return paths;
  });
  return {
    issues: folder.findings(),
    destinationOf(path) {
      if (owned.some((root) => `${path}/`.startsWith(`${root}/`))) return `${PROFILES_DIR}/${path}`;
      return [...ALWAYS_ON, "bundles"].includes(path.split("/")[0] ?? "") ? `${COMPOZY_DIR}/${path}` : path;
    },
  };
}

export function readPlacedResources(folder: Folder): ShippedResource[] {
  return readResources(folder, Object.fromEntries(ALWAYS_ON.map((kind) => [kind, [`${COMPOZY_DIR}/${kind}`]])));
}

export function readPlacedBundles(folder: Folder): Bundle[] {
  return readBundles(folder, `${COMPOZY_DIR}/bundles`, PROFILES_DIR);
}
