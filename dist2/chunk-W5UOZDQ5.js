import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  gathered
} from "./chunk-GZWGIXGE.js";
import {
  discard
} from "./chunk-SWDUBROD.js";
import {
  TenonError,
  codeOf,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/artifact/src/github/endpoint.ts
init_always_loaded();
init_error();
function endpointOf(env) {
  const api = (env.GITHUB_API_URL?.trim() || "https://api.github.com").replace(/\/+$/, "");
  const url = URL.canParse(api) ? new URL(api) : void 0;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new TenonError("invalid_api_url", "GITHUB_API_URL is not a plain http or https address.", {
      fix: "Set it to the API's root, such as https://github.example.com/api/v3, or unset it."
    });
  }
  const token = env.GITHUB_TOKEN?.trim() || env.GH_TOKEN?.trim() || void 0;
  if (token && /[^\x21-\x7e]/.test(token)) {
    throw new TenonError("invalid_token", "The GitHub token holds a space, a line break or another stray character.", {
      fix: "Set GITHUB_TOKEN to the token alone."
    });
  }
  const web = `${url.protocol}//${url.host.replace(/^api\./, "")}${url.pathname.replace(/\/(api\/v\d+)?$/, "")}`;
  return { api, web, token };
}
function isUploadHost(endpoint, url) {
  const { protocol, hostname } = new URL(endpoint.api);
  return url.protocol === protocol && [hostname, `uploads.${hostname.replace(/^api\./, "")}`].includes(url.hostname);
}
function withoutToken({ token }, text) {
  return token ? text.replaceAll(token, "[token]") : text;
}

