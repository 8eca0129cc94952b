import { TenonError } from "@tenon/contract/error";
import { SIDECAR_BYTES, SIDECAR_SUFFIX } from "../archive/digest.ts";
import { checkPackedSize } from "../archive/entries.ts";
import { Api } from "../github/api.ts";
import { endpointOf, type RemoteOptions } from "../github/endpoint.ts";
import { type Asset, type GitHubRelease, isStub, Repository } from "../github/repository.ts";
import { stampIn } from "../publish/stamp.ts";
import { findRelease } from "./releases.ts";
import type { PackageSource } from "./source.ts";

type GitHubSource = PackageSource & { kind: "github" };

export interface Archive {
  name: string;
  bytes: Buffer;
  /** What its digest is said to be, by who says so. */
  claims: Record<string, string | undefined>;
  tag?: string;
  /** The extension that tenon published in it. */
  holds?: string;
}

export async function downloadRelease(
  source: GitHubSource,
  options: RemoteOptions & { name?: string },
): Promise<Archive> {
  const endpoint = endpointOf(options.env);
  // The token in the environment is for the server in the environment, and a namesake there is another package.
  if (endpoint.api !== source.api) {
    throw new TenonError("source_changed", `${source.repository} came from ${source.api}, not ${endpoint.api}.`, {
      fix: `Set GITHUB_API_URL to ${source.api}.`,
    });
  }
  const repository = new Repository(new Api(endpoint, options), source.repository);
  const release = await findRelease(repository, source.ref, source.plugin ?? options.name);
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
  return { name: asset.name, bytes, claims, tag: release.tag_name, holds: stampIn(release.body)?.name };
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
