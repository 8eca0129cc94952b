import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type ArchiveMember, tarGz } from "@tenon/artifact/archive/write";
import { listTree } from "@tenon/artifact/tree";
import { TENON_VERSION } from "@tenon/contract/version";
import { manifestIn } from "../bundle/packages.ts";
import { packageDir } from "../own-files.ts";

export const TARBALL_NAME: string = `tenon-${TENON_VERSION}.tgz`;
const CHECKOUT_KEYS = ["scripts", "workspaces", "devDependencies", "overrides", "packageManager"];

/** The running tenon as an npm tarball. A project depends on this, since the name on a registry could be anyone's. */
export function packSelf(): Uint8Array {
  const manifest = Object.fromEntries(
    Object.entries(manifestIn(packageDir)).filter(([key]) => !CHECKOUT_KEYS.includes(key)),
  );
  const member = (path: string, mode = 0o644): ArchiveMember => ({
    path: `package/${path}`,
    mode,
    content: readFileSync(join(packageDir, path)),
  });
  const files = ["dist", "templates"].flatMap((folder) =>
    listTree(join(packageDir, folder)).map(({ path }) =>
      member(`${folder}/${path}`, path === "cli.js" ? 0o755 : 0o644),
    ),
  );
  const packageJson = { ...member("package.json"), content: Buffer.from(JSON.stringify(manifest, null, 2)) };
  return tarGz([packageJson, member("LICENSE"), ...files]);
}
