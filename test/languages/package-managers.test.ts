import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { beforeAll, describe, expect, it } from "vitest";
import { scratch } from "../support/files.ts";
import { cliPath, extensionSource, newUser, start } from "../support/user.ts";
import { languagesWanted, manifestOf, tinyServer } from "./support.ts";

const bun = process.env.TENON_BUN;
const manager = (name) => join(process.env.TENON_MANAGERS, name);
const source = extensionSource(
  `tools: { shout: tool({ description: "Shout.", input: z.object({ word: z.string() }), run: ({ word }) => shout(word) }) },`,
  { head: 'import { shout } from "shout";' },
);

async function succeed(command, args, options) {
  const { code, stdout, stderr } = await start(command, args, { input: "", ...options }).exited;
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

describe.skipIf(!languagesWanted())("other package managers and runtimes", () => {
  let tarball = "";
  let underNpm = null;

  /** A project with one dependency, installed from a file so that no registry is asked. */
  async function installedBy(command, args, files = {}) {
    const user = newUser({
      "src/index.ts": source,
      "package.json": { name: "demo", dependencies: { shout: `file:${tarball}` } },
      ...files,
    });
    await succeed(command, args, { cwd: user.dir, env: user.env });
    return user;
  }

  beforeAll(async () => {
    const { dir, env } = newUser({
      "package.json": { name: "shout", version: "1.0.0", type: "module", main: "index.js" },
      "LICENSES/MIT.txt": "Shout's own terms.",
      "index.js": "export const shout = (word) => word.toUpperCase();",
    });
    tarball = join(dir, (await succeed("npm", ["pack", "--silent"], { cwd: dir, env })).trim());
    underNpm = await (await installedBy("npm", ["install", "--offline", "--no-audit"])).json(["build"]);
  });

  it.each([
    ["pnpm", "pnpm", ["install", "--offline"], {}],
    [
      "Yarn with node_modules",
      "yarn",
      ["install"],
      { ".yarnrc.yml": "enableNetwork: false\nenableTelemetry: false\nnodeLinker: node-modules\n" },
    ],
    ["Yarn with Plug'n'Play", "yarn", ["install"], { ".yarnrc.yml": "enableNetwork: false\nenableTelemetry: false\n" }],
  ])("%s gives the generation that npm does", async (_, name, args, files) => {
    const user = await installedBy(manager(name), args, files);
    const built = await user.json(["build"]);
    expect(readFileSync(join(built.generation_dir, "THIRD_PARTY_NOTICES"), "utf8")).toContain("Shout's own terms.");
    expect(built.generation_hash).toBe(underNpm.generation_hash);
  });

  it("Bun installs, runs the build, and gives the generation that npm and Node do", async () => {
    const { dir, env } = await installedBy(bun, ["install"]);
    const built = JSON.parse(
      await succeed(bun, ["--bun", cliPath, "build", "--json"], { cwd: dir, env: { ...env, PATH: scratch() } }),
    );
    expect(built.generation_hash).toBe(underNpm.generation_hash);
  });

  it("Bun runs a generation", async () => {
    const client = new Client({ name: "test", version: "0" });
    const args = [join(underNpm.generation_dir, "server.cjs")];
    await client.connect(new StdioClientTransport({ command: bun, args, env: newUser().env }));
    const [good, bad] = await Promise.all(
      [{ word: "hi" }, { word: 1 }].map((input) => client.callTool({ name: "shout", arguments: input })),
    );
    await client.close();
    expect(good.content).toEqual([{ type: "text", text: "HI" }]);
    expect(bad.isError).toBe(true);
  });

  it("Bun runs a server's build script where there is no npm", async () => {
    const PATH = scratch();
    symlinkSync(bun, join(PATH, "bun"));
    const scripts = { build: "bun build main.js --target node --outfile dist/index.mjs", start: "node dist/index.mjs" };
    const user = newUser({ "package.json": { scripts }, "main.js": tinyServer('"hi"') });
    expect(manifestOf(await user.json(["build"], { env: { PATH } })).tools).toMatchObject([{ name: "say" }]);
  });
});
