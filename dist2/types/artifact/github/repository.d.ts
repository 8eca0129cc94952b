import { type Api } from "./api.js";
/** The members that tenon reads, under GitHub's names. Gitea lacks the optional ones. */
export interface GitHubRelease {
    id: number;
    tag_name: string;
    target_commitish?: string;
    draft: boolean;
    prerelease: boolean;
    immutable?: boolean;
    body: string | null;
    html_url: string;
    upload_url: string;
    assets: Asset[];
}
export interface Asset {
    id: number;
    name: string;
    size: number;
    /** Anything but `uploaded` is the stub of an upload that failed or has not ended. */
    state?: string;
    digest?: string | null;
    url?: string;
    browser_download_url: string;
}
interface ReleaseFields {
    /** Sent with every change, since a draft that is edited without it loses its tag. */
    tag_name: string;
    target_commitish?: string;
    name?: string;
    body?: string;
    draft?: boolean;
    prerelease?: boolean;
    make_latest?: "false";
}
export interface AssetFile {
    name: string;
    bytes: Uint8Array;
}
export declare function isRepositoryName(text: string): boolean;
export declare function isStub(asset: Asset): boolean;
/** The release endpoints of one `owner/repo`. */
export declare class Repository {
    #private;
    readonly api: Api;
    readonly name: string;
    constructor(api: Api, name: string);
    fact(key: "clone_url" | "default_branch"): Promise<string>;
    /** The only way to find a draft, which has no tag yet. */
    releases(): Promise<GitHubRelease[]>;
    /** `which` is an id, `latest` or `tags/<tag>`. */
    release(which: number | string): Promise<GitHubRelease | undefined>;
    create(fields: ReleaseFields): Promise<GitHubRelease>;
    edit({ id }: GitHubRelease, fields: ReleaseFields): Promise<GitHubRelease>;
    /** Looks first, because another run may have published it since it was listed. */
    deleteDraft({ id }: GitHubRelease): Promise<void>;
    assets({ id }: GitHubRelease): Promise<Asset[]>;
    upload(release: GitHubRelease, { name, bytes }: AssetFile): Promise<Asset>;
    deleteAsset(release: GitHubRelease, asset: Asset): Promise<void>;
    /** Through the API where it can be, since only that address takes a token for a private repository. */
    download(asset: Asset): Promise<Buffer>;
}
export {};
