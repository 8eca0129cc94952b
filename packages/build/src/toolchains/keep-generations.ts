import { copyFileSync, existsSync, linkSync, mkdirSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { createStaging, discard, hashInName } from "@tenon/artifact/generation";
import { listTree } from "@tenon/artifact/tree";
import { isInside } from "@tenon/formats/package/containment";
import type { Job } from "./toolchain.ts";

/**
 * Many build scripts begin by emptying dist/. The generations there may be serving, and the staging folder is there
 * too, so each of their files gets a second name beforehand, and whatever has gone afterwards is put back.
 */
export async function keepingGenerations<T>({ dir, stagingDir }: Job, work: () => Promise<T>): Promise<T> {
  const outputDir = dirname(stagingDir);
  const generations = [...new Set([outputDir, join(dir, "dist")])]
    .filter((parent) => isInside(dir, parent) && existsSync(parent))
    .flatMap((parent) => readdirSync(parent).map((name) => join(parent, name)))
    .filter((folder) => hashInName(folder));
  const folders = isInside(dir, stagingDir) ? [stagingDir, ...generations] : generations;
  const safe = createStaging(join(dir, ".tenon"));
  try {
    for (const [index, folder] of folders.entries()) linkMissing(folder, join(safe, String(index)));
    return await work().finally(() => {
      for (const [index, folder] of folders.entries()) linkMissing(join(safe, String(index)), folder);
    });
  } finally {
    discard(safe);
  }
}

function linkMissing(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const { path } of listTree(from)) {
    const [source, target] = [join(from, path), join(to, path)];
    if (existsSync(target)) continue;
    mkdirSync(dirname(target), { recursive: true });
    try {
      linkSync(source, target);
    } catch {
      // Not every file system has hard links.
      copyFileSync(source, target);
    }
  }
}
