import { TenonError } from "@tenon/contract/error";
import { sha256 } from "../archive/digest.ts";
import { type Asset, type AssetFile, type GitHubRelease, isStub, type Repository } from "../github/repository.ts";
import { versionExists } from "./stamp.ts";

/** Another run changed the release under us, or an upload went wrong: read it again and carry on from there. */
export function unsettled(message: string): TenonError {
  return new TenonError("release_unsettled", message, { fix: "Run the same command again: it carries on from here." });
}

/** Brings a release's assets in line with `files`, whatever an earlier or a racing run has left there. */
export class AssetSync {
  /** Whether this run has uploaded anything. */
  uploaded = false;
  readonly #repository: Repository;
  readonly #files: AssetFile[];
  readonly #archive: string;
  readonly #digests = new Map<number, string>();
  readonly #stubsSeen = new Set<number>();

  constructor(repository: Repository, files: AssetFile[], archive: string) {
    this.#repository = repository;
    this.#archive = archive;
    // The archive goes last, so that whoever finds it also finds its sidecar.
    this.#files = files.toSorted((a, b) => Number(a.name === archive) - Number(b.name === archive));
  }

  /** Changes nothing. Throws if the release cannot take these files; else gives those that it lacks. */
  async check(release: GitHubRelease, assets: Asset[]): Promise<AssetFile[]> {
    const rival = assets.find(({ name }) => name.endsWith(".tar.gz") && name !== this.#archive);
    if (rival) {
      const message = `The release ${release.tag_name} already holds ${rival.name}, and installers need exactly one .tar.gz.`;
      throw new TenonError("release_taken", message, { fix: "Publish under another tag." });
    }
    const lacking: AssetFile[] = [];
    for (const file of this.#files) {
      const whole = assets.filter((asset) => asset.name === file.name && !isStub(asset));
      if (await this.#firstMatch(whole, file)) continue;
      if (whole.length > 0 && !release.draft) {
        throw versionExists(`${release.tag_name} is already published in ${this.#repository.name}, with other bytes.`);
      }
      lacking.push(file);
    }
    if (lacking.length > 0 && release.immutable && !release.draft) {
      const names = lacking.map(({ name }) => name).join(", ");
      throw new TenonError("release_immutable", `The release ${release.tag_name} is immutable and lacks ${names}.`, {
        fix: "Publish under a new tag, and let tenon create the release.",
      });
    }
    return lacking;
  }

  /** Ends once a fresh listing shows each file exactly once, with the right bytes. */
  async run(release: GitHubRelease): Promise<void> {
    let assets = await this.#repository.assets(release);
    const lacking = await this.check(release, assets);
    await this.#deleteSurplus(release, assets);
    for (const file of lacking) {
      this.#repository.api.report(`Uploading ${file.name} (${Math.ceil(file.bytes.length / 1024)} KiB)`);
      const { name } = await this.#repository.upload(release, file);
      this.uploaded = true;
      if (name !== file.name) {
        throw new TenonError("asset_renamed", `The server renamed ${file.name} to ${name}, where no installer looks.`, {
          fix: "Use only letters, digits, dots and dashes in the tag.",
        });
      }
    }
    assets = await this.#repository.assets(release);
    for (const file of this.#files) {
      const named = assets.filter(({ name }) => name === file.name);
      if (named.length !== 1 || !(await this.#firstMatch(named, file)))
        throw unsettled(`${file.name} is not whole yet.`);
    }
  }

  /** Stubs, wrong bytes, and the duplicates that Gitea allows. Racing runs agree on which copy stays: the oldest. */
  async #deleteSurplus(release: GitHubRelease, assets: Asset[]): Promise<void> {
    const surplus: Asset[] = [];
    for (const file of this.#files) {
      const named = assets.filter(({ name }) => name === file.name);
      const kept = await this.#firstMatch(named, file);
      surplus.push(...named.filter((asset) => asset !== kept));
    }
    // A stub may be another run's upload in progress, so it goes only when it has outlasted a pause.
    const fresh = surplus.filter((asset) => isStub(asset) && !this.#stubsSeen.has(asset.id));
    for (const { id } of fresh) this.#stubsSeen.add(id);
    if (fresh[0]) throw unsettled(`${fresh[0].name} is only partly uploaded.`);
    for (const asset of surplus) await this.#repository.deleteAsset(release, asset);
  }

  async #firstMatch(assets: Asset[], file: AssetFile): Promise<Asset | undefined> {
    for (const asset of assets.toSorted((a, b) => a.id - b.id)) {
      if (isStub(asset) || asset.size !== file.bytes.length) continue;
      if ((await this.#digestOf(asset)) === sha256(file.bytes)) return asset;
    }
    return undefined;
  }

  async #digestOf(asset: Asset): Promise<string> {
    if (asset.digest?.startsWith("sha256:")) return asset.digest.slice("sha256:".length);
    const digest = this.#digests.get(asset.id) ?? sha256(await this.#repository.download(asset));
    this.#digests.set(asset.id, digest);
    return digest;
  }
}
