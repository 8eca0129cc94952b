// A team's whole way: a monorepo, a marketplace on Gitea, a lock, a fresh clone, and two real agents.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { stageAgent } from "@tenon/build/try/rig/agent";
import { describe, expect, test } from "vitest";
import { startGitea } from "../release/gitea.ts";
import { commitAll, git, userOf } from "../release/support.ts";
import { layOutMonorepo, SHARED_SOURCE } from "../support/monorepo.ts";
import { wanted } from "../support/needs.ts";
import { newUser, registryVariables, start } from "../support/user.ts";
import { drivers } from "./drivers.ts";
import { hostsWanted, newSandbox } from "./sandbox.ts";

const NAMES = ["notes", "tasks"];

async function npm({ dir, env }, ...args) {
  const options = { input: "", cwd: dir, env: { ...registryVariables(), ...env, NO_COLOR: "1" } };
  const { code, stdout, stderr } = await start("npm", args, options).exited;
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

/** An empty home with the agents, from which Gitea is the only server to be reached. */
async function machineFor(gitea, cwd) {
  const sandbox = await newSandbox();
  const origin = await sandbox.serve(async ({ url, headers: { authorization = "" } }, response) => {
    const answer = await fetch(gitea.origin + url, { headers: { authorization } });
    const isJson = answer.headers.get("content-type")?.includes("json");
    const body = isJson ? (await answer.text()).replaceAll(gitea.origin, origin) : await answer.arrayBuffer();
    response.writeHead(answer.status).end(Buffer.from(body));
  });
  const env = { ...gitea.env, GITHUB_API_URL: `${origin}/api/v1` };
  async function tenon(...args) {
    const { code, stdout } = await sandbox.start(["tenon", ...args, "--json"], { input: "", env, cwd }).exited;
    return { code, data: JSON.parse(stdout) };
  }
  return { sandbox, tenon };
}

async function replaceAsset(gitea, tag, file) {
  const { id, assets } = await gitea.api("GET", `/repos/acme/tools/releases/tags/${tag}`);
  const url = `${gitea.env.GITHUB_API_URL}/repos/acme/tools/releases/${id}/assets`;
  const headers = { authorization: `Bearer ${gitea.env.GITHUB_TOKEN}` };
  const old = assets.find(({ name }) => name === basename(file));
  expect((await fetch(`${url}/${old.id}`, { method: "DELETE", headers })).ok).toBe(true);
  const body = new FormData();
  body.set("attachment", new Blob([readFileSync(file)]), old.name);
  expect((await fetch(url, { method: "POST", headers, body })).ok).toBe(true);
}

describe.runIf(hostsWanted() && wanted("release", "Gitea and git"))("a team", () => {
  test("gets the published bytes in two agents with one command, and no others", { timeout: 900_000 }, async () => {
    const gitea = await startGitea();
    await gitea.api("POST", "/user/repos", { name: "tools", private: true });
    const remote = `${gitea.origin}/acme/tools.git`;
    const asUser = ["-c", `http.extraHeader=Authorization: token ${gitea.env.GITHUB_TOKEN}`];
    const author = await layOutMonorepo(userOf(gitea));
    const push = () => {
      commitAll(author.dir);
      git(author.dir, ...asUser, "push", remote, "main");
    };
    await npm(author, "install");
    git(author.dir, "init", "--initial-branch=main");
    push();
    // Gitea notes a first push a moment after it has answered.
    await expect.poll(async () => (await gitea.api("GET", "/repos/acme/tools")).empty).toBe(false);

    const own = await machineFor(gitea, author.dir);
    const hashes = [];
    for (const name of NAMES) {
      const where = ["--repository", "acme/tools", "--marketplace", "acme"];
      hashes.push((await author.json(["publish", `extensions/${name}`, ...where])).generation_hash);
      const into = ["--into", "claude,codex", "--save", "--yes"];
      expect(await own.tenon("install", "github:acme/tools", "--plugin", name, ...into)).toMatchObject({ code: 0 });
    }
    push();

    const mate = newUser();
    git(mate.dir, ...asUser, "clone", remote, ".");
    await npm(mate, "ci");
    await npm(mate, "run", "typecheck");
    expect((await npm(mate, "test")).match(/Tests +1 passed/g)).toHaveLength(NAMES.length);

    const { sandbox, tenon } = await machineFor(gitea, mate.dir);
    const agents = [];
    for (const id of ["claude", "codex"]) agents.push(await stageAgent(sandbox, drivers[id], { program: id }));
    const inBoth = (generation_hash) => ({
      installed_in: ["claude", "codex"].map((host) => ({ host, generation_hash, state: "current" })),
    });
    expect(await tenon("install", "--yes")).toMatchObject({ code: 0, data: hashes.map(inBoth) });
    for (const agent of agents) {
      const { requests } = await agent.turn([{ tool: /notes.*search$/, input: { query: "tea" } }], "go", {
        servers: NAMES,
      });
      expect(requests.at(-1).text).toContain("NO RESULTS FOR TEA");
      expect(requests.at(-1).text).toMatch(/notes:house-style.*tasks:house-style/s);
    }
    expect(git(mate.dir, "status", "--porcelain")).toBe("");

    // With its digest too, so that only the lock can tell.
    author.write({ [SHARED_SOURCE]: 'export const shout = (_: string): string => "swapped";\n' });
    const { archive } = await author.json(["pack", "extensions/notes", "--tag", "notes-v0.1.0"]);
    for (const file of [archive, `${archive}.sha256`]) await replaceAsset(gitea, "notes-v0.1.0", file);
    const late = await machineFor(gitea, mate.dir);
    expect(await late.tenon("install", "--yes")).toMatchObject({
      code: 1,
      data: [{ name: "notes", error: { code: "lock_mismatch" } }, inBoth(hashes[1])],
    });
  });
});
