import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listTree } from "@tenon/artifact/tree";
import { GENERATION_FILE, type GenerationManifest } from "@tenon/contract/generation";
import { hasErrors, type Issue } from "@tenon/contract/issue";
import type { Skill } from "@tenon/contract/package";
import { NATIVE_ROOT } from "@tenon/formats/format";
import { validatePackage } from "@tenon/formats/validate";
import { writeTargets } from "@tenon/formats/write";
import type { Compiled } from "./toolchain.ts";

/** Adds each target's files to staging, then reads them back as `validate` would. */
export function writeManifests(
  manifest: GenerationManifest,
  skills: Skill[],
  stagingDir: string,
  locate: Compiled["locate"],
): Issue[] {
  const paths = listTree(stagingDir).map(({ path }) => path);
  const { files, mirrored, issues } = writeTargets({ manifest, skills, paths });
  const inSource = (issue: Issue): Issue =>
    issue.path === GENERATION_FILE && locate ? { ...issue, ...locate(issue.field ?? "") } : issue;
  if (hasErrors(issues)) return issues.map(inSource);

  const folders = new Set([...Object.keys(files), ...mirrored.map((path) => `${NATIVE_ROOT}/${path}`)].map(dirname));
  for (const folder of folders) mkdirSync(join(stagingDir, folder), { recursive: true });
  for (const [path, text] of Object.entries(files)) writeFileSync(join(stagingDir, path), text);
  for (const path of mirrored) copyFileSync(join(stagingDir, path), join(stagingDir, NATIVE_ROOT, path));
  const refused = validatePackage(stagingDir).issues.filter(({ severity }) => severity === "error");
  return [...issues, ...refused].map(inSource);
}
