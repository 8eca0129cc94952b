// Joins what a project's manifests declare to what its program does.
import type { Description } from "@tenon/contract/description";
import type { GenerationManifest, Program } from "@tenon/contract/generation";
import type { Issue } from "@tenon/contract/issue";
import { fieldsIn, textIn } from "@tenon/contract/loose";
import type { Server } from "@tenon/contract/package";
import type { Project } from "@tenon/formats/project/read";
import { packageJsonIn } from "../bundle/packages.ts";
import { identityFrom } from "../toolchains/foreign/identity.ts";

type Declared = Description & Pick<GenerationManifest, "scriptHooks">;

/** The program's own word comes first. A server that the manifests declare in its place is taken out of `project`. */
export function joinPlugin(
  description: Description,
  program: Program | undefined,
  project: Project,
  dir: string,
): { declared: Declared; issues: Issue[] } {
  if (!project.isPlugin) return { declared: description, issues: [] };
  const taken = [...(program ? [description.name] : []), ...description.servers.map(({ name }) => name)];
  const isAdopted = program !== undefined && program.protocol !== "tenon";
  const replaced = project.servers.filter(
    (server) => taken.includes(server.name) || (isAdopted && startsProject(server, dir)),
  );
  project.servers = project.servers.filter((server) => !replaced.includes(server));
  for (const overlay of Object.values(project.overlays)) {
    overlay.settings = overlay.settings.filter((name) => !Object.hasOwn(description.settings, name));
    for (const { mcpServers } of Object.values(overlay.documents))
      for (const { name } of replaced) delete fieldsIn(mcpServers)?.[name];
  }
  const stated = Object.entries(description).filter(([, value]) => value !== undefined);
  const declared: Declared = {
    ...description,
    ...identityFrom(project.identities),
    ...Object.fromEntries(stated),
    servers: [...description.servers, ...project.servers],
    settings: { ...project.settings, ...description.settings },
    scriptHooks: project.hooks.length > 0 ? project.hooks : undefined,
  };
  return { declared, issues: replaced.map(({ name }) => replacement(name, project.sources.servers ?? ".")) };
}

/** From the project's own files, or from the package that it is published as. */
function startsProject(server: Server, dir: string): boolean {
  if (server.transport !== "stdio") return false;
  const name = textIn(packageJsonIn(dir).name);
  return [server.command, ...server.args].some(
    (word) => word.includes("${PLUGIN_ROOT}") || word.replace(/(?<=.)@.*/, "") === name,
  );
}

function replacement(server: string, path: string): Issue {
  const message = `The project's own program takes the place of the server "${server}", whose arguments are not used.`;
  const fix = "Remove the entry, or give it another name if it is another server.";
  return { path, code: "server-replaced", severity: "warning", message, fix };
}
