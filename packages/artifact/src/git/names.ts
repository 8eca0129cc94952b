import { TenonError } from "@tenon/contract/error";

/** git's rules for the name of a branch or a tag, and no leading dash, which would read as a flag. */
export function isRefName(name: string): boolean {
  return name !== "@" && !/^$|^[-./]|[./]$|\.\.|\/[/.]|@\{|\.lock(\/|$)|[\p{Cc} ~^:?*[\\]/u.test(name);
}

/** An address is recorded and shown, so it may hold no password. */
export function checkGitUrl(url: string): void {
  if (/^[a-z+]+:\/\/[^/]*:[^/]*@/i.test(url)) {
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
