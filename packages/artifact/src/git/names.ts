import { TenonError } from "@tenon/contract/error";

/** git's rules for the name of a branch or a tag, and no leading dash, which would read as a flag. */
export function isRefName(name: string): boolean {
  return name !== "@" && !/^$|^[-./]|[./]$|\.\.|\/[/.]|@\{|\.lock(\/|$)|[\p{Cc} ~^:?*[\\]/u.test(name);
}

const WITH_PASSWORD = /^[a-z+]+:\/\/[^/]*:[^/]*@/i;
// GitHub and Gitea also take a token in place of the user's name.
const WITH_TOKEN = /^https?:\/\/(gh[pousr]_|github_pat_|glpat-|[0-9a-f]{40})[^/]*@/i;

/** An address is recorded and shown, so it may hold no password. */
export function checkGitUrl(url: string): void {
  if (WITH_PASSWORD.test(url) || WITH_TOKEN.test(url)) {
    throw new TenonError("invalid_source", "The git address holds a password or a token.", {
      fix: "Leave it out, and give git a credential helper or an SSH key, or set GITHUB_TOKEN.",
    });
  }
  if (url === "" || url.startsWith("-")) {
    throw new TenonError("invalid_source", `"${url}" is not a git address.`, {
      fix: "Write it as git does, such as https://example.com/acme/hello.git.",
    });
  }
}

/** Whether git would take `url` for a path on this machine. */
export function isLocalPath(url: string): boolean {
  return !/^[^/\\]{2,}:/.test(url);
}
