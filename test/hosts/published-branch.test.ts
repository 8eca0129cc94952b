import { spawn } from "node:child_process";
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { agentHosts } from "@tenon/formats/hosts/index";
import { beforeAll, describe, expect, test } from "vitest";
import { memberProject } from "../release/marketplace.ts";
import { git, helloProject, repositoryOf, userOf } from "../release/support.ts";
import { scratch } from "../support/files.ts";
import { GitHub } from "../support/github.ts";
import { extensionSource } from "../support/user.ts";
import { newHost } from "./drivers.ts";
import { hostsWanted, newSandbox } from "./sandbox.ts";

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

  test("a generation that its maker's tool packs still has the libraries of the other root", async () => {
    const host = await newHost("claude");
    host.write({
      "project/demo/src/index.ts": extensionSource(
        'tools: { say: tool({ description: "Says.", input: z.object({ word: z.string() }), run: ({ word }) => word }) }',
      ),
    });
    const { generation_dir } = JSON.parse((await host.run(["tenon", "build", "demo", "--json"])).stdout);
    await host.run(["mcpb", "pack", generation_dir, "packed.mcpb"]);
    await host.run(["mcpb", "unpack", "packed.mcpb", "unpacked"]);
    const call = ["tenon", "call", "say", "unpacked", "--input", '{"word":"whole"}'];
    expect((await host.run(call)).stdout).toContain("whole");
  });

  test("the .mcpb unpacks with its maker's tool, and its manifest is valid", async () => {
    const { assets } = await author.json(["pack"]);
    const host = await newHost("claude");
    await host.run(["mcpb", "unpack", assets.find((path) => path.endsWith(".mcpb")), "unpacked"]);
    expect((await host.run(["mcpb", "validate", "unpacked/manifest.json"])).stdout).toMatch(/passes/);
  });
});

describe.runIf(hostsWanted())("the commands that publish prints for a marketplace", async () => {
  const root = scratch();
  const remote = `${root}/tools.git`;
  const author = userOf(await GitHub.start({ cloneUrl: remote }));
  const published = [];

  beforeAll(async () => {
    git(root, "clone", "--bare", repositoryOf({ "README.md": "The source." }), "tools.git");
    for (const [name, version] of [
      ["notes", "1.0.0"],
      ["tasks", "1.0.0"],
      ["notes", "1.1.0"],
    ]) {
      author.write(memberProject(name, version));
      published.push(await author.json(["publish", name, "--repository", "acme/hello", "--marketplace", "team"]));
    }
  });

  async function userOn(id) {
    const host = await newHost(id);
    const origin = await host.serve(gitServer(root));
    return {
      /** With the branch as that publication left it. */
      type({ branch }, commands, more = "") {
        git(remote, "update-ref", "refs/heads/marketplace", branch.commit);
        const { command } = commands.find((each) => each.command.includes(`${id} `));
        return host.run(["sh", "-c", command.replace(root, origin) + more]);
      },
      async answers() {
        const steps = [/ask_notes$/, /ask_tasks$/].map((tool) => ({ tool, input: {} }));
        const { seen } = await host.turn(steps, { allow: ["notes", "tasks"] });
        return [...new Set(seen.match(/(notes|tasks) at [\d.]+/g))];
      },
    };
  }

  test.each(["claude", "codex", "copilot"])("%s adds it once, installs two extensions and updates one", async (id) => {
    const [notes, tasks, later] = published;
    const user = await userOn(id);
    await user.type(notes, notes.marketplace.add);
    await user.type(notes, notes.install);
    await user.type(tasks, tasks.install);
    expect(await user.answers()).toEqual(["notes at 1.0.0", "tasks at 1.0.0"]);
    await user.type(later, later.marketplace.update);
    expect(await user.answers()).toEqual(["notes at 1.1.0", "tasks at 1.0.0"]);
  });

  test("Claude Code's validator takes the catalogue", async () => {
    const sandbox = await newSandbox();
    git(sandbox.dir, "clone", "--branch=marketplace", remote, ".");
    const { stdout } = await sandbox.run([
      "claude",
      "plugin",
      "validate",
      "--strict",
      ".claude-plugin/marketplace.json",
    ]);
    expect(stdout).toContain("Validation passed");
  });

  test("gemini, which has no marketplaces, installs each from a clone", async () => {
    const user = await userOn("gemini");
    for (const each of published.slice(1)) await user.type(each, each.install, " --consent --skip-settings");
    expect(await user.answers()).toEqual(["notes at 1.1.0", "tasks at 1.0.0"]);
  });

  test.each(agentHosts.filter(({ marketplace }) => marketplace))("$id refuses its reserved names", async (each) => {
    const sandbox = await newSandbox();
    for (const name of each.marketplace.reserved) {
      sandbox.write({ [`${name}/.claude-plugin/marketplace.json`]: { name, owner: { name }, plugins: [] } });
      const { stdout } = await sandbox.run(["sh", "-c", `! ${each.id} plugin marketplace add ~/${name} 2>&1`]);
      expect(stdout).toMatch(/is reserved|is a reserved|is a default/);
    }
  });
});
