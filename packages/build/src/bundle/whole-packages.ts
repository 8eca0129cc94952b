import { statSync } from "node:fs";
import { filesBelow, type LateFile } from "./late-files.ts";
import { CARRIED_FOLDER } from "./layout.ts";
import { dependencyNames, findInstalled, type Installed } from "./packages.ts";

export interface PackageFile extends LateFile {
  /** From the package that was asked for down to the one that holds the file. */
  chain: string[];
}

const UNASKED_FILES = 2000;
const UNASKED_BYTES = 20 * 1024 * 1024;
/** Nothing loads these, and package managers differ on whether they keep them. */
const NOT_RUN = /\.(?:d\.[cm]?ts|map)$|\/\.(?:npmignore|gitignore|package-lock\.json)$/;

/** The files of these packages and of all that they depend on, laid out alike whichever package manager installed them. */
export function filesOfPackages(packages: readonly Installed[]): PackageFile[] {
  const placed = new Map<string, Installed>();
  const queue = packages.map((installed) => ({
    installed,
    home: `${CARRIED_FOLDER}/node_modules/${installed.name}`,
    chain: [installed.name],
  }));
  for (const { installed, home } of queue) placed.set(home, installed);

  for (const { installed, home, chain } of queue) {
    for (const name of dependencyNames(
      installed.manifest,
      "dependencies",
      "optionalDependencies",
      "peerDependencies",
    )) {
      const needed = findInstalled(name, installed.dir);
      const visible = nearest(placed, home, name);
      if (!needed || visible?.version === needed.version) continue;
      const at = `${visible ? home : CARRIED_FOLDER}/node_modules/${name}`;
      placed.set(at, needed);
      queue.push({ installed: needed, home: at, chain: [...chain, name] });
    }
  }
  return queue.flatMap(({ installed, home, chain }) =>
    filesBelow(installed.dir, home)
      .filter(({ path }) => !NOT_RUN.test(path))
      .map((file) => ({ ...file, chain })),
  );
}

/** Whether a package is small enough to be shipped whole without the author asking. */
export function isModest(installed: Installed): boolean {
  const files = filesOfPackages([installed]);
  return (
    files.length <= UNASKED_FILES && files.reduce((sum, { source }) => sum + statSync(source).size, 0) <= UNASKED_BYTES
  );
}

/** The copy of `name` that Node would find from `home`. */
function nearest(placed: Map<string, Installed>, home: string, name: string): Installed | undefined {
  for (let dir = home; ; dir = dir.slice(0, dir.lastIndexOf("/node_modules/"))) {
    const found = placed.get(`${dir}/node_modules/${name}`);
    if (found || dir === CARRIED_FOLDER) return found;
  }
}
