import { posix } from "node:path";
import type { Host } from "../host.ts";
import type { Scope } from "../tools/tools.ts";
import type { HostedSkill } from "./hosted-skill.ts";
import { READ_RESOURCE } from "./read-resource.ts";

/** Skills are live as soon as their instance has been woken, before any of its servers has started. */
export function skillsOf({ core, plugins }: Host, scope: Scope): HostedSkill[] {
  const { workspace, agent } = scope;
  const readers = core.tools.list(scope).filter(({ name }) => name === READ_RESOURCE);
  return core.instances.visible(workspace).flatMap((instance) => {
    const { name: extension, livePkg } = instance;
    const plugin = plugins.of(instance);
    if (!livePkg || (agent !== undefined && plugin?.allows(agent) === false)) return [];
    const reader = plugin && readers.find((tool) => tool.extension === extension);
    return livePkg.skills.map(({ name, description, path, text }) => {
      const folder = posix.dirname(path);
      const note = reader
        ? `To read a file that this skill mentions, call the tool ${reader.id} with its path, such as ${folder}/references/<file>.`
        : `This skill's files are in ${posix.join(livePkg.root, folder)}.`;
      return { name: `${extension}:${name}`, description, extension, text: `${text.trimEnd()}\n\n---\n${note}\n` };
    });
  });
}
