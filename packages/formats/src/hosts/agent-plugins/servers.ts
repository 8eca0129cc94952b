import { posix } from "node:path";
import type { Fields } from "@tenon/contract/json";
import type { Command, Server } from "@tenon/contract/package";
import type { Field } from "../../documents/field.ts";
import { readEndpoint } from "../../kit/read-servers.ts";
import { resolveInside } from "../../package/containment.ts";
import type { Folder } from "../../package/folder.ts";
import { checkSchema } from "./manifest.ts";

export const SERVERS_FILE = "mcp.json";
export const COMMAND_KEYS: string[] = ["command", "args", "env", "cwd"];
/** The first group is set for a path in the data folder; the second is the rest of the path. */
const CWD_FORM = /^(?:\.\/|\$\{PLUGIN_(?:ROOT|(DATA))\}(?:\/|$))(.*)$/s;

/** A fault at the top of the file costs every server, and a fault in an entry only that one. */
export function readServersFile(folder: Folder): Server[] {
  const document = folder.has(SERVERS_FILE) ? folder.manifest(SERVERS_FILE) : undefined;
  const entries = document?.ifSound(() => {
    checkSchema(document.allowOnly(["$schema", "mcpServers"]), "mcp");
    return document.get("mcpServers").required('"mcpServers": {}').entries();
  });
  return (entries ?? []).flatMap(([name, entry]) => readServer(name, entry, folder.root) ?? []);
}

/** One entry. Links are followed only when the package exists, at `root`. */
export function readServer(name: string, entry: Field, root?: string): Server | undefined {
  return entry.object()?.ifSound(() => {
    const transport = readTransport(entry.get("type"));
    if (transport === undefined) return undefined;
    if (transport === "stdio") {
      const command = readCommand(entry.allowOnly(["type", ...COMMAND_KEYS]), root);
      return { name, transport, protocol: "mcp" as const, ...command };
    }
    const endpoint = readEndpoint(entry.allowOnly(["type", "url", "headers"]));
    return endpoint && { name, transport, ...endpoint };
  });
}

/** The reverse of {@link readServer}. */
export function serverEntry(server: Server): Fields {
  if (server.transport !== "stdio") return { type: server.transport, url: server.url, headers: server.headers };
  const { command, args, env, cwd } = server;
  return { type: "stdio", command, args, env, cwd };
}

function readTransport(field: Field): Server["transport"] | undefined {
  if (field.value !== "http") return field.required('"type": "stdio"').oneOf(["stdio", "streamable-http", "sse"]);
  return field.error("value-unknown", 'Agent Plugins has no server type "http".', 'Write "streamable-http".');
}

/** The launch fields of a server or a hook process. Arguments and values are opaque, never paths. */
export function readCommand(entry: Field, root: string | undefined): Command {
  const env = entry.get("env").stringMap(checkVariable);
  const command = readExecutable(entry.get("command"), root);
  return { command, args: entry.get("args").strings(), env, cwd: readCwd(entry.get("cwd"), root) };
}

function checkVariable(field: Field, name: string): void {
  const key = process.platform === "win32" ? name.toUpperCase() : name;
  if (key === "PLUGIN_ROOT" || key === "PLUGIN_DATA") {
    field.error("variable-reserved", `${name} is set by the host, and a package may not set it.`, "Remove it.");
  } else if (!/^[^=\0]+$/.test(name)) {
    field.error("variable-name-invalid", `"${name}" cannot name a variable.`, "Use letters, digits and _.");
  }
}

function readExecutable(field: Field, root: string | undefined): string {
  const command = field.filled('"command": "node"');
  if (command === undefined) return "";
  if (command.startsWith("./")) {
    checkInside(field, command, root);
  } else if (/[\s/\\]|^\.\.?$|^[a-z]:/i.test(command)) {
    const message = `"${command}" is neither a program's bare name nor a path that starts with "./". No shell reads it.`;
    field.error(
      "command-invalid",
      message,
      'Write a name such as "node" or a path such as "./bin/server", and put the rest in "args".',
    );
  }
  return command;
}

function readCwd(field: Field, root: string | undefined): string | undefined {
  const cwd = field.string();
  if (cwd === undefined) return undefined;
  const [matched, inData, path = ""] = CWD_FORM.exec(cwd) ?? [];
  if (matched === undefined) {
    return field.error(
      "cwd-invalid",
      `"${cwd}" cannot be a working directory.`,
      'Start it with "./", "${PLUGIN_ROOT}" or "${PLUGIN_DATA}".',
    );
  }
  checkInside(field, `./${path}`, inData ? undefined : root);
  return cwd;
}

function checkInside(field: Field, path: string, root: string | undefined): void {
  const escapes =
    root === undefined ? /^\.\.(\/|$)/.test(posix.normalize(path)) : resolveInside(root, path) === undefined;
  if (escapes) field.error("path-escapes", `"${field.value}" leads outside its folder.`, "Keep it inside the plugin.");
}
