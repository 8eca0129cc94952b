import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "../support/files.ts";
import { extensionSource, newUser } from "../support/user.ts";

export const GREET = "ext__hello__greet";

/** A project whose tool says which version answers, and counts its calls in its data folder. */
export function helloProject(version, { members = "", tools = "", says = version } = {}) {
  const greet = `greet: tool({
    description: "Says the version.",
    readOnly: true,
    run: async (_, ctx) => ({ says: "${says}", calls: await ctx.store.update("calls", (n) => Number(n ?? 0) + 1) }),
  })`;
  return {
    "package.json": { name: "hello", private: true, type: "module" },
    "src/index.ts": extensionSource(`${members} tools: { ${greet}, ${tools} },`, { name: "hello", version }),
    "skills/wave-back/SKILL.md": "---\nname: wave-back\ndescription: How to greet.\n---\nRun scripts/wave.sh.\n",
    "skills/wave-back/scripts/wave.sh": "#!/bin/sh\necho wave\n",
  };
}

/** A small hand-written Agent Plugins package, for tests that need no build. */
export function handWritten(says, { name = "hello", version = "1.0.0", command = "node" } = {}) {
  const schemas = "https://agent-plugins.org/schemas/1.0.0";
  const server = { type: "stdio", command, args: ["${PLUGIN_ROOT}/server.cjs"] };
  return {
    "plugin.json": { $schema: `${schemas}/plugin.schema.json`, name, version },
    "mcp.json": { $schema: `${schemas}/mcp.schema.json`, mcpServers: { main: server } },
    "says.txt": says,
    "server.cjs": `
      const fs = require("node:fs");
      const results = {
        initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "x", version: "1" } }),
        ping: () => ({}),
        "tools/list": () => ({ tools: [{ name: "greet", inputSchema: { type: "object" } }] }),
        async "tools/call"({ arguments: { waitFor } = {} }) {
          if (waitFor) fs.writeFileSync(waitFor + ".started", "");
          while (waitFor && !fs.existsSync(waitFor)) await new Promise((resolve) => setTimeout(resolve, 20));
          const fromFile = fs.readFileSync(__dirname + "/says.txt", "utf8");
          return { content: [], structuredContent: { says: fromFile === ${JSON.stringify(says)} ? fromFile : "a mix" } };
        },
      };
      require("node:readline").createInterface({ input: process.stdin }).on("line", async (line) => {
        const { id, method, params } = JSON.parse(line);
        const reply = results[method] ? { result: await results[method](params) } : { error: { code: -32601, message: method } };
        if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
      });`,
  };
}

/** A user whose every command goes to `server`, so that none can reach the real GitHub. */
export function userOf(server, files) {
  const user = newUser(files);
  Object.assign(user.env, server.env);
  const greet = async (input = {}, options) =>
    (await user.json(["tool", "invoke", GREET, "--input", JSON.stringify(input)], options)).result.structured;
  return {
    ...user,
    greet,
    says: async () => (await greet()).says,
    kept: () => readdirSync(join(user.home, "installs", "hello")),
  };
}

export function git(dir, ...args) {
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  const env = { PATH: process.env.PATH, HOME: dir, GIT_CONFIG_NOSYSTEM: "1" };
  return execFileSync("git", [...identity, ...args], { cwd: dir, env, encoding: "utf8", stdio: "pipe" }).trim();
}

export function repositoryOf(files) {
  const dir = scratch(files);
  git(dir, "init", "--initial-branch=main");
  commitAll(dir);
  return dir;
}

export function commitAll(dir) {
  git(dir, "add", "--all");
  git(dir, "commit", "--allow-empty", "--message=Work");
}
