import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listTree } from "@tenon/artifact/tree";
import type { GenerationManifest } from "@tenon/contract/generation";
import { hasErrors, type Issue } from "@tenon/contract/issue";
import type { Component } from "@tenon/contract/package";
import { NATIVE_ROOT } from "@tenon/formats/package/format";
import { validatePackage } from "@tenon/formats/package/validate";
import { type Generated, writeTargets } from "@tenon/formats/package/write";

/** Adds each target's files to staging, and reads them back as `validate` would. */
export class ManifestWriter {
  /** Most edits change only code, and then the files that passed last time are written again as they are. */
  #passed: { input: string; generated: Generated } | undefined;

  write(manifest: GenerationManifest, skills: Component[], stagingDir: string): Issue[] {
    const input = { manifest, skills, paths: listTree(stagingDir).map(({ path }) => path) };
    const key = JSON.stringify(input);
    const known = this.#passed?.input === key ? this.#passed.generated : undefined;
    const generated = known ?? writeTargets(input);
    if (hasErrors(generated.issues)) return generated.issues;
    writeFiles(generated, stagingDir);
    const refused = known ? [] : validatePackage(stagingDir).issues.filter(({ severity }) => severity === "error");
    if (refused.length === 0) this.#passed = { input: key, generated };
    return [...generated.issues, ...refused];
  }
}

function writeFiles({ files, mirrored }: Generated, stagingDir: string): void {
  const folders = new Set([...Object.keys(files), ...mirrored.map((path) => `${NATIVE_ROOT}/${path}`)].map(dirname));
  for (const folder of folders) mkdirSync(join(stagingDir, folder), { recursive: true });
  for (const [path, text] of Object.entries(files)) writeFileSync(join(stagingDir, path), text);
  for (const path of mirrored) copyFileSync(join(stagingDir, path), join(stagingDir, NATIVE_ROOT, path));
}
