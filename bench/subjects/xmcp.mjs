import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { benchDir } from "../harness/install.mjs";
import { runNode, startNode } from "../harness/processes.mjs";
import { peerProject, writeFiles } from "../harness/scratch.mjs";
import { stepsOf, USUAL_TOOLS } from "./sized-project.mjs";
import { descriptionOf, fieldsOf, toolNames } from "./workload.mjs";

const cli = join(benchDir, "node_modules/xmcp/dist/cli.js");

const toolSource = (name, answer = "text", head = "") => `import type { InferSchema } from "xmcp";
import * as z from "zod";
${head}
export const schema = ${fieldsOf(name)};
export const metadata = { name: "${name}", description: "${descriptionOf(name)}" };
export default function run({ text }: InferSchema<typeof schema>) {
  return ${answer};
}`;

const steps = stepsOf(1, "../steps");

/** The first tool's file. In the usual project it runs through every module. */
const firstTool = (answer, isUsual) => ({
  "src/tools/echo_0.ts": isUsual
    ? toolSource("echo_0", steps.through(answer), steps.head)
    : toolSource("echo_0", answer),
});

/** xmcp checks types unless told not to. tenon does not, so the tuned form has that off. */
export function xmcpProject(toolCount, { isUsual = false, typeCheck = false, transport = { stdio: true } } = {}) {
  const config = {
    ...transport,
    paths: { prompts: false, resources: false },
    typescript: { skipTypeCheck: !typeCheck },
  };
  const compilerOptions = { target: "es2022", module: "preserve", strict: true, skipLibCheck: true, types: [] };
  return peerProject({
    "package.json": JSON.stringify({ name: "bench", version: "1.0.0" }),
    "tsconfig.json": JSON.stringify({ compilerOptions, include: ["src"] }),
    "xmcp.config.json": JSON.stringify(config),
    ...Object.fromEntries(toolNames(toolCount).map((name) => [`src/tools/${name}.ts`, toolSource(name)])),
    ...(isUsual && { ...steps.files, ...firstTool("text", true) }),
  });
}

export function xmcpBuild(dir) {
  return runNode({ args: [cli, "build"], cwd: dir });
}

export async function xmcpServer(toolCount) {
  const dir = xmcpProject(toolCount);
  await xmcpBuild(dir);
  return { args: [join(dir, "dist/stdio.js")] };
}

/** `xmcp dev`, which reloads only its HTTP server. */
export async function xmcpDevLoop(isUsual) {
  const http = { host: "127.0.0.1", port: await freePort() };
  const dir = xmcpProject(isUsual ? USUAL_TOOLS : 1, { isUsual, transport: { http } });
  const { child, stop } = startNode({ args: [cli, "dev"], cwd: dir });
  child.stdout.resume();
  return {
    client: httpClient(`http://${http.host}:${http.port}/mcp`),
    tool: "echo_0",
    save: (answer) => writeFiles(dir, firstTool(answer, isUsual)),
    stop,
  };
}

/** xmcp keeps no session, so each request stands alone. */
function httpClient(url) {
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  return {
    async request(method, params) {
      const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
      const text = await (await fetch(url, { method: "POST", headers, body })).text();
      return JSON.parse(text.slice(text.indexOf("{"))).result;
    },
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
