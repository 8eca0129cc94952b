import { resolve } from "node:path";
import { TenonError } from "@tenon/contract/error";
import { requirePackage } from "@tenon/formats/package/read";
import type { Instance } from "../core/instance.ts";
import type { Registry } from "../core/registry.ts";
import type { Scope } from "../core/source.ts";

/** Starts the package in `dir` as a link that is not recorded, in place of any link of its name. */
export async function loadFolder(registry: Registry, scope: Scope, dir: string): Promise<Instance> {
  const pkg = requirePackage(dir);
  const { workspace } = scope;
  const refuse = (): never => {
    throw new TenonError("not_installed", `${pkg.name} was loaded by the program, and stays until its host closes.`);
  };
  const earlier = registry
    .all()
    .find(({ name, source }) => name === pkg.name && source.kind === "dev" && source.workspace === workspace);
  // Each build of a project has a folder of its own, and they share the data.
  const folder = pkg.root.replace(/gen-[0-9a-f]{64}$/, "");
  const identity = JSON.stringify([workspace, folder]);
  const record = {
    origin: `local:${resolve(folder)}`,
    status: () => ({ origin_path: pkg.root }),
    saveEnabled: refuse,
    forget: refuse,
  };
  const extension = registry.register(
    { name: pkg.name, kind: "dev", workspace, identity, tier: "user", ...record },
    { enabled: true },
  );
  const instance = await registry
    .poolOf(extension)
    .activate({ load: () => pkg }, scope)
    .catch(async (error: unknown) => {
      await registry.unregister(extension);
      throw error;
    });
  if (earlier) await registry.unregister(earlier);
  return instance;
}
