import { existsSync } from "node:fs";
import { join } from "node:path";
import type { GenerationManifest } from "@tenon/contract/generation";
import { shellWord } from "@tenon/contract/shell";
import { selectHosts, selectTargets } from "../hosts/index.ts";
import type { Published, Target } from "../package/format.ts";
import { leftOut } from "../portability/left-out.ts";

export interface InstallHint {
  target: string;
  title: string;
  hint: string;
  /** What the extension has that this target's hosts do not get. */
  leftOut: string[];
}

/** One line for each target: how to install the generation at `dir`. `shownAs` stands for it in the commands. */
export function installHints(
  manifest: GenerationManifest,
  dir: string,
  shownAs: string = shellWord(dir),
): InstallHint[] {
  const hasSkills = existsSync(join(dir, "skills"));
  return hints(manifest, hasSkills, (target) => target.installHint(manifest, shownAs));
}

/** The same for a published generation. A host with no remote install of its own gets a clone of the branch. */
export function publishedHints(manifest: GenerationManifest, published: Published): InstallHint[] {
  const { git } = published;
  const clone = git && `git clone --branch ${shellWord(git.branch)} ${shellWord(git.url)} ${manifest.name}`;
  return hints(manifest, false, (target) => {
    const local = target.installHint(manifest, `./${manifest.name}`);
    return target.publishedHint?.(manifest, published) ?? (clone && local && `${clone} && ${local}`);
  });
}

function hints(
  manifest: GenerationManifest,
  hasSkills: boolean,
  hintOf: (target: Target) => string | undefined,
): InstallHint[] {
  return selectTargets(manifest.targets).flatMap((target) => {
    const hint = hintOf(target);
    const lost = new Set(selectHosts([target.id]).flatMap((host) => leftOut(manifest, hasSkills, host)));
    return hint
      ? [
          {
            target: target.id,
            title: selectHosts([target.id])
              .map(({ title }) => title)
              .join(", "),
            hint,
            leftOut: [...lost],
          },
        ]
      : [];
  });
}
