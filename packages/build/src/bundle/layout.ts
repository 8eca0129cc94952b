import { posix } from "node:path";
import { relativeTo } from "../place.ts";
import { type Installed, Owners } from "./packages.ts";

/** The folder of a generation that holds whatever is loaded late, laid out as it was around the source. */
export const CARRIED_FOLDER = "files";

/** Where each source file would lie in the generation. A bundled module is told that it still lies there. */
export class Layout {
  readonly projectDir: string;
  readonly owners: Owners;
  /** The packages that are shipped unbundled. */
  readonly whole: readonly Installed[];

  constructor(projectDir: string, whole: readonly Installed[]) {
    this.projectDir = projectDir;
    this.owners = new Owners(projectDir);
    this.whole = whole;
  }

  isWhole(owner: Installed | undefined): boolean {
    return this.whole.some(({ dir }) => dir === owner?.dir);
  }

  /** The folder that stands for the file's package, or for the project. */
  rootOf(file: string): string {
    const owner = this.owners.of(file);
    if (!owner) return CARRIED_FOLDER;
    const shipped = this.whole.find(({ dir }) => dir === owner.dir);
    return `${CARRIED_FOLDER}/${shipped ? `node_modules/${shipped.name}` : `vendor/${owner.name}@${owner.version}`}`;
  }

  pathOf(file: string): string {
    const inner = relativeTo(this.owners.of(file)?.dir ?? this.projectDir, file);
    return posix.join(this.rootOf(file), inner.replaceAll("../", "_/"));
  }
}
