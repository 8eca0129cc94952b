import { spawn } from "node:child_process";
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { beforeAll, describe, expect, test } from "vitest";
import { git, helloProject, repositoryOf, userOf } from "../release/support.ts";
import { scratch } from "../support/files.ts";
import { GitHub } from "../support/github.ts";
import { newHost } from "./drivers.ts";
import { hostsWanted } from "./sandbox.ts";

/** git's own HTTP server, which is a CGI program, for the repositories in `root`. */
function gitServer(root) {
  return async (request, response) => {
    const [PATH_INFO, QUERY_STRING = ""] = request.url.split("?");
    const cgi = {
      PATH_INFO,
      QUERY_STRING,
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
    };
    const env = { ...cgi, PATH: process.env.PATH, GIT_PROJECT_ROOT: root, GIT_HTTP_EXPORT_ALL: "1" };
    const child = spawn("git", ["http-backend"], { env });
    request.pipe(child.stdin);
    const [output] = await Promise.all([buffer(child.stdout), once(child, "close")]);
    const end = output.indexOf("\r\n\r\n");
    const { Status = "200", ...headers } = Object.fromEntries(
      String(output.subarray(0, end))
        .split("\r\n")
        .map((line) => line.split(": ")),
    );
    response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(end + 4));
  };
}

describe.runIf(hostsWanted())("the command that publish prints for a branch", async () => {
  const root = scratch();
  const github = await GitHub.start({ cloneUrl: `${root}/hello.git` });
  const author = userOf(github, helloProject("0.1.0", { says: "from the branch" }));
  let published = {};

  beforeAll(async () => {
    git(root, "clone", "--bare", repositoryOf({ "README.md": "The source." }), "hello.git");
    published = await author.json(["publish", "--repository", "acme/hello", "--branch", "release"]);
  });

  test.each(["claude", "gemini", "codex"])("installs a working tool and skill into %s", async (id) => {
    const host = await newHost(id);
    const { command } = published.install.find((each) => each.command.startsWith(`${id} `));
    const typed = command.replace(root, await host.serve(gitServer(root)));
    await host.run(["sh", "-c", id === "gemini" ? `${typed} --consent` : typed]);
    const { seen } = await host.turn([{ tool: /greet$/, input: {} }], { allow: ["hello"] });
    expect(seen).toContain("from the branch");
    expect(seen).toContain("wave-back");
  });

  test("the .mcpb unpacks with its maker's tool, and its manifest is valid", async () => {
    const { assets } = await author.json(["pack"]);
    const host = await newHost("claude");
    await host.run(["mcpb", "unpack", assets.find((path) => path.endsWith(".mcpb")), "unpacked"]);
    expect((await host.run(["mcpb", "validate", "unpacked/manifest.json"])).stdout).toMatch(/passes/);
  });
});
