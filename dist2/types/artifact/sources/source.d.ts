/** Where a package comes from. Paths are absolute, and `subdir` is the folder inside it, and `plugin` a marketplace's entry. */
export type PackageSource = {
    subdir?: string;
    plugin?: string;
} & ({
    kind: "folder" | "archive";
    path: string;
} | {
    kind: "github";
    api: string;
    repository: string;
    ref?: string;
    asset?: string;
} | {
    kind: "git";
    url: string;
    ref?: string;
});
/** Where one version came from. */
export interface Provenance {
    source: PackageSource;
    tag?: string;
    commit?: string;
    asset?: string;
    digest_sha256?: string;
    /** Whether anyone stated a digest to check the archive against. */
    digest_verified?: boolean;
}
interface SourceContext {
    cwd: string;
    /** The root of the GitHub API. */
    api(): string;
    /** These three are for what the text leaves out. */
    ref?: string;
    asset?: string;
    subdir?: string;
}
export declare function parseSource(text: string, context: SourceContext): PackageSource;
/** As `install` takes it. */
export declare function sourceText(source: PackageSource): string;
/** Equal for two versions of one package, and different for a namesake from elsewhere. */
export declare function sourceIdentity(source: PackageSource): string;
/** Where to look for an update: a repository's latest release, the same git ref, or the same path; or else `ref`. */
export declare function newestOf({ source }: Provenance, ref: string | undefined): PackageSource;
/** By major, minor and patch, with a prerelease before its release. False when either is not such a version. */
export declare function isOlder(version: string, than: string): boolean;
export {};
