import { readFileSync } from "node:fs";
import { join } from "node:path";
import { COMPONENT_KINDS, componentsOf, type Package } from "@tenon/contract/package";
import type { Change } from "@tenon/contract/review";
import { declaredVariables } from "@tenon/contract/variables";
import { sha256 } from "./archive/digest.ts";
import { listTree } from "./tree.ts";

type Named = [name: string, content: unknown][];

const byName = (items: readonly { name: string }[]): Named => items.map((item) => [item.name, item]);
const bare = (names: readonly string[]): Named => names.map((name) => [name, true]);

const parts: Record<string, (pkg: Package) => Named> = {
  permission: (pkg) => bare(pkg.compozy?.permissions ?? []),
  server: (pkg) => byName(pkg.servers),
  hook: (pkg) => byName(pkg.hooks),
  tool: (pkg) => byName(pkg.declared?.tools ?? []),
  setting: (pkg) => Object.entries(pkg.settings),
  variable: (pkg) => bare(declaredVariables(pkg).filter((name) => !Object.hasOwn(pkg.settings, name))),
  ...Object.fromEntries(COMPONENT_KINDS.map((kind) => [kind, (pkg: Package) => byName(componentsOf(pkg, kind))])),
  resource: ({ compozy }) => byName(compozy ? [...compozy.resources, ...compozy.bundles] : []),
  unread: ({ unread }) => bare(unread.map(({ path, key }) => (key ? `${key} in ${path}` : path))),
  file: ({ root }) => listTree(root).map(({ path, mode }) => [path, [mode, sha256(readFileSync(join(root, path)))]]),
};

/** What differs between two versions, with what matters most for consent first. */
export function changesBetween(before: Package, after: Package): Change[] {
  return (Object.entries(parts) as [Change["kind"], (pkg: Package) => Named][]).flatMap(([kind, named]) => {
    const [old, now] = [contentsOf(named(before)), contentsOf(named(after))];
    return [...new Set([...now.keys(), ...old.keys()])]
      .filter((name) => old.get(name) !== now.get(name))
      .map(
        (name): Change => ({ kind, name, change: !old.has(name) ? "added" : now.has(name) ? "changed" : "removed" }),
      );
  });
}

/** Two hooks may share a name. */
function contentsOf(items: Named): Map<string, string> {
  const contents = new Map<string, string>();
  for (const [name, content] of items) contents.set(name, (contents.get(name) ?? "") + JSON.stringify(content));
  return contents;
}
