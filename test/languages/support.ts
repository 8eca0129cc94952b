import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { wanted } from "../support/needs.ts";
import { newUser } from "../support/user.ts";

export const languagesWanted = () => wanted("languages", "Go, Python, uv, Bun, pnpm and Yarn");

export const manifestOf = (built) => JSON.parse(readFileSync(join(built.generation_dir, "tenon.json"), "utf8"));

/** A user who shares this machine's Go caches and its way to the module proxy. */
export function newGoUser(files) {
  const user = newUser(files);
  const names = ["GOCACHE", "GOMODCACHE", "GOPROXY", "GOFLAGS"];
  const go = JSON.parse(execFileSync("go", ["env", "-json", ...names], { encoding: "utf8" }));
  const network = Object.entries(process.env).filter(([name]) => /^(SSL_CERT_|https?_proxy$|no_proxy$)/i.test(name));
  Object.assign(user.env, go, Object.fromEntries(network));
  return user;
}

/** Gives a project the packages that this checkout has installed. */
function linkPackages(dir, names) {
  for (const name of names) {
    const link = join(dir, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(fileURLToPath(new URL(`../../node_modules/${name}`, import.meta.url)), link, "junction");
  }
}

/** A server as the official TypeScript SDK's guide writes one, with a build script that empties dist/ first. */
export function writeOfficialServer(user, folder) {
  user.write({
    [`${folder}/package.json`]: {
      name: "@acme/Weather_MCP",
      version: "1.4.0",
      description: "Forecasts the weather.",
      type: "module",
      bin: { weather: "dist/index.js" },
      scripts: { build: "node build.mjs" },
    },
    [`${folder}/build.mjs`]: `import { rmSync } from "node:fs";
import { buildSync } from "esbuild";
rmSync("dist", { recursive: true, force: true });
buildSync({ entryPoints: ["src/index.ts"], outdir: "dist" });
`,
    [`${folder}/src/index.ts`]: `#!/usr/bin/env node
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const server = new McpServer({ name: "Weather", version: "0.0.1" });
const forecast = { description: "Give the forecast.", inputSchema: { city: z.string() }, annotations: { readOnlyHint: true } };
server.registerTool("forecast", forecast, ({ city }: { city: string }) => ({ content: [{ type: "text", text: \`Sunny in \${city}\` }] }));
server.registerResource("cities", "weather://cities", {}, (uri) => ({ contents: [{ uri: uri.href, text: "Lisbon" }] }));
server.registerPrompt("plan", { argsSchema: { day: z.string() } }, () => ({ messages: [] }));
await server.connect(new StdioServerTransport());
`,
  });
  linkPackages(join(user.dir, folder), ["@modelcontextprotocol/sdk", "zod", "esbuild"]);
}

/** The least MCP server. `answer` is the expression that its tool `say` gives. */
export function tinyServer(answer, { head = "", description = '"Says it."' } = {}) {
  return `${head}
const results = {
  initialize: { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo: { name: "tiny", version: "1" } },
  "tools/list": { tools: [{ name: "say", description: ${description}, inputSchema: { type: "object" } }] },
  "tools/call": { content: [{ type: "text", text: ${answer} }] },
};
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: results[method] ?? {} }));
});
`;
}

/** What a command prints, if it succeeds. */
export async function outputOf(user, args, options) {
  const { code, stdout, stderr } = await user.run(args, options);
  return code === 0 ? stdout : `exit ${code}: ${stdout}${stderr}`;
}
