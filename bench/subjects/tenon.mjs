import { join } from "node:path";
import { benchDir } from "../harness/install.mjs";
import { runNode, startNode } from "../harness/processes.mjs";
import { scratch, writeFiles } from "../harness/scratch.mjs";
import { connect } from "../harness/stdio-client.mjs";
import { descriptionOf, echo, fieldsOf, toolNames } from "./workload.mjs";

const cli = join(benchDir, "../dist/cli.js");

/** The id of the first tool behind `tenon mcp`. */
export const HOSTED_TOOL = "ext__bench__echo_0";

/** `answer` is the expression that the first tool returns. */
export function extensionSource(toolCount, { answer = "text", head = "", members = "" } = {}) {
  const tool = (name, index) => `${name}: tool({
    description: "${descriptionOf(name)}",
    input: z.object(${fieldsOf(name)}),
    run: ({ text }) => ${index === 0 ? answer : "text"},
  }),`;
  return `import { defineExtension, tool } from "tenon";
import { z } from "zod";
${head}
export default defineExtension({
  name: "bench",
  version: "1.0.0",
  description: "Echoes.",
  tools: { ${toolNames(toolCount).map(tool).join("\n")} },
  ${members}
});`;
}

/** A project of `files`, and a TENON_HOME of its own to run commands with. */
export function tenonProject(files) {
  const dir = scratch({ "package.json": JSON.stringify({ name: "bench", type: "module" }), ...files });
  const env = { TENON_HOME: scratch() };
  const launch = (...args) => ({ args: [cli, ...args], cwd: dir, env });
  const json = async (...args) => JSON.parse((await runNode(launch(...args, "--json"))).stdout);
  return { dir, launch, json };
}

export function tenonServer(toolCount, options) {
  return serverOf(tenonProject({ "src/index.ts": extensionSource(toolCount, options) }));
}

export async function serverOf(project) {
  const launch = { args: [join((await project.json("build")).generation_dir, "server.cjs")] };
  // A program keeps its bytecode when it ends cleanly, which one that is being timed never gets to do.
  const client = await connect(launch);
  await echo(client, "warm");
  await client.end();
  return launch;
}

/** The same program as it starts for the first time on a machine. */
export function withoutBytecode(launch) {
  return { ...launch, env: { NODE_DISABLE_COMPILE_CACHE: "1" } };
}

/** `tenon dev --watch`, with a client of `tenon mcp`. `filesFor(answer)` gives the files that a save writes. */
export async function tenonDevLoop(project, filesFor) {
  await project.json("dev");
  const watcher = startNode(project.launch("dev", "--watch"));
  watcher.child.stdout.resume();
  const client = await connect(project.launch("mcp"));
  return {
    client,
    tool: HOSTED_TOOL,
    pids: [watcher.child.pid, (await project.json("daemon", "status")).pid],
    save: (answer) => writeFiles(project.dir, filesFor(answer)),
    async stop() {
      watcher.child.kill("SIGINT");
      await Promise.all([watcher.closed, client.stop()]);
      await project.json("daemon", "stop");
    },
  };
}