// packages/artifact/src/git.ts
init_always_loaded();
init_error();
import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|NAMESPACE|\w*OBJECT_DIRECTOR\w+|TRACE\w*|CURL_VERBOSE)$/;
var AS_CLONED = "* -filter -export-subst -export-ignore\n";
var VERBATIM = "* -text -eol -ident -working-tree-encoding\n";
var SETTINGS = { "gc.auto": "0", "core.autocrlf": "false", "core.eol": "lf", "core.attributesFile": "" };
var ScratchRepository = class _ScratchRepository {
  url;
  #dir;
  #env;
  static async with(url, env, use) {
    const dir = mkdtempSync(join(tmpdir(), "tenon-git-"));
    try {
      const git = new _ScratchRepository(url, dir, env);
      await git.run(["init", "--quiet", "--bare", "--template="]);
      mkdirSync(join(dir, "info"), { recursive: true });
      return await use(git);
    } finally {
      discard(dir);
    }
  }
  constructor(url, dir, env) {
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
      LC_ALL: "C"
    };
  }
  /** Whether files come out as a commit's .gitattributes ask. The user's own git settings never count. */
  convertLineEndings(asAsked) {
    writeFileSync(join(this.#dir, "info", "attributes"), AS_CLONED + (asAsked ? "" : VERBATIM));
  }
  async run(args, input) {
    const { child, done } = this.start(args);
    child.stdin.end(input);
    const [output] = await Promise.all([this.#textOf(child.stdout), done]);
    return output.trim();
  }
  /** `done` rejects with git's own words when it fails. */
  start(args) {
    const child = spawn("git", args, { cwd: this.#dir, env: this.#env });
    child.stdin.on("error", () => {
    });
    const exit = new Promise((resolve, reject) => child.on("error", reject).on("close", resolve));
    const done = Promise.all([this.#textOf(child.stderr), exit]).then(
      ([complaint, code]) => {
        if (code === 0) return;
        const said = withoutToken(endpointOf(this.#env), complaint.trim());
        throw new TenonError("git_failed", `git ${args[0]} failed for ${this.url}: ${said}`, {
          fix: "Check the address, the ref and the subfolder. For a private repository, give git a credential helper or an SSH key, or set GITHUB_TOKEN."
        });
      },
      (error) => {
        if (codeOf(error) !== "ENOENT") throw error;
        throw new TenonError("git_missing", "git is not on PATH.", { fix: "Install git 2.33 or later." });
      }
    );
    return { child, done };
  }
  async #textOf(output) {
    return (await gathered(`What git says of ${this.url}`, output)).toString();
  }
};
function tokenConfig(url, env) {
  const { web, token } = endpointOf(env);
  const { origin } = new URL(web);
  if (!token || !URL.canParse(url) || new URL(url).origin !== origin) return {};
  return {
    [`http.${origin}/.extraHeader`]: `Authorization: Basic ${btoa(`x-access-token:${token}`)}`,
    [`http.${url}.followRedirects`]: "false"
  };
}
function configVariables(env, config) {
  let count = Number(env.GIT_CONFIG_COUNT) || 0;
  const variables = {};
  for (const [key, value] of Object.entries(config)) {
    variables[`GIT_CONFIG_KEY_${count}`] = key;
    variables[`GIT_CONFIG_VALUE_${count++}`] = value;
  }
  return { ...variables, GIT_CONFIG_COUNT: String(count) };
}
function isRefName(name) {
  return name !== "@" && !/^$|^[-./]|[./]$|\.\.|\/[/.]|@\{|\.lock(\/|$)|[\p{Cc} ~^:?*[\\]/u.test(name);
}
var WITH_PASSWORD = /^[a-z+]+:\/\/[^/]*:[^/]*@/i;
var WITH_TOKEN = /^https?:\/\/(gh[pousr]_|github_pat_|glpat-|[0-9a-f]{40})[^/]*@/i;
function checkGitUrl(url) {
  if (WITH_PASSWORD.test(url) || WITH_TOKEN.test(url)) {
    throw new TenonError("invalid_source", "The git address holds a password or a token.", {
      fix: "Leave it out, and give git a credential helper or an SSH key, or set GITHUB_TOKEN."
    });
  }
  if (url === "" || url.startsWith("-")) {
    throw new TenonError("invalid_source", `"${url}" is not a git address.`, {
      fix: "Write it as git does, such as https://example.com/acme/hello.git."
    });
  }
}
function isLocalPath(url) {
  return !/^[^/\\]{2,}:/.test(url);
}

// packages/artifact/src/archive/digest.ts
init_always_loaded();
init_error();
import { createHash } from "node:crypto";
var SIDECAR_SUFFIX = ".sha256";
var SIDECAR_BYTES = 4096;
function sha256(bytes) {
  return createHash("sha256").update(bytes).digest("hex");
}
function sidecarText(name, digest) {
  return `${digest}  ${name}
`;
}
function parseDigest(text, where) {
  const digest = /^\s*(?:sha256:)?([0-9a-f]{64})(?:\s|$)/i.exec(text)?.[1];
  if (digest) return digest.toLowerCase();
  throw new TenonError("digest_invalid", `${where} does not start with a SHA-256 digest.`, {
    fix: "It must be 64 hex digits, as `sha256sum` prints them."
  });
}
function checkDigest(name, actual, claims) {
  const made = Object.entries(claims).filter((claim) => claim[1] !== void 0);
  for (const [where, text] of made) {
    const expected = parseDigest(text, where);
    if (expected === actual) continue;
    throw new TenonError(
      "digest_mismatch",
      `${name} has the SHA-256 digest ${actual}, but ${where} says ${expected}.`,
      {
        fix: "Fetch it again. If it still differs, it is not the file that was published: tell its author.",
        details: { expected_sha256: expected, actual_sha256: actual }
      }
    );
  }
  return made.length > 0;
}

export {
  endpointOf,
  isUploadHost,
  withoutToken,
  ScratchRepository,
  isRefName,
  checkGitUrl,
  isLocalPath,
  SIDECAR_SUFFIX,
  SIDECAR_BYTES,
  sha256,
  sidecarText,
  checkDigest
};
