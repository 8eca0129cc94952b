import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { normalize, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { replaceFile } from "@tenon/artifact/atomic-file";
import { processError } from "@tenon/client/process-error";
import { runOnce } from "@tenon/client/run";
import { TenonError } from "@tenon/contract/error";
import { configSnippet, openConfig, sameJson } from "@tenon/formats/connect/config-file";
import { type Connector, GATEWAY_NAME, type Places, type ServerEntry } from "@tenon/formats/connect/connector";
import { closest } from "@tenon/formats/documents/closest";
import { agentHosts } from "@tenon/formats/hosts/index";
import type { AgentHost } from "@tenon/formats/kit/agent-host";
import { findProgram } from "@tenon/formats/kit/launch";
import { workspaceAround, workspaceAt } from "../../core/workspace.ts";
import { homeDir } from "../../home.ts";
import { linksFile, readLinks } from "../../sources/link/file.ts";
import { keepingComments } from "../comments.ts";

const COMMAND_TIMEOUT_MS = 60_000;

export interface ConnectRequest {
  host: string;
  /** By default, the one around the current folder. */
  workspace?: string;
  remove?: boolean;
  /** Only the MCP server. A plugin that an earlier connection made is taken out. */
  toolsOnly?: boolean;
  /** Works out what would be done, and changes nothing. */
  print?: boolean;
}

export interface Registration {
  host: string;
  title: string;
  workspace: string;
  scope: Connector["scope"];
  name: string;
  server: ServerEntry;
  file: string;
  /** The entry, as it stands in that file. */
  config: string;
  /** The host's own command, where it has one. */
  command?: string[];
  changed: boolean;
  next: string;
}

/** Registers `tenon mcp`, or takes it out. */
export async function registerGateway(request: ConnectRequest, places: Places): Promise<Registration> {
  const [{ host, remove }, { workspace }] = [request, places];
  const { title, connector } = connectable(host);
  const { file, path } = entryPlace(connector, places);
  const server = gatewayEntry(host, workspace);
  const { cli, scope, next } = connector;
  const command = remove ? cli?.remove : cli?.add(server);
  const config = configSnippet(file, path, connector.entry(server));
  const registration = { host, title, workspace, scope, name: GATEWAY_NAME, server, file, config, command, next };
  if (request.print) return { ...registration, changed: false };

  // Read first even when the host's command will write: some hosts replace a file that they cannot parse.
  const current = openConfig(file, path);
  const entry = remove ? undefined : connector.entry(server);
  if (cli && findProgram(cli.remove[0] ?? "", process.env as Record<string, string>)) {
    // Some hosts refuse to add a name that they have, and may keep it where the file did not show it.
    await keepingComments(file, () => run(cli.remove, workspace, current.entry !== undefined, cli.fix));
    try {
      if (!remove) await keepingComments(file, () => run(cli.add(server), workspace, true, cli.fix));
    } catch (error) {
      if (current.entry !== undefined) replaceFile(file, openConfig(file, path).with(current.entry));
      throw error;
    }
    return { ...registration, changed: !remove || current.entry !== undefined };
  }
  const changed = !sameJson(current.entry, entry);
  if (changed) replaceFile(file, current.with(entry));
  return { ...registration, command: undefined, changed };
}

/** Whether the agent has the gateway as the first release registered it, which cannot tell what that agent has installed. */
export function hasNamelessGateway({ id, connect }: AgentHost, workspace?: string): boolean {
  if (!connect) return false;
  try {
    const { file, path } = entryPlace(connect, placesFor({ host: id, workspace }));
    const entry = JSON.stringify(openConfig(file, path).entry ?? null);
    return entry.includes('"mcp","--workspace"') && !entry.includes('"--host"');
  } catch {
    // `connect` reports a file that it cannot read.
    return false;
  }
}

function entryPlace(connector: Connector, places: Places): { file: string; path: string[] } {
  const files = connector.files(places).map((path) => normalize(path));
  const file = files.find((path) => existsSync(path)) ?? files[0] ?? "";
  return { file, path: [...connector.table(places), GATEWAY_NAME] };
}

function connectable(id: string): { title: string; connector: Connector } {
  const host = agentHosts.find((candidate) => candidate.id === id);
  if (host?.connect) return { title: host.title, connector: host.connect };
  const ids = agentHosts.filter((candidate) => candidate.connect).map((candidate) => candidate.id);
  const near = closest(id, ids);
  throw new TenonError("usage", `tenon cannot connect to "${id}".`, {
    fix: `${near ? `Did you mean ${near}? ` : ""}The hosts are ${ids.join(", ")}. For another, register the command "tenon mcp".`,
  });
}

export function placesFor({ host, workspace: given }: ConnectRequest): Places {
  // A mistyped host is told of before a missing folder.
  connectable(host);
  const workspace = chosenWorkspace(given);
  return { workspace, repository: workspaceAround(workspace, () => false), home: homedir(), env: process.env };
}

function chosenWorkspace(given: string | undefined): string {
  if (given !== undefined) return workspaceAt(resolve(given));
  const links = readLinks(linksFile(homeDir()));
  return workspaceAround(process.cwd(), (dir) => links.some((link) => link.workspace === dir));
}

/** Absolute paths, since a host may start it with another PATH, or with none. */
function gatewayEntry(host: string, workspace: string): ServerEntry {
  const cli = fileURLToPath(new URL("cli.js", import.meta.url));
  const home = process.env.TENON_HOME;
  return {
    command: process.execPath,
    args: [cli, "mcp", "--workspace", workspace, "--host", host],
    ...(home && { env: { TENON_HOME: resolve(home) } }),
  };
}

async function run([command = "", ...args]: string[], cwd: string, mustSucceed: boolean, hint?: string): Promise<void> {
  const launch = { command, args, cwd, env: process.env as Record<string, string> };
  const result = await runOnce(launch, { timeoutMs: COMMAND_TIMEOUT_MS });
  if (result.ok || !mustSucceed) return;
  const fault = { ...result, stderr: `${result.stdout}\n${result.stderr}` };
  const byHand = "add the entry that `tenon connect <host> --print` shows.";
  const fix = hint ? `${hint} Or ${byHand}` : `Run that command yourself to see why, or ${byHand}`;
  throw processError("connect_failed", launch, fault, { subject: command, fix });
}
