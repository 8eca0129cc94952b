import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const unremoved = new Set<string>();

/** A path for a data folder, which is made only if the extension uses it. */
export function scratchPath(): string {
  const dir = join(tmpdir(), `tenon-test-${randomUUID()}`);
  if (unremoved.size === 0) process.on("exit", removeAll);
  unremoved.add(dir);
  return dir;
}

export function removeScratch(dir: string): void {
  rmSync(dir, { recursive: true, force: true });
  unremoved.delete(dir);
  if (unremoved.size === 0) process.off("exit", removeAll);
}

function removeAll(): void {
  for (const dir of unremoved) removeScratch(dir);
}
