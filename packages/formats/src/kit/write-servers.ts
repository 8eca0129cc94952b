import type { GenerationManifest } from "@tenon/contract/generation";
import type { Fields } from "@tenon/contract/json";
import type { Command, RemoteServer, Server } from "@tenon/contract/package";
import type { Target } from "../package/format.ts";
import { expand, mapValues, programCommand } from "./launch.ts";

const ROOT = "${PLUGIN_ROOT}";
const DATA = "${PLUGIN_DATA}";

/** What a server may need that some manifests have no way to say. */
const NEEDS = {
  data: `the data folder ${DATA}`,
  cwd: "a working directory of its own",
  env: "environment variables",
  secretEnv: "secretEnv",
  headers: "HTTP headers",
  sse: "the sse transport",
};

/** The `unmetNeed` of a manifest that cannot say these. None can say `secretEnv`. */
export function lacking(...lacks: (keyof typeof NEEDS)[]): (server: Server) => string | undefined {
  return (server) => {
    const has = { ...server, data: JSON.stringify(server).includes(DATA), sse: server.transport === "sse" } as Fields;
    const unmet = [...lacks, "secretEnv" as const].filter(
      (need) => has[need] === true || Object.keys(has[need] ?? {}).length > 0,
    );
    return unmet.map((need) => NEEDS[need]).join(" and ") || undefined;
  };
}

/** How one manifest spells MCP servers. A part that is not given is written as a Command, or with Claude Code's keys. */
interface ServerWriter {
  /** The host's placeholders for the package root and for its data folder. */
  root: string;
  data?: string;
  own?(command: Command): object;
  stdio?(command: Command): object;
  remote?(server: RemoteServer): object;
}

/** The command of the generation's own program, if that speaks MCP. */
export function ownCommand({ program }: GenerationManifest, root: string, target: string): Command | undefined {
  return program && program.protocol !== "compozy" ? programCommand(program, root, target) : undefined;
}

/** The extension's own server and those that it ships, by name, but for any with an unmet need. */
export function writeServers(
  manifest: GenerationManifest,
  target: Target,
  writer: ServerWriter,
): Record<string, object> | undefined {
  const { stdio = (command) => command, own = (command) => command, remote = typedRemote } = writer;
  const program = ownCommand(manifest, writer.root, target.id);
  const entries = manifest.servers
    .filter((server) => !target.unmetNeed?.(server))
    .map((server) => [server.name, server.transport === "stdio" ? stdio(localised(server, writer)) : remote(server)]);
  if (program) entries.unshift([manifest.name, own(program)]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function typedRemote({ transport, url, headers }: RemoteServer): object {
  return { type: transport === "sse" ? "sse" : "http", url, headers };
}

function localised({ command, args, env, cwd }: Command, { root, data = DATA }: ServerWriter): Command {
  const text = (value: string) => expand(value, { [ROOT]: root, [DATA]: data });
  const path = (value: string) => text(value.replace(/^\.\//, () => `${ROOT}/`));
  return { command: path(command), args: args.map(path), env: env && mapValues(env, text), cwd: cwd && path(cwd) };
}
