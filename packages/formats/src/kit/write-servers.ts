import { GENERATION_FILE, type GenerationManifest } from "@tenon/contract/generation";
import type { Issue } from "@tenon/contract/issue";
import type { Command, RemoteServer, Server } from "@tenon/contract/package";
import type { HostDialect } from "./agent-host.ts";
import { expand, mapValues, programCommand } from "./launch.ts";

const ROOT = "${PLUGIN_ROOT}";
const DATA = "${PLUGIN_DATA}";

/** What a server may need that some manifests have no way to say. */
const needs = {
  data: { what: `the data folder ${DATA}`, of: (server: Server) => JSON.stringify(server).includes(DATA) },
  cwd: { what: "a working directory of its own", of: (server: Server) => "cwd" in server && Boolean(server.cwd) },
  env: { what: "environment variables", of: (server: Server) => "env" in server && hasMembers(server.env) },
  secretEnv: { what: "secretEnv", of: (server: Server) => "secretEnv" in server && hasMembers(server.secretEnv) },
  headers: { what: "HTTP headers", of: (server: Server) => "headers" in server && hasMembers(server.headers) },
  sse: { what: "the sse transport", of: (server: Server) => server.transport === "sse" },
} as const satisfies Record<string, { what: string; of(server: Server): boolean }>;

/** How one manifest spells MCP servers. */
export interface ServerWriter {
  host: HostDialect;
  /** The host's placeholders for the package root and for its data folder. */
  root: string;
  data?: string;
  lacks: ("cwd" | "env" | "headers" | "sse")[];
  own(command: Command): object;
  stdio?(command: Command): object;
  remote(server: RemoteServer): object;
}

/** The command of the generation's own program, if that speaks MCP. */
export function ownCommand({ program }: GenerationManifest, root: string, target: string): Command | undefined {
  return program && program.protocol !== "compozy" ? programCommand(program, root, target) : undefined;
}

/** The extension's own server and those that it ships, by name. One that the host cannot start is reported and left out. */
export function writeServers(
  manifest: GenerationManifest,
  writer: ServerWriter,
): { servers: Record<string, object> | undefined; issues: Issue[] } {
  const own = ownCommand(manifest, writer.root, writer.host.target);
  const entries: [string, object][] = own ? [[manifest.name, writer.own(own)]] : [];
  const issues: Issue[] = [];
  const lacks = [...writer.lacks, "secretEnv" as const, ...(writer.data ? [] : ["data" as const])];
  for (const server of manifest.servers) {
    const missing = lacks.filter((need) => needs[need].of(server)).map((need) => needs[need].what);
    if (missing.length > 0) issues.push(serverLeftOut(server.name, writer.host, missing.join(" and ")));
    else if (server.transport !== "stdio") entries.push([server.name, writer.remote(server)]);
    else entries.push([server.name, (writer.stdio ?? ((command) => command))(localised(server, writer))]);
  }
  return { servers: entries.length > 0 ? Object.fromEntries(entries) : undefined, issues };
}

export function serverLeftOut(name: string, host: HostDialect, need: string): Issue {
  return {
    path: GENERATION_FILE,
    field: `servers.${name}`,
    code: "server-not-carried",
    severity: "warning",
    message: `The server "${name}" needs ${need}, which a ${host.title} plugin cannot give, so it is left out there.`,
    fix: `Change the server, or build without "${host.target}" by listing the other targets in --target.`,
  };
}

function localised({ command, args, env, cwd }: Command, { root, data = DATA }: ServerWriter): Command {
  const text = (value: string) => expand(value, { [ROOT]: root, [DATA]: data });
  const path = (value: string) => text(value.replace(/^\.\//, () => `${ROOT}/`));
  return { command: path(command), args: args.map(path), env: env && mapValues(env, text), cwd: cwd && path(cwd) };
}

function hasMembers(record: object | undefined): boolean {
  return Object.keys(record ?? {}).length > 0;
}
