import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Fields, isFields } from "@tenon/contract/json";
import { isInside } from "@tenon/formats/package/containment";
import { distDir } from "../own-files.ts";
import { readSource, relativeTo } from "../place.ts";

/** A package as it lies on disk, with links resolved. */
export interface Installed {
  name: string;
  version: string;
  dir: string;
  manifest: Fields;
}

/** The package that `name` means to code in `fromDir`, by Node's rule. */
export function findInstalled(name: string, fromDir: string): Installed | undefined {
  for (let dir = fromDir; ; dir = dirname(dir)) {
    const candidate = join(dir, "node_modules", name);
    if (existsSync(join(candidate, "package.json"))) return installedAt(realpathSync(candidate), name);
    if (dir === dirname(dir)) return undefined;
  }
}

/** `@scope/name` or `name`, from what an import says. */
export function packageNameIn(specifier: string): string {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}

export function dependencyNames(manifest: Fields, ...kinds: string[]): string[] {
  return [...new Set(kinds.flatMap((kind) => (isFields(manifest[kind]) ? Object.keys(manifest[kind]) : [])))].sort();
}

/** Says which package a file belongs to, and names the file alike under every package manager. */
export class Owners {
  readonly #projectDir: string;
  readonly #ofFolder = new Map<string, Installed | undefined>();
  readonly #byDir = new Map<string, Installed | undefined>();

  constructor(projectDir: string) {
    this.#projectDir = projectDir;
  }

  /** Undefined for a file of the project itself, or a loose one beside it. */
  of(file: string): Installed | undefined {
    const dir = dirname(file);
    if (!this.#ofFolder.has(dir)) {
      const isOwn =
        isInside(this.#projectDir, dir) && !/(?:^|\/)node_modules(?:\/|$)/.test(relativeTo(this.#projectDir, dir));
      this.#ofFolder.set(dir, isOwn ? undefined : this.#enclosing(dir));
    }
    return this.#ofFolder.get(dir);
  }

  /** Project-relative, or `<package>/<path>`. */
  label(file: string): string {
    if (isInside(distDir, file)) return `tenon/${relativeTo(distDir, file)}`;
    const owner = this.of(file);
    return owner ? `${owner.name}/${relativeTo(owner.dir, file)}` : relativeTo(this.#projectDir, file);
  }

  /** The path from the monorepo's root, for a file of another of its packages. */
  sharedPath(file: string, root: string | undefined): string | undefined {
    if (!root || !isInside(root, file) || isInside(distDir, file) || !this.of(file)) return undefined;
    const path = relativeTo(root, file);
    return /(?:^|\/)(?:node_modules|\.yarn)\//.test(path) ? undefined : path;
  }

  #enclosing(dir: string): Installed | undefined {
    if (dir === dirname(dir) || isInside(dir, this.#projectDir)) return undefined;
    if (!this.#byDir.has(dir)) {
      // A package.json further down, as in dist/esm, often only sets the module type.
      const isInstalled = dir.split(/[\\/]/).includes("node_modules");
      const isRoot = isInstalled
        ? /[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+$/.test(dir)
        : packageJsonIn(dir).name;
      this.#byDir.set(dir, isRoot ? installedAt(dir) : this.#enclosing(dirname(dir)));
    }
    return this.#byDir.get(dir);
  }
}

/** Yarn's Plug'n'Play gives the files of a package with peer dependencies paths that do not exist. */
export function onDisk(file: string): string {
  const [, base, levels, rest = ""] = /^(.*)[\\/]__virtual__[\\/][^\\/]+[\\/](\d+)[\\/](.*)$/.exec(file) ?? [];
  return base === undefined ? file : join(base, "../".repeat(Number(levels)), rest);
}

/** Empty when there is none that parses. esbuild reports a broken one that matters. */
export function packageJsonIn(dir: string): Fields {
  try {
    const manifest: unknown = JSON.parse(readSource(join(dir, "package.json")));
    return isFields(manifest) ? manifest : {};
  } catch {
    return {};
  }
}

function installedAt(dir: string, importedAs?: string): Installed {
  const manifest = packageJsonIn(dir);
  const name = importedAs ?? String(manifest.name ?? basename(dir));
  return { name, version: String(manifest.version ?? "0.0.0"), dir, manifest };
}
