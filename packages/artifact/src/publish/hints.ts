import type { GenerationManifest } from "@tenon/contract/generation";
import type { Published } from "@tenon/formats/format";
import { publishedHints } from "@tenon/formats/hosts/hints";
import { shellWord } from "@tenon/formats/hosts/shell";

export interface InstallHints {
  /** What a user of each host types. */
  install: { host: string; command: string }[];
  /** The hosts that get no command without a branch. */
  needs_branch: string[];
}

export function hintsFor(
  manifest: GenerationManifest | undefined,
  release: NonNullable<Published["release"]>,
  git: Published["git"],
): InstallHints {
  const hintsWith = (place: Published["git"]): InstallHints["install"] =>
    (manifest ? publishedHints(manifest, { release, git: place }) : []).map(({ title, hint }) => ({
      host: title,
      command: hint,
    }));
  const hints = hintsWith(git);
  const possible = hintsWith({ url: release.repositoryUrl, branch: "release" }).map(({ host }) => host);
  return {
    install: [
      { host: "tenon", command: `tenon install ${shellWord(`github:${release.repository}@${release.tag}`)}` },
      ...hints,
    ],
    needs_branch: possible.filter((host) => !hints.some((hint) => hint.host === host)),
  };
}
