import { execFileSync } from "node:child_process";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";
import { writeFiles } from "../support/files.ts";
import { cliPath, extensionSource, newUser } from "../support/user.ts";

/** A source whose tool `say` answers `word`. `onServe` runs when it is started to serve, but not when it is built. */
export function saying(word, { name = "demo", tools = "", members = "", head = "", onServe = "" } = {}) {
  const serving = onServe && `if (process.argv.includes("--host")) { ${onServe} }`;
  const say = `say: tool({ description: "Says a word.", run: () => ${JSON.stringify(word)} })`;
  return extensionSource(`${members} tools: { ${say}, ${tools} },`, { name, head: `${head}\n${serving}` });
}

/** A user whose working folder is a project, with `config` as their config.toml. */
export function author(source, config = "") {
  const user = newUser({ "src/index.ts": source });
  if (config) writeFiles(user.home, { "config.toml": config });
  return user;
}

export async function answerOf(user, id, { input = {}, args = [], ...options } = {}) {
  const { result } = await user.json(["tool", "invoke", id, "--input", JSON.stringify(input), ...args], options);
  return result.content[0].text;
}

/** The official client on `tenon mcp`. `listChanges` counts its notices about tools, and `notices` has the others. */
export async function gatewayClient(user, { args = [], env, ...options } = {}) {
  const client = new Client({ name: "test", version: "1.0.0" }, options);
  client.listChanges = 0;
  client.setNotificationHandler("notifications/tools/list_changed", () => {
    client.listChanges++;
  });
  client.notices = [];
  for (const method of ["prompts/list_changed", "resources/list_changed", "resources/updated"]) {
    client.setNotificationHandler(
      `notifications/${method}`,
      ({ params }) => void client.notices.push(params?.uri ?? method),
    );
  }
  client.text = async (tool, input = {}) => {
    const { content, isError } = await client.callTool({ name: tool, arguments: input });
    if (isError) throw new Error(content[0].text);
    return content[0].text;
  };
  client.names = async () => (await client.listTools()).tools.map((tool) => tool.name);
  const launch = {
    command: process.execPath,
    args: [cliPath, "mcp", ...args],
    cwd: user.dir,
    env: { ...user.env, ...env },
  };
  await client.connect(new StdioClientTransport(launch));
  onTestFinished(() => client.close());
  return client;
}

/** Every live process. A zombie has ended, and only waits for its parent. */
export function processes() {
  const lines = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,stat=,args="], { encoding: "utf8" })
    .trim()
    .split("\n");
  return lines
    .map((line) => /^\s*(\d+)\s+(\d+)\s+(\S+)\s+(.*)$/.exec(line))
    .filter((match) => match && !match[3].startsWith("Z"))
    .map(([, pid, parent, , args]) => ({ pid: Number(pid), parent: Number(parent), args }));
}

export function isAlive(pid) {
  return processes().some((process) => process.pid === pid);
}
