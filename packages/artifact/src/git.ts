import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { codeOf, TenonError } from "@tenon/contract/error";
import type { Variables } from "@tenon/contract/variables";
import { gathered } from "./archive/entries.ts";
import { discard } from "./generation.ts";
import { endpointOf, withoutToken } from "./github/endpoint.ts";

// Set when tenon is run from a git hook, and would turn these commands on the user's own repository.
const REPOSITORY_VARIABLES =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|NAMESPACE|\w*OBJECT_DIRECTOR\w+|TRACE\w*|CURL_VERBOSE)$/;
// These outrank a repository's own .gitattributes: no filter runs, and nothing that a clone has is left out.
const AS_CLONED = "* -filter -export-subst -export-ignore\n";
const VERBATIM = "* -text -eol -ident -working-tree-encoding\n";
const SETTINGS = { "gc.auto": "0", "core.autocrlf": "false", "core.eol": "lf", "core.attributesFile": "" };

/** A throwaway bare repository that speaks to one remote. It checks nothing out, so no hook or filter runs. */
export class ScratchRepository {
  readonly url: string;
  readonly #dir: string;
  readonly #env: Variables;

  static async with<T>(url: string, env: Variables, use: (git: ScratchRepository) => Promise<T>): Promise<T> {
    const dir = mkdtempSync(join(tmpdir(), "tenon-git-"));
    try {
      const git = new ScratchRepository(url, dir, env);
      await git.run(["init", "--quiet", "--bare", "--template="]);
      mkdirSync(join(dir, "info"), { recursive: true });
      return await use(git);
    } finally {
      discard(dir);
    }
  }

  private constructor(url: string, dir: string, env: Variables) {
    this.url = url;
    this.#dir = dir;
    this.#env = {
      ...Object.fromEntries(Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLES.test(name))),
      ...configVariables(env, { "core.hooksPath": join(dir, "hooks"), ...SETTINGS, ...tokenConfig(url, env) }),
      GIT_DIR: dir,
      GIT_ATTR_NOSYSTEM: "1",
      GIT_ALLOW_PROTOCOL: "https:http:ssh:git:file",
      GIT_TERMINAL_PROMPT: "0",
      GIT_HTTP_LOW_SPEED_LIMIT: "1",
      GIT_HTTP_LOW_SPEED_TIME: "60",
      LC_ALL: "C",
    };
  }

  /** Whether files come out as a commit's .gitattributes ask. The user's own git settings never count. */
  convertLineEndings(asAsked: boolean): void {
    writeFileSync(join(this.#dir, "info", "attributes"), AS_CLONED + (asAsked ? "" : VERBATIM));
  }

  async run(args: string[], input?: Uint8Array): Promise<string> {
    const { child, done } = this.start(args);
    child.stdin.end(input);
    const [output] = await Promise.all([this.#textOf(child.stdout), done]);
    return output.trim();
  }

  /** `done` rejects with git's own words when it fails. */
  start(args: string[]): { child: ChildProcessWithoutNullStreams; done: Promise<void> } {
    const child = spawn("git", args, { cwd: this.#dir, env: this.#env });
    // Its exit code tells more than a broken pipe does.
    child.stdin.on("error", () => {});
    const exit = new Promise((resolve, reject) => child.on("error", reject).on("close", resolve));
    const done = Promise.all([this.#textOf(child.stderr), exit]).then(
      ([complaint, code]) => {
        if (code === 0) return;
        const said = withoutToken(endpointOf(this.#env), complaint.trim());
        throw new TenonError("git_failed", `git ${args[0]} failed for ${this.url}: ${said}`, {
          fix: "Check the address, the ref and the subfolder. For a private repository, give git a credential helper or an SSH key, or set GITHUB_TOKEN.",
        });
      },
      (error: unknown) => {
        if (codeOf(error) !== "ENOENT") throw error;
        throw new TenonError("git_missing", "git is not on PATH.", { fix: "Install git 2.33 or later." });
      },
    );
    return { child, done };
  }

  async #textOf(output: AsyncIterable<Buffer>): Promise<string> {
    return (await gathered(`What git says of ${this.url}`, output)).toString();
  }
}

/** The token is offered only to the API's own site. git would carry the header along a redirect, so none is followed. */
function tokenConfig(url: string, env: Variables): Record<string, string> {
  const { web, token } = endpointOf(env);
  const { origin } = new URL(web);
  if (!token || !URL.canParse(url) || new URL(url).origin !== origin) return {};
  return {
    [`http.${origin}/.extraHeader`]: `Authorization: Basic ${btoa(`x-access-token:${token}`)}`,
    [`http.${url}.followRedirects`]: "false",
  };
}

/** Settings go by the environment, since any user of the machine can read a command line. */
function configVariables(env: Variables, config: Record<string, string>): Variables {
  let count = Number(env.GIT_CONFIG_COUNT) || 0;
  const variables: Record<string, string> = {};
  for (const [key, value] of Object.entries(config)) {
    variables[`GIT_CONFIG_KEY_${count}`] = key;
    variables[`GIT_CONFIG_VALUE_${count++}`] = value;
  }
  return { ...variables, GIT_CONFIG_COUNT: String(count) };
}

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
