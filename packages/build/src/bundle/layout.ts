import { posix } from "node:path";
import { relativeTo } from "../place.ts";
import { dependencyNames, findInstalled, type Installed, Owners } from "./packages.ts";

/** The folder of a generation that holds whatever is loaded late, laid out as it was around the source. */
export const CARRIED_FOLDER = "files";

/** A package that is shipped unbundled. */
export interface Placed extends Installed {
  /** Its folder in the generation. */
  home: string;
  /** From the package that was asked for down to this one. */
  chain: string[];
}

/** Where each source file would lie in the generation. A bundled module is told that it still lies there. */
export class Layout {
  readonly projectDir: string;
  readonly owners: Owners;
  /** The packages that are shipped unbundled, and all that they depend on. */
  readonly placed: Placed[];
  /** Those of them that a bundle can import. It does, so that there is one copy of each. */
  readonly whole: Placed[];

  constructor(projectDir: string, whole: readonly Installed[]) {
    this.projectDir = projectDir;
    this.owners = new Owners(projectDir);
    this.placed = place(whole);
    this.whole = this.placed.filter(({ home, name }) => home === `${CARRIED_FOLDER}/node_modules/${name}`);
  }

  isWhole(owner: Installed | undefined): boolean {
    return this.whole.some(({ dir }) => dir === owner?.dir);
  }

  /** The folder that stands for the file's package, or for the project. */
  rootOf(file: string): string {
    const owner = this.owners.of(file);
    if (!owner) return CARRIED_FOLDER;
    const shipped = this.whole.find(({ dir }) => dir === owner.dir);
    return shipped?.home ?? `${CARRIED_FOLDER}/vendor/${owner.name}@${owner.version}`;
  }

  pathOf(file: string): string {
    const inner = relativeTo(this.owners.of(file)?.dir ?? this.projectDir, file);
    return posix.join(this.rootOf(file), inner.replaceAll("../", "_/"));
  }
}

/** Lays packages out alike, whichever package manager installed them. */
function place(packages: readonly Installed[]): Placed[] {
  const placed = new Map<string, Placed>();
  const add = (installed: Installed, below: string, chain: string[]): void => {
    const home = `${below}/node_modules/${installed.name}`;
    placed.set(home, { ...installed, home, chain: [...chain, installed.name] });
  };
  for (const installed of packages.toSorted((a, b) => (a.name < b.name ? -1 : 1))) add(installed, CARRIED_FOLDER, []);
  for (const { dir, manifest, home, chain } of placed.values()) {
    for (const name of dependencyNames(manifest, "dependencies", "optionalDependencies", "peerDependencies")) {
      const needed = findInstalled(name, dir);
      const visible = nearest(placed, home, name);
      if (needed && visible?.version !== needed.version) add(needed, visible ? home : CARRIED_FOLDER, chain);
    }
  }
  return [...placed.values()];
}

/** The copy of `name` that Node would find from `home`. */
function nearest(placed: Map<string, Placed>, home: string, name: string): Placed | undefined {
  for (let dir = home; ; dir = dir.slice(0, dir.lastIndexOf("/node_modules/"))) {
    const found = placed.get(`${dir}/node_modules/${name}`);
    if (found || dir === CARRIED_FOLDER) return found;
  }
}
