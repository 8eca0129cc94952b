import type { Variables } from "./../../contract/variables.js";
/** Which GitHub to speak to, and as whom. */
export interface GitHubEndpoint {
    /** Has no trailing slash. */
    api: string;
    /** Where its pages and git repositories are. Has no trailing slash. */
    web: string;
    token?: string;
}
export declare function endpointOf(env: Variables): GitHubEndpoint;
/** Whether a release's `upload_url` is the API's own: on its host, or on the `uploads.` host beside it. */
export declare function isUploadHost(endpoint: GitHubEndpoint, url: URL): boolean;
export declare function withoutToken({ token }: GitHubEndpoint, text: string): string;
/** What any work with GitHub or a git remote is given. */
export interface RemoteOptions {
    env: Variables;
    onProgress?(text: string): void;
}
