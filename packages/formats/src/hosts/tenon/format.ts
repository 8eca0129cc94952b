import { TenonError } from "@tenon/contract/error";
import { GENERATION_FILE, type GenerationManifest, type Program, platformProblem } from "@tenon/contract/generation";
import type { Command, Launch, LaunchContext, Package, Server } from "@tenon/contract/package";
import { INHERITED_VARIABLES } from "@tenon/contract/variables";
import { readSkills } from "../../components/skill.ts";
import { inherit, launchPlugin, layerEnv, programCommand, workingFolderOf } from "../../kit/launch.ts";
import type { Folder } from "../../package/folder.ts";
import type { Format } from "../../package/format.ts";
import { readPlacedBundles, readPlacedResources } from "../compozy/placement.ts";
import { eventHooksOf } from "./event-hooks.ts";
import { readGenerationManifest } from "./manifest.ts";

const ROOT = "${PLUGIN_ROOT}";
const REBUILD = "Build it on this machine, or install the release for this platform.";

/** A generation, as our own host reads it. */
export const tenonFormat: Format = {
  id: "tenon",
  root: "top",
  detect: (folder) => folder.has(GENERATION_FILE),
  read,
  launch,
};

function read(folder: Folder): Package | undefined {
  const manifest = readGenerationManifest(folder);
  if (!manifest) return undefined;
  const { name, version, description, settings, permissions, provides, publishes, program } = manifest;
  const misfit = misfitOf(program);
  if (misfit) folder.warn(GENERATION_FILE, "wrong-platform", misfit, REBUILD);
  return {
    ...{ root: folder.root, format: tenonFormat.id, name, version, description },
    ...{ settings, unread: [], needs: program?.needs, declared: manifest },
    servers: program ? [ownServer(name, program), ...manifest.servers] : manifest.servers,
    components: readSkills(folder),
    compozy: {
      permissions,
      provides,
      publishes,
      resources: readPlacedResources(folder),
      bundles: readPlacedBundles(folder),
    },
    hooks: eventHooksOf(manifest, ROOT),
  };
}

function ownServer(name: string, program: Program): Server {
  const { protocol } = program;
  return {
    name,
    transport: "stdio",
    protocol,
    cwd: workingFolderOf(program),
    ...programCommand(program, ROOT, tenonFormat.id),
  };
}

function misfitOf(program: Program | undefined): string | undefined {
  return program && platformProblem(program, { os: process.platform, cpu: process.arch });
}

/** Agent Plugins' rules, over a wider environment that holds the extension's settings. */
function launch(command: Command, pkg: Package, context: LaunchContext): Launch {
  const misfit = misfitOf((pkg.declared as GenerationManifest | undefined)?.program);
  if (misfit) throw new TenonError("wrong_platform", misfit, { fix: REBUILD });
  const base = layerEnv([
    inherit(context.env, INHERITED_VARIABLES),
    context.settings,
    { TENON_DATA_DIR: context.dataDir },
    context.workspace === undefined ? {} : { TENON_WORKSPACE: context.workspace },
  ]);
  return launchPlugin({ ...command, command: command.command.replace(`${ROOT}/`, "./") }, pkg.root, context, base);
}
