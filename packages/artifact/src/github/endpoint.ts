import { TenonError } from "@tenon/contract/error";
import type { Variables } from "@tenon/contract/variables";

/** Which GitHub to speak to, and as whom. */
export interface GitHubEndpoint {
  /** Has no trailing slash. */
  api: string;
  /** Where its pages and git repositories are. Has no trailing slash. */
  web: string;
  token?: string;
}

export function endpointOf(env: Variables): GitHubEndpoint {
  const api = (env.GITHUB_API_URL?.trim() || "https://api.github.com").replace(/\/+$/, "");
  const url = URL.canParse(api) ? new URL(api) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new TenonError("invalid_api_url", "GITHUB_API_URL is not a plain http or https address.", {
      fix: "Set it to the API's root, such as https://github.example.com/api/v3, or unset it.",
    });
  }
  const token = env.GITHUB_TOKEN?.trim() || env.GH_TOKEN?.trim() || undefined;
  // fetch would quote the whole value in its own error.
  if (token && /[^\x21-\x7e]/.test(token)) {
    throw new TenonError("invalid_token", "The GitHub token holds a space, a line break or another stray character.", {
      fix: "Set GITHUB_TOKEN to the token alone.",
    });
  }
  const web = `${url.protocol}//${url.host.replace(/^api\./, "")}${url.pathname.replace(/\/(api\/v\d+)?$/, "")}`;
  return { api, web, token };
}

/** Whether a release's `upload_url` is the API's own: on its host, or on the `uploads.` host beside it. */
export function isUploadHost(endpoint: GitHubEndpoint, url: URL): boolean {
  const { protocol, hostname } = new URL(endpoint.api);
  return url.protocol === protocol && [hostname, `uploads.${hostname.replace(/^api\./, "")}`].includes(url.hostname);
}

export function withoutToken({ token }: GitHubEndpoint, text: string): string {
  return token ? text.replaceAll(token, "[token]") : text;
}

/** What any work with GitHub or a git remote is given. */
export interface RemoteOptions {
  env: Variables;
  onProgress?(text: string): void;
}
