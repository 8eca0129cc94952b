import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { verifyGeneration } from "@tenon/artifact/generation";
import { TenonError } from "@tenon/contract/error";
import type { Package } from "@tenon/contract/package";
import { shellWord } from "@tenon/contract/shell";
import { isInside } from "@tenon/formats/package/containment";
import { readPackage } from "@tenon/formats/package/read";

/** The project folder's real path, which must lie inside the workspace. */
export function resolveOrigin(workspace: string, origin: string): string {
  if (!isAbsolute(origin) || !existsSync(origin)) {
    throw new TenonError("missing_origin", `The project folder ${origin} does not exist.`, {
      fix: "Give `tenon dev` the folder that holds the project. `tenon remove <name>` drops a link whose folder has gone.",
    });
  }
  const real = realpathSync.native(origin);
  if (isInside(workspace, real)) return real;
  throw new TenonError("missing_origin", `The project folder ${real} is outside the workspace ${workspace}.`, {
    fix: "Move the project into the workspace, or give --workspace a folder that holds it.",
  });
}

/** Reads a project's generation, provided that it is in its place and still has its hash. */
export function loadGeneration(workspace: string, origin: string, hash: string): Package {
  if (!/^[0-9a-f]{64}$/.test(hash)) {
    const fix = "Give the generation_hash that `tenon build` printed.";
    throw new TenonError("invalid_request", `"${hash}" is not a generation's hash.`, { fix });
  }
  const project = resolveOrigin(workspace, origin);
  const dir = join(project, "dist", `gen-${hash}`);
  const fix = `Run \`tenon dev ${shellWord(project)}\` to build and link it again.`;
  if (!existsSync(dir) || !isInside(project, realpathSync.native(dir))) {
    throw new TenonError("generation_missing", `The generation ${dir} does not exist inside its project.`, { fix });
  }
  verifyGeneration(dir, hash);
  const { package: pkg, issues } = readPackage(dir);
  if (!pkg) throw new TenonError("package_invalid", `The generation ${dir} cannot be loaded.`, { fix, issues });
  return pkg;
}
