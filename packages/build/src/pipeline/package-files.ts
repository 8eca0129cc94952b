import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { readSource } from "../place.ts";

/** An installed package's files, by `/`-separated paths from its root. */
export interface PackageFiles {
  /** The names in a folder. Undefined for anything else. */
  list(path: string): string[] | undefined;
  /** Empty when it cannot be read. */
  read(path: string): string;
  /** The file on disk that changes when the package does. */
  witness: string;
}

/** Yarn's Plug'n'Play names a package once for each set of peers: the number says how far up the real path starts. */
const VIRTUAL = /[\\/]__virtual__[\\/][^\\/]+[\\/](\d+)(?=[\\/])/;
/** It also leaves packages in their archives. */
const IN_ARCHIVE = /^(.+\.zip)[\\/](node_modules[\\/].+)$/;

export function packageFiles(named: string): PackageFiles {
  const dir = join(named.replace(VIRTUAL, (_, depth) => "/..".repeat(Number(depth))));
  const [, archive, inside] = IN_ARCHIVE.exec(dir) ?? [];
  if (archive && inside && statSync(archive).isFile()) return archived(archive, `${inside.replaceAll("\\", "/")}/`);
  return {
    list: (path) =>
      statSync(join(dir, path), { throwIfNoEntry: false })?.isDirectory() ? readdirSync(join(dir, path)) : undefined,
    read: (path) => readSource(join(dir, path)),
    witness: join(dir, "package.json"),
  };
}

function archived(archive: string, root: string): PackageFiles {
  let bytes: Buffer | undefined;
  const unzip = (filter: (entry: { name: string }) => boolean) => {
    bytes ??= readFileSync(archive);
    return unzipSync(bytes, { filter });
  };
  return {
    list(path) {
      const folder = path ? `${root}${path}/` : root;
      const names = new Set<string>();
      unzip(({ name }) => {
        if (name.startsWith(folder) && name !== folder) names.add(name.slice(folder.length).replace(/\/.*/, ""));
        return false;
      });
      return names.size > 0 ? [...names] : undefined;
    },
    read: (path) => new TextDecoder().decode(unzip(({ name }) => name === root + path)[root + path]),
    witness: archive,
  };
}
