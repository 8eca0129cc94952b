import type { GenerationManifest } from "@tenon/contract/generation";
import { shellWord } from "@tenon/contract/shell";
import { selectHosts, selectTargets } from "../hosts/index.ts";
import type { Published, Target } from "../package/format.ts";

interface InstallHint {
  target: string;
  title: string;
  hint: string;
}

/** One line for each target: how to install the generation at `dir`, which is already quoted for a shell. */
export function installHints(manifest: GenerationManifest, dir: string): InstallHint[] {
  return hints(manifest, (target) => target.installHint(manifest, dir));
}

/** The same for a published generation. A host with no remote install of its own gets a clone of the branch. */
export function publishedHints(manifest: GenerationManifest, published: Published): InstallHint[] {
  const { git } = published;
  const clone = git && `git clone --branch ${shellWord(git.branch)} ${shellWord(git.url)} ${manifest.name}`;
  return hints(manifest, (target) => {
    const local = target.installHint(manifest, `./${manifest.name}`);
    return target.publishedHint?.(manifest, published) ?? (clone && local && `${clone} && ${local}`);
  });
}

function hints(manifest: GenerationManifest, hintOf: (target: Target) => string | undefined): InstallHint[] {
  return selectTargets(manifest.targets).flatMap((target) => {
    const hint = hintOf(target);
    const title = selectHosts([target.id]).map((host) => host.title);
    return hint ? [{ target: target.id, title: title.join(", "), hint }] : [];
  });
}
