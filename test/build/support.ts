import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { onTestFinished } from "vitest";
import { scratch } from "../support/files.ts";
import { extensionSource } from "../support/user.ts";

export const checkoutModules = fileURLToPath(new URL("../../node_modules", import.meta.url));

/** A src/index.ts with a tool for each of `bodies`, which are expressions. */
export function withTools(bodies, head = "") {
  const tools = Object.entries(bodies).map(
    ([name, body]) => `${name}: tool({ description: "x", run: async () => ${body} }),`,
  );
  return extensionSource(`tools: {\n${tools.join("\n")}\n},`, { head });
}

/** A package's files, as they lie under node_modules. */
export function installed(name, files, manifest = {}) {
  const all = { "package.json": { name, version: "1.0.0", ...manifest }, ...files };
  return Object.fromEntries(Object.entries(all).map(([path, content]) => [`node_modules/${name}/${path}`, content]));
}

export function generationsIn(dir) {
  return readdirSync(join(dir, "dist")).sort();
}

/** Copies a generation away, deletes its project, and connects to the copy from elsewhere with only PATH set. */
export async function serveOrphan(generationDir, projectDir) {
  const copy = join(scratch(), "a copy");
  cpSync(generationDir, copy, { recursive: true });
  rmSync(projectDir, { recursive: true });
  const client = new Client({ name: "test", version: "1.0.0" });
  const args = ["-i", `PATH=${process.env.PATH}`, `TENON_DATA_DIR=${scratch()}`, "node", join(copy, "server.cjs")];
  const launch = process.platform === "win32" ? { command: "node", args: args.slice(-1) } : { command: "env", args };
  await client.connect(new StdioClientTransport({ ...launch, cwd: scratch(), stderr: "ignore" }));
  onTestFinished(() => client.close());
  const text = async (name, input = {}) => (await client.callTool({ name, arguments: input })).content[0].text;
  return { client, text, copy };
}
