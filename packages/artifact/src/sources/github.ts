import { TenonError } from "@tenon/contract/error";
import { SIDECAR_BYTES, SIDECAR_SUFFIX } from "../archive/digest.ts";
import { checkPackedSize } from "../archive/entries.ts";
import { Api } from "../github/api.ts";
import { endpointOf, type RemoteOptions } from "../github/endpoint.ts";
import { type Asset, type GitHubRelease, isStub, Repository } from "../github/repository.ts";
import type { PackageSource } from "./source.ts";

type GitHubSource = PackageSource & { kind: "github" };

export interface Archive {
  name: string;
  bytes: Buffer;
  /** What its digest is said to be, by who says so. */
  claims: Record<string, string | undefined>;
  tag?: string;
}

export async function downloadRelease(source: GitHubSource, options: RemoteOptions): Promise<Archive> {
  const endpoint = endpointOf(options.env);
  // The token in the environment is for the server in the environment, and a namesake there is another package.
  if (endpoint.api !== source.api) {
    throw new TenonError("source_changed", `${source.repository} came from ${source.api}, not ${endpoint.api}.`, {
      fix: `Set GITHUB_API_URL to ${source.api}.`,
    });
  }
  const repository = new Repository(new Api(endpoint, options), source.repository);
  const release = await findRelease(repository, source.ref);
  const asset = chooseAsset(release, source);
  checkPackedSize(asset.name, asset.size);
  repository.api.report(`Downloading ${asset.name} from ${source.repository} ${release.tag_name}`);
  const bytes = await repository.download(asset);
  if (bytes.length < asset.size) {
    throw new TenonError(
      "download_truncated",
      `Only ${bytes.length} of the ${asset.size} bytes of ${asset.name} came.`,
      {
        fix: "Run the same command again.",
      },
    );
  }
  const sidecar = release.assets.find(({ name }) => name === asset.name + SIDECAR_SUFFIX);
  const claims = {
    ...(sidecar && { [sidecar.name]: (await repository.download(sidecar)).toString("utf8", 0, SIDECAR_BYTES) }),
    "the release": asset.digest?.startsWith("sha256:") ? asset.digest : undefined,
  };
  return { name: asset.name, bytes, claims, tag: release.tag_name };
}

async function findRelease(repository: Repository, tag: string | undefined): Promise<GitHubRelease> {
  const places = tag === undefined ? ["latest"] : [tag, `v${tag}`].map((name) => `tags/${encodeURIComponent(name)}`);
  for (const place of places) {
    const release = await repository.release(place);
    // Gitea also finds a draft by its tag.
    if (release && !release.draft) return release;
  }
  // This fails, and says why, if it is the repository that cannot be found.
  const tags = (await repository.releases()).filter(({ draft }) => !draft).map(({ tag_name }) => tag_name);
  throw new TenonError("release_not_found", `${repository.name} has no published release${tag ? ` ${tag}` : ""}.`, {
    fix:
      tags.length > 0
        ? `Name one of its tags after an @: ${tags.slice(0, 10).join(", ")}.`
        : `If the repository itself is the package, install git:${repository.api.endpoint.web}/${repository.name}.git.`,
  });
}

/** Never the archive of the source that GitHub adds to each release: it is not what the author built. */
function chooseAsset({ assets: all, tag_name }: GitHubRelease, { asset: wanted, repository }: GitHubSource): Asset {
  const assets = all.filter((asset) => !isStub(asset));
  const rules = wanted
    ? [(name: string) => name === wanted]
    : [/\.(tar\.gz|tgz)$/, /\.(zip|mcpb)$/].map((ending) => (name: string) => ending.test(name));
  const [only, ...others] =
    rules.map((rule) => assets.filter(({ name }) => rule(name))).find(({ length }) => length) ?? [];
  if (only && others.length === 0) return only;
  const problem = wanted ? `no asset ${wanted}` : only ? "several archives" : "no archive among its assets";
  throw new TenonError("asset_not_found", `The release ${tag_name} of ${repository} has ${problem}.`, {
    fix:
      assets.length > 0
        ? `Choose with --asset: ${assets.map(({ name }) => name).join(", ")}.`
        : "Ask its author to run `tenon publish`. If the repository itself is the package, install it as git:<url>.",
  });
}
