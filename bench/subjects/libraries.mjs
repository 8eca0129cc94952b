// The peers that are libraries: each as its guide writes it, and bundled.
import { join } from "node:path";
import { build } from "esbuild";
import { peerProject } from "../harness/scratch.mjs";
import { descriptionOf, fieldsOf, toolNames } from "./workload.mjs";

const handler = `({ text }) => ({ content: [{ type: "text", text }] })`;
const identity = `{ name: "bench", version: "1.0.0", description: "Echoes." }`;

const registerTool = (name) =>
  `server.registerTool("${name}", { description: "${descriptionOf(name)}", inputSchema: z.object(${fieldsOf(name)}) }, ${handler});`;

const tmcpTool = (name) =>
  `server.tool({ name: "${name}", description: "${descriptionOf(name)}", schema: z.object(${fieldsOf(name)}) }, ${handler});`;

const sources = {
  sdk1: (names) => `
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
const server = new McpServer(${identity});
${names.map(registerTool).join("\n")}
server.connect(new StdioServerTransport());`,

  sdk2: (names) => `
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
serveStdio(() => {
  const server = new McpServer(${identity});
  ${names.map(registerTool).join("\n")}
  return server;
});`,

  tmcp: (names) => `
import { ZodJsonSchemaAdapter } from "@tmcp/adapter-zod";
import { StdioTransport } from "@tmcp/transport-stdio";
import { McpServer } from "tmcp";
const server = new McpServer(${identity}, { adapter: new ZodJsonSchemaAdapter(), capabilities: { tools: {} } });
${names.map(tmcpTool).join("\n")}
new StdioTransport(server).listen();`,
};

/** The bundle gets what helps tenon's: minification, CommonJS, and the import of Zod that tree-shakes. */
export async function libraryServers(toolCount) {
  const servers = {};
  for (const [peer, source] of Object.entries(sources)) {
    const dir = peerProject({ "plain.mjs": `import * as z from "zod";${source(toolNames(toolCount))}` });
    const [plain, outfile] = [join(dir, "plain.mjs"), join(dir, "bundled.cjs")];
    await build({ entryPoints: [plain], outfile, bundle: true, minify: true, platform: "node", format: "cjs" });
    servers[peer] = { args: [outfile] };
    servers[`${peer}-plain`] = { args: [plain] };
  }
  return servers;
}
