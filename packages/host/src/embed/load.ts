import { TenonError } from "@tenon/contract/error";
import { requirePackage } from "@tenon/formats/package/read";
import type { Core } from "../core/core.ts";
import type { Instance } from "../core/instance.ts";

/** Starts the package in `dir` as a link that is not recorded, in place of any link of its name. */
export async function loadFolder(core: Core, workspace: string | undefined, dir: string): Promise<Instance> {
  const pkg = requirePackage(dir);
  const refuse = (): never => {
    throw new TenonError("not_installed", `${pkg.name} was loaded by the program, and stays until its host closes.`);
  };
  const earlier = core.instances.exact("dev", pkg.name, workspace);
  const instance = core.instances.register(
    {
      name: pkg.name,
      kind: "dev",
      workspace,
      // Each build of a project has a folder of its own, and they share the data.
      identity: JSON.stringify([workspace, pkg.root.replace(/gen-[0-9a-f]{64}$/, "")]),
      tier: "user",
      status: () => ({ origin_path: pkg.root }),
      saveEnabled: refuse,
      forget: refuse,
    },
    { enabled: true },
  );
  try {
    await instance.activate({ load: () => pkg });
  } catch (error) {
    await core.instances.unregister(instance);
    throw error;
  }
  if (earlier) await core.instances.unregister(earlier);
  return instance;
}
